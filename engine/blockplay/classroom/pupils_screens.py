"""What a class adds to the page, and the screens of joining. The shell holds none of these words."""

from collections.abc import Sequence
from functools import partial

from blockplay.base.language import _, pgettext, spoken
from blockplay.base.text import MAX_NAME, isolated
from blockplay.classroom.door import Door, Knock
from blockplay.classroom.limits import MOST_FILE_BYTES
from blockplay.classroom.register import CODE_LENGTH
from blockplay.classroom.work_folder import KEPT, too_large
from blockplay.course.progress.class_note import spaced
from blockplay.site.index import document, language_links, logo, notice
from blockplay.site.languages import Languages
from blockplay.site.screens import WHO
from blockplay.toolkit.markup import Content, Markup, join, paragraph, tag
from blockplay.toolkit.palette import stylesheet

SHEET = "classroom/pupils.css"
_HAND = "M7 12V4M10.5 10V2M14 10V3M17.5 6v8a6 6 0 0 1-11 3.5L2.5 12"  # Not translated.


def hand_button() -> Markup:
    words = join(
        tag("span", pgettext("class", "Help"), class_="down"), tag("span", _("Hand is up"), class_="up")
    )
    outline = tag(
        "path", d=_HAND, fill="none", stroke="currentColor", stroke_width=1.7, stroke_linecap="round"
    )
    hand = tag("svg", outline, viewBox="0 0 20 22", width=20, height=22, aria_hidden="true")
    return tag("button", hand, words, id="hand", type="button")


def class_notices(languages: Languages) -> Markup:
    save = tag("a", _("Save my work as a file"), href=f"#{WHO}")
    away = tag(
        "details",
        tag("summary", _("Not connected. Keep going: your work will catch up.")),
        paragraph(
            _("Has your teacher a new address? Then do this first, and bring the file in there:"), " ", save
        ),
    )
    paused = join(
        tag("h1", _("Eyes on your teacher")), paragraph(_("Your screen is paused. Your work is safe."))
    )
    no_answer = _("The teacher's laptop does not answer. Check the Wi-Fi, and try again.")
    refused = join(
        _("Some of your work is not on the laptop. Tell your teacher."), " ", tag("span", class_="reason")
    )
    return tag(
        "div",
        notice(refused, save, id="refused", hidden="", data_too_large=too_large()),
        notice(_("Nobody else can join until the teacher's laptop is back."), id="cannot-leave", hidden=""),
        notice(_("Your game is going on."), tag("a", _("Go to my table")), id="missed", hidden=""),
        tag("div", away, id="away", role="status"),
        tag("dialog", paused, id="paused", aria_label=pgettext("class", "Paused"), closedby="none"),
        tag(
            "dialog",
            language_links(languages),
            id="join",
            tabindex=-1,
            aria_label=_("Join the class"),
            closedby="none",
        ),
        tag(
            "template",
            _form(_("Join the class"), _alert(no_answer), _button(_("Try again"), "")),
            id="no-answer",
        ),
        id="class",
        data_kept=KEPT,
        data_most_bytes=MOST_FILE_BYTES,
    )


def code_page(languages: Languages, *, is_chosen: bool, is_second_try: bool) -> str:
    """If its language `is_chosen` by a link, the next page has it too."""
    code = _box(
        _("Class code"), "code", maxlength=2 * CODE_LENGTH, autocapitalize="characters", class_="code"
    )
    wrong = _alert(_("That is not the code. Look at your teacher's screen again.") if is_second_try else "")
    go = tag("button", pgettext("joining a class", "Go"), class_="button next")
    title, chosen = _("Join your class"), _hidden(language=spoken().code) if is_chosen else None
    form = _form(title, wrong, code, chosen, go, action="/")
    head = join(
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", f"{title} · blockplay"),
        tag("link", rel="icon", href="data:,"),
        stylesheet("toolkit/base.css", "site/page.css", SHEET),
    )
    body = tag("body", tag("div", tag("main", form, language_links(languages, on="/")), class_="bp page"))
    return document(head, body, spoken())


def who_are_you(door: Door, typed: str = "", trouble: str = "") -> Markup:
    names, is_open = door.names(), door.room.register.is_open
    choices = (tag("option", name, value=name) for name in names)
    pick = tag(
        "label",
        _("Pick your name"),
        tag("select", tag("option", _("Choose…"), value=""), choices, name="picked"),
    )
    box = partial(_box, _("Your name"), "name", maxlength=MAX_NAME, autocapitalize="words")
    if not is_open:
        asked = join(paragraph(_("The door is closed to new pupils."), kind="quiet"), pick)
    elif door.room.register.class_list:
        other = tag("details", tag("summary", _("My name is not there")), box(), open="" if typed else None)
        asked = join(pick, other)
    else:
        asked = box(value=typed[:MAX_NAME])
    return _form(
        _("What is your name?"), _alert(trouble), asked, _button(pgettext("joining a class", "Join"), "name")
    )


def one_of_these(typed: str, names: Sequence[str]) -> Markup:
    known = (
        tag("button", _("I am {name}", name=isolated(name)), name="name", value=name, class_="button")
        for name in names
    )
    return _form(
        _("Is one of these you?"),
        _hidden(step="new", picked=typed),
        known,
        tag("button", _("No, I am {name}, and I am new", name=isolated(typed)), class_="button"),
    )


def is_it_you(name: str, trouble: str = "") -> Markup:
    return _form(
        _("Welcome back, {name}!", name=isolated(name)),
        paragraph(_("Type your key, and your work comes to this device.")),
        _alert(trouble),
        _hidden(name=name),
        _box(_("Your key: six numbers"), "key", inputmode="numeric", maxlength=12, class_="code"),
        _button(_("Open my work"), "key"),
        _button(_("No key? Ask my teacher"), "knock", is_main=False),
        _button(_("That is not me"), "namesake", is_main=False),
    )


def waiting(knock: Knock, ticket: str) -> Markup:
    return _form(
        _("Wait for your teacher"),
        paragraph(
            _("Your teacher sees that {name} is waiting, with this number:", name=isolated(knock.pupil.name))
        ),
        tag("p", knock.number, class_="code"),
        _hidden(ticket=ticket),
        _button(_("Go back"), "back", is_main=False),
        data_again="wait",
    )


def welcome(name: str, key: str, *, is_new: bool) -> Markup:
    return _form(
        _("You are in, {name}!", name=isolated(name)),
        paragraph(_("This is your key. Write it down, and keep it to yourself.")),
        tag("p", spaced(key), class_="code"),
        paragraph(_("It brings your work to any device. If you lose it, your teacher can let you in.")),
        _button(pgettext("joining a class", "Start"), ""),
        _button(_("That is not me"), "undo", is_main=False) if is_new else None,
    )


def _form(title: str, *contents: Content, **attributes: str) -> Markup:
    return tag("form", logo(), tag("h1", title), contents, class_="joining", **attributes)


def _box(label: str, name: str, **attributes: str | int) -> Markup:
    return tag("label", label, tag("input", name=name, autocomplete="off", spellcheck="false", **attributes))


def _hidden(**values: str) -> Markup:
    return join(tag("input", type="hidden", name=name, value=value) for name, value in values.items())


def _button(label: str, step: str, *, is_main: bool = True) -> Markup:
    return tag("button", label, name="step", value=step, class_="button next" if is_main else "button")


def _alert(words: str) -> Markup | None:
    return tag("p", words, class_="bp-note", role="alert") if words else None
