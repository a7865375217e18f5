"""What a class adds to the page, and the screens of joining. The shell holds none of these words."""

from collections.abc import Sequence
from functools import partial

from blockplay.base.text import MAX_NAME, isolated
from blockplay.classroom.door import Door, Knock
from blockplay.classroom.limits import MOST_FILE_BYTES
from blockplay.classroom.register import CODE_LENGTH
from blockplay.classroom.work_folder import KEPT, TOO_LARGE
from blockplay.course.progress.class_note import spaced
from blockplay.site.index import logo, notice
from blockplay.site.screens import WHO
from blockplay.toolkit.markup import Content, Markup, join, paragraph, tag
from blockplay.toolkit.palette import stylesheet

_SHEET = "classroom/pupils.css"
_HAND = "M7 12V4M10.5 10V2M14 10V3M17.5 6v8a6 6 0 0 1-11 3.5L2.5 12"


def hand_button() -> Markup:
    words = join(tag("span", "Help", class_="down"), tag("span", "Hand is up", class_="up"))
    outline = tag(
        "path", d=_HAND, fill="none", stroke="currentColor", stroke_width=1.7, stroke_linecap="round"
    )
    hand = tag("svg", outline, viewBox="0 0 20 22", width=20, height=22, aria_hidden="true")
    return tag("button", hand, words, id="hand", type="button")


def class_notices() -> Markup:
    save = tag("a", "Save my work as a file", href=f"#{WHO}")
    away = tag(
        "details",
        tag("summary", "Not connected. Keep going: your work will catch up."),
        paragraph("Has your teacher a new address? Then do this first, and bring the file in there: ", save),
    )
    paused = join(tag("h1", "Eyes on your teacher"), paragraph("Your screen is paused. Your work is safe."))
    no_answer = "The teacher's laptop does not answer. Check the Wi-Fi, and try again."
    refused = join(
        "Some of your work is not on the laptop. Tell your teacher. ", tag("span", class_="reason")
    )
    return tag(
        "div",
        stylesheet(_SHEET),
        notice(refused, save, id="refused", hidden="", data_too_large=TOO_LARGE),
        notice("Nobody else can join until the teacher's laptop is back.", id="cannot-leave", hidden=""),
        notice("Your game is going on.", tag("a", "Go to my table"), id="missed", hidden=""),
        tag("div", away, id="away", role="status"),
        tag("dialog", paused, id="paused", aria_label="Paused", closedby="none"),
        tag("dialog", id="join", tabindex=-1, aria_label="Join the class", closedby="none"),
        tag("template", _form("Join the class", _alert(no_answer), _button("Try again", "")), id="no-answer"),
        id="class",
        data_kept=KEPT,
        data_most_bytes=MOST_FILE_BYTES,
    )


def code_page(*, is_second_try: bool) -> str:
    code = _box("Class code", "code", maxlength=2 * CODE_LENGTH, autocapitalize="characters", class_="code")
    wrong = _alert("That is not the code. Look at your teacher's screen again." if is_second_try else "")
    go = tag("button", "Go", class_="button next")
    form = tag("form", logo(), tag("h1", "Join your class"), wrong, code, go, action="/", class_="joining")
    head = join(
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", "Join your class · blockplay"),
        tag("link", rel="icon", href="data:,"),
        stylesheet("toolkit/base.css", "site/page.css", _SHEET),
    )
    body = tag("body", tag("div", tag("main", form), class_="bp page"))
    return f"<!doctype html>\n{tag('html', tag('head', head), body, lang='en')}\n"


def who_are_you(door: Door, typed: str = "", trouble: str = "") -> Markup:
    names, is_open = door.names(), door.room.register.is_open
    choices = (tag("option", name, value=name) for name in names)
    pick = tag(
        "label", "Pick your name", tag("select", tag("option", "Choose…", value=""), choices, name="picked")
    )
    box = partial(_box, "Your name", "name", maxlength=MAX_NAME, autocapitalize="words")
    if not is_open:
        asked = join(paragraph("The door is closed to new pupils.", kind="quiet"), pick)
    elif door.room.register.class_list:
        other = tag("details", tag("summary", "My name is not there"), box(), open="" if typed else None)
        asked = join(pick, other)
    else:
        asked = box(value=typed[:MAX_NAME])
    return _form("What is your name?", _alert(trouble), asked, _button("Join", "name"))


def one_of_these(typed: str, names: Sequence[str]) -> Markup:
    known = (
        tag("button", f"I am {isolated(name)}", name="name", value=name, class_="button") for name in names
    )
    return _form(
        "Is one of these you?",
        _hidden(step="new", picked=typed),
        known,
        tag("button", f"No, I am {isolated(typed)}, and I am new", class_="button"),
    )


def is_it_you(name: str, trouble: str = "") -> Markup:
    return _form(
        f"Welcome back, {isolated(name)}!",
        paragraph("Type your key, and your work comes to this device."),
        _alert(trouble),
        _hidden(name=name),
        _box("Your key: six numbers", "key", inputmode="numeric", maxlength=12, class_="code"),
        _button("Open my work", "key"),
        _button("No key? Ask my teacher", "knock", is_main=False),
        _button("That is not me", "namesake", is_main=False),
    )


def waiting(knock: Knock, ticket: str) -> Markup:
    return _form(
        "Wait for your teacher",
        paragraph(f"Your teacher sees that {isolated(knock.pupil.name)} is waiting, with this number:"),
        tag("p", knock.number, class_="code"),
        _hidden(ticket=ticket),
        _button("Go back", "back", is_main=False),
        data_again="wait",
    )


def welcome(name: str, key: str, *, is_new: bool) -> Markup:
    return _form(
        f"You are in, {isolated(name)}!",
        paragraph("This is your key. Write it down, and keep it to yourself."),
        tag("p", spaced(key), class_="code"),
        paragraph("It brings your work to any device. If you lose it, your teacher can let you in."),
        _button("Start", ""),
        _button("That is not me", "undo", is_main=False) if is_new else None,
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
