"""What is around every view, and the controls that views share."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import urlencode

from blockplay.base.language import N_pgettext, _, pgettext, spoken
from blockplay.classroom.laptop import Laptop
from blockplay.classroom.room import Pupil, Room
from blockplay.classroom.teacher.following import Marker, present_lesson
from blockplay.course.topic import Topic
from blockplay.site.index import logo
from blockplay.toolkit.markup import Content, Markup, join, paragraph, tag

GUIDES = "lessons/README.md"
FOR_THE_PROJECTOR = {
    "": N_pgettext("teacher's tab", "Join"),
    "answers": N_pgettext("teacher's tab", "Answers"),
    "tables": N_pgettext("teacher's tab", "Tables"),
    "network": N_pgettext("teacher's tab", "Network"),
}
FOR_THE_TEACHER = {
    "live": N_pgettext("teacher's tab", "Live"),
    "pupils": N_pgettext("teacher's tab", "Pupils"),
    "marks": N_pgettext("teacher's tab", "Marks"),
    GUIDES: N_pgettext("teacher's tab", "Guides"),
}


@dataclass(frozen=True)
class Visit:
    """All that a view is drawn from."""

    laptop: Laptop
    marker: Marker
    path: str
    """After the secret."""
    query: Mapping[str, str]

    @property
    def room(self) -> Room:
        return self.laptop.room

    @property
    def topic(self) -> Topic:
        return self.laptop.edition.lesson_at(self.query.get("lesson", "")) or present_lesson(self.laptop)

    @property
    def root(self) -> str:
        return f"/{self.room.register.teachers_secret}/"


class View(NamedTuple):
    english_title: str
    tab: str
    draw: Callable[[Visit], Awaitable[Content]]
    is_live: bool = True
    """Otherwise it is drawn once, and only the header follows the class."""

    @property
    def title(self) -> str:
        return pgettext("teacher's tab", self.english_title)


def document(visit: Visit, view: View, content: Content) -> str:
    head = join(
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", f"{view.title} · blockplay"),
        tag("link", rel="icon", href=f"{visit.root}logo.svg"),
        tag("link", rel="stylesheet", href=f"{visit.root}teacher.css"),
        tag("script", type="module", src=f"{visit.root}teacher.js"),
    )
    gone = _(
        "The class has stopped, so this page is out of date. "
        "Start it again with the same command, and the page comes back by itself."
    )
    notices = tag("aside", tag("p", id="said", role="status"), tag("p", gone, id="gone", role="alert"))
    body = tag(
        "body",
        header(visit, view),
        main(content),
        notices,
        class_="bp projector" if view.tab in FOR_THE_PROJECTOR else "bp private",
    )
    return f"<!doctype html>\n{tag('html', tag('head', head), body, lang=spoken().code)}\n"  # Not translated.


def main(content: Content) -> Markup:
    return tag("main", content, id="view")


def header(visit: Visit, view: View) -> Markup:
    room = visit.room
    calling = len(visit.laptop.door.waiting) + sum(
        pupil.hand_up_since is not None for pupil in room.pupils.values()
    )
    badge = tag("b", calling or None, class_="badge", title=_("Hands up, and pupils at the door"))

    def tabs(title: str, labels: Mapping[str, str]) -> Markup:
        links = (
            choice(
                [pgettext("teacher's tab", label), badge if path == "live" != view.tab else None],
                visit.root + path,
                is_current=path == view.tab,
            )
            for path, label in labels.items()
        )
        return tag("nav", tag("span", title, aria_hidden="true"), links, aria_label=title)

    label = _("Resume screens") if room.is_paused else _("Pause screens")
    pause = tag("button", label, name="paused", value="no" if room.is_paused else "yes", id="pause")
    return tag(
        "header",
        tag("span", logo(), tag("span", "blockplay"), class_="brand"),
        tabs(_("For the projector"), FOR_THE_PROJECTOR),
        tabs(_("For your eyes only"), FOR_THE_TEACHER),
        tag("form", pause, action=f"{visit.root}do/pause", method="post"),
        tag("p", _("Pupils' screens are paused.") if room.is_paused else None, id="paused", role="status"),
        id="top",
        class_="is-paused" if room.is_paused else None,
    )


def link(path: str, /, **query: str) -> str:
    return f"{path}?{urlencode(query)}" if query else path


def choice(label: Content, href: str, *, is_current: bool, **attributes: str) -> Markup:
    return tag("a", label, href=href, aria_current="page" if is_current else None, **attributes)


def name_of(pupil: Pupil, topic: Topic | None = None) -> Markup:
    lesson = {"lesson": topic.folder} if topic else {}
    return tag("a", pupil.name, href=link("pupil", id=pupil.id, **lesson), dir="auto")


def form(action: str, /, *contents: Content, **fields: str | list[str]) -> Markup:
    hidden = (
        tag("input", type="hidden", name=name, value=value)
        for name, values in fields.items()
        for value in ([values] if isinstance(values, str) else values)
    )
    return tag("form", contents, hidden, action=f"do/{action}", method="post")


def press(label: Content, action: str, /, style: str | None = None, **fields: str | list[str]) -> Markup:
    return form(action, tag("button", label, class_=style), **fields)


def switch(label: str, action: str, field: str, /, *, is_on: bool, **fields: str) -> Markup:
    state = {"value": "no" if is_on else "yes", "aria_checked": "true" if is_on else "false"}
    return form(action, tag("button", label, name=field, role="switch", **state), **fields)


def dialog(label: str, name: str, title: str, *contents: Content, style: str | None = None) -> Markup:
    """A button, and what it opens. It closes when a form in it has done its work."""
    close = tag("button", "×", popovertarget=name, class_="close", aria_label=_("Close"))
    opened = tag(
        "div", close, tag("h2", title), contents, id=name, popover="", role="dialog", aria_label=title
    )
    return join(tag("button", label, popovertarget=name, class_=style), opened)


def lesson_chooser(topics: Sequence[Topic], label: str, style: str | None) -> Markup:
    lessons = (
        tag("button", each.heading, tag("small", each.leading_question), name="lesson", value=each.folder)
        for each in topics
    )
    about = paragraph(_("Every screen goes to its start, and so does anyone who joins."), kind="quiet")
    menu = form("lesson", tag("div", lessons, class_="menu"))
    return dialog(label, "lessons", _("Which lesson?"), about, menu, style=style)


def card(title: Content, *contents: Content, name: str) -> Markup:
    return tag("section", tag("h2", title), contents, id=name, class_="card")


def steady_list(items: Content, style: str = "rows") -> Markup:
    """Under the pointer, its items keep their places. Each needs an id."""
    return tag("ul", items, class_=style, data_steady="")


def full_screen_button() -> Markup:
    return _browser_button(_("Full screen"), "fullscreen")


def print_button(style: str | None = None) -> Markup:
    return _browser_button(_("Print"), "print", style)


def _browser_button(label: str, does: str, style: str | None = None) -> Markup:
    return tag("button", label, type="button", data_does=does, class_=style)
