"""index.html: the frame around every screen, in each language. The screens come in a file of their own."""

import json
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from blockplay.base.language import Language, _, speaking, spoken
from blockplay.course.topic import Topic
from blockplay.site.archives import gzipped
from blockplay.site.building import SiteFile, site_file
from blockplay.site.languages import Languages
from blockplay.site.screens import SOMEONE_ELSE, WHO, code_box, screens
from blockplay.toolkit.markup import Content, Markup, filled, join, tag
from blockplay.toolkit.palette import colour, stylesheet
from blockplay.toolkit.svg import Area, box, picture

_GLOBE = "M11 2a9 9 0 0 0 0 18a9 9 0 0 0 0-18c-5 5-5 13 0 18c5-5 5-13 0-18M2 11h18"  # Not translated.


class Additions(NamedTuple):
    """What a class adds to the frame."""

    in_header: Content = None
    notices: Content = None


def screens_files(topics: Sequence[Topic], languages: Languages) -> dict[str, SiteFile]:
    files = {}
    for language in languages.offered:
        with speaking(language):
            templates = join(screens(topics), tag("template", code_box(), id="box"))
        files[_screens_of(language)] = site_file(_screens_of(language), gzipped(templates.encode()))
    return files


def index_page(
    site: Mapping[str, SiteFile],
    languages: Languages,
    additions: Callable[[], Additions] = Additions,
    sheets: Sequence[str] = (),
) -> str:
    """`site` has every other file, by its plain name."""
    files = {name: (file.address, len(file.content)) for name, file in site.items()}
    usual, frames = languages.chosen(), []
    for language in languages.offered:
        with speaking(language):
            frame = _frame(languages, additions(), files["licences.txt"][0])
        where = files[_screens_of(language)][0]
        frames.append(tag("template", frame, class_="frame", lang=language.code, data_screens=where))
    with speaking(usual):
        description = _("Learn how Bitcoin works through two table games.")
        no_script = notice(_("blockplay needs JavaScript. Switch it on, and open this page again."))
    head = join(
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("meta", name="description", content=description),
        tag("title", "blockplay"),
        tag("link", rel="icon", href=f"data:image/svg+xml,{logo().replace('#', '%23')}"),
        tag("link", rel="stylesheet", href=files["widgets.css"][0]),
        stylesheet("toolkit/base.css", "site/page.css", "site/boxes.css", "widgets/home.css", *sheets),
    )
    body = tag(
        "body",
        tag("noscript", tag("div", no_script, class_="bp page")),
        frames,
        tag("script", Markup(Path(__file__).with_name("first.js").read_text("utf-8"))),
        tag("script", Markup(json.dumps(files)), type="application/json", id="files"),
        tag("script", type="module", src=files["main.js"][0], onerror="fail()"),
        data_python="loading",
        data_named=usual.code if languages.is_named else None,
    )
    return document(head, body, usual)


def document(head: Markup, body: Markup, language: Language) -> str:
    page = tag("html", tag("head", head), body, lang=language.code)
    return f"<!doctype html>\n{page}\n"  # Not translated.


def logo() -> Markup:
    corners = {"accent": (1, 11), "gold": (11, 11), "teal": (11, 1)}
    blocks = (box(Area(x, y, 9, 9), colour(ink), rx=2.5) for ink, (x, y) in corners.items())
    return picture(Area(0, 0, 21, 21), "", blocks, height=21, aria_hidden="true")


def language_links(languages: Languages, on: str = "") -> Markup:
    """Each under its own name. The shell makes a press the device's choice."""
    links = (
        tag(
            "a",
            each.name,
            href=f"{on}?language={each.code}",
            hreflang=each.code,
            lang=each.code,
            aria_current="true" if each.code == spoken().code else None,
        )
        for each in languages.offered
    )
    return tag("nav", links, class_="languages", aria_label=_("Language"), translate="no")


def notice(words: Content, way_out: Content = None, **attributes: str) -> Markup:
    return tag("p", tag("span", words), way_out, class_="notice", role="alert", **attributes)


def _screens_of(language: Language) -> str:
    return f"screens-{language.code}.bin"


def _frame(languages: Languages, more: Additions, licences: str) -> Markup:
    top = join(_header(languages, more.in_header), _notices(), more.notices)
    footer = tag("footer", tag("a", _("Licences"), href=licences))
    return tag("div", top, tag("main", tabindex=-1), footer, _loading(), class_="bp page")


def _header(languages: Languages, more: Content) -> Markup:
    who = join(_pupils_name(), tag("span", _("My work"), class_="my-work"))
    return tag(
        "header",
        tag("a", logo(), "blockplay", href="#", class_="brand", aria_label=_("blockplay: home")),
        more,
        _switch(languages),
        tag("button", "◐", id="theme", type="button", aria_label=_("Switch between light and dark")),
        tag("a", who, href=f"#{WHO}", class_="who"),
    )


def _switch(languages: Languages) -> Markup:
    lines = tag("path", d=_GLOBE, fill="none", stroke="currentColor", stroke_width=1.6)
    globe = tag("svg", lines, viewBox="0 0 22 22", width=22, height=22, aria_hidden="true")
    name = spoken().name
    summary = tag("summary", globe, tag("span", name), aria_label=_("Language: {name}", name=name))
    return tag("details", summary, language_links(languages), id="language")


def _pupils_name() -> Markup:
    return tag("span", class_="pupils-name")


def _notices() -> Markup:
    again = tag("button", _("Try again"), type="button", class_="button", onclick="location.reload()")
    return join(
        notice(
            _(
                "This browser is too old for the games and labs. Update it, or open this link in a new "
                "Chrome, Edge, Firefox or Safari."
            ),
            again,
            id="old",
        ),
        notice(
            _("The games and labs could not be loaded. Check that you are online. Your saved work is safe."),
            again,
            id="failed",
        ),
        notice(
            _("This browser is not saving your work. You can go on, but save it as a file before you leave."),
            tag("a", _("Save my work"), href=f"#{WHO}", class_="button"),
            id="not-saving",
            hidden="",
        ),
        notice(
            _("That language could not be loaded. Check your connection, and try again."),
            id="not-switched",
            hidden="",
        ),
        tag(
            "p",
            tag("span", filled(_("This is the work of {name}."), name=_pupils_name()), class_="if-named"),
            tag("span", _("This is the work of the last learner."), class_="unnamed"),
            tag("a", _("That is not me"), href=f"#{SOMEONE_ELSE}"),
            id="is-it-you",
            hidden="",
        ),
    )


def _loading() -> Markup:
    bar = tag("progress", value=0, aria_labelledby="loading")
    return tag("div", _("Getting the games and labs ready…"), bar, id="loading", role="status")
