"""The lesson as it happens: its controls, who needs the teacher, and every pupil against every part."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from blockplay.base.places import GAME_PREFIX
from blockplay.base.text import counted
from blockplay.classroom.edition import Edition
from blockplay.classroom.limits import MOST_PUPILS
from blockplay.classroom.room import Pupil, Room
from blockplay.classroom.teacher.following import (
    Caller,
    Need,
    Plan,
    Sheet,
    by_name,
    callers,
    needs,
)
from blockplay.classroom.teacher.frame import (
    Visit,
    dialog,
    form,
    lesson_chooser,
    link,
    name_of,
    press,
    steady_list,
    switch,
)
from blockplay.course.marking.scores import Marked
from blockplay.course.parts import Part
from blockplay.course.questions.question import Question, plain
from blockplay.toolkit.markup import Content, Markup, join, paragraph, tag
from blockplay.topics.catalogue import notebooks

_STATES = {
    "first": ("✓", "right at first"),
    "later": ("✓", "right after a hint"),
    "wrong": ("✗", "still wrong"),
    "guess": ("◆", "guessed, or written"),
    "none": ("", "not answered"),
}
_SIGNS = {
    name: tag("i", sign, class_=name, role="img", title=words) for name, (sign, words) in _STATES.items()
}
_HERE = tag("span", "is here", class_="unseen")


async def live(visit: Visit) -> Content:
    room, topic, pupils = visit.room, visit.topic, by_name(visit.room)
    edition = visit.laptop.edition
    wanted = [
        (pupil, each) for pupil in pupils for each in (topic, edition.lesson_at(pupil.address) or topic)
    ]
    sheets, plan = await visit.marker.sheets(wanted), visit.marker.plan(topic)
    in_need = needs(visit.laptop, zip(pupils, sheets[1::2], strict=True))
    nobody = paragraph("Nobody has joined yet. ", tag("a", "Show the address.", href="."), kind="quiet")
    return join(
        _controls(room, edition, plan),
        tag(
            "div",
            _needs_you(
                in_need, callers(visit.laptop.door), visit.laptop.trouble or visit.laptop.network.trouble
            ),
            tag(
                "div",
                _legend(),
                _grid(edition, plan, pupils, sheets[::2]),
                None if pupils else nobody,
                id="grid",
            ),
            class_="live",
        ),
    )


def sign_of(marked: Marked | None) -> Markup:
    if marked is None or not marked.question.is_scored:
        return _SIGNS["guess" if marked else "none"]
    return _SIGNS["wrong" if not marked.right_at_last else "first" if marked.right_at_first else "later"]


def whereabouts(edition: Edition, address: str, *, is_brief: bool = False) -> str:
    """An address is a pupil's own text, and is never shown."""
    if not (part := edition.part_at(address)):
        return "Elsewhere" if address else "Home screen"
    if topic := edition.lesson_at(address):
        return topic.label if is_brief else f"{topic.label}: {part.title}"
    return "In a game" if is_brief and address.startswith(GAME_PREFIX) else part.title


def _controls(room: Room, edition: Edition, plan: Plan) -> Markup:
    topic, is_chosen = plan.topic, room.register.lesson == plan.topic.folder
    games = [each.parts[0] for each in notebooks() if each.name.startswith(GAME_PREFIX)]

    def bring(parts: Sequence[Part]) -> Markup:
        buttons = (tag("button", part.title, name="address", value=part.address) for part in parts)
        return tag("div", buttons, class_="menu")

    return tag(
        "div",
        tag("h1", topic.heading),
        lesson_chooser(edition.topics, "Change the lesson", None)
        if is_chosen
        else lesson_chooser(edition.topics, "Choose the lesson", "main"),
        dialog(
            "Bring everyone to…",
            "parts",
            "Bring everyone to one part",
            form("bring", bring([part for part, _ in plan.parts]), tag("h3", "Or to a game"), bring(games)),
        ),
        switch(
            "One-try exit ticket",
            "one-try",
            "on",
            is_on=topic.folder in room.register.one_try,
            lesson=topic.folder,
        ),
        None if topic.own else tag("a", "Guide", href=f"lessons/{topic.folder}/guide.md", class_="button"),
        class_="tools heading",
    )


def _needs_you(in_need: Sequence[Need], at_the_door: Sequence[Caller], trouble: str) -> Markup:
    items = [*map(_knock, at_the_door), *map(_need, in_need)]
    if len(sure := [each.id for each in at_the_door if not each.is_doubted]) > 1:
        everyone = press(f"Let in all {len(sure)} with no warning", "let-all-in", "main", knock=sure)
        items.insert(0, tag("li", everyone, id="all", class_="knock"))
    if trouble:
        items.insert(0, tag("li", tag("div", trouble), id="trouble", class_="stuck"))
    calm = tag("li", "Nobody, just now.", id="calm")
    count = tag("b", len(in_need) + len(at_the_door) or None, class_="badge")
    return tag("section", tag("h2", "Needs you ", count), steady_list(items or calm), id="needs")


def _knock(caller: Caller) -> Markup:
    about = tag(
        "div",
        name_of(caller.knock.pupil),
        tag("p", "Wants to come in. Their screen shows ", tag("b", caller.knock.number), "."),
        tag("p", "⚠ This pupil is online on another device.", class_="warning") if caller.is_online else None,
        tag("p", "⚠ Another device gives this name too.", class_="warning") if caller.has_rivals else None,
    )
    let_in = press("Let in", "let-in", None if caller.is_doubted else "main", knock=caller.id)
    buttons = tag("div", let_in, press("Turn away", "turn-away", knock=caller.id))
    return tag("li", about, buttons, id=f"knock-{caller.id}", class_="knock")


def _need(need: Need) -> Markup:
    pupil, has_hand_up = need.pupil, need.hand_minutes is not None
    return tag(
        "li",
        tag("div", name_of(pupil, need.sheet.plan.topic), _reasons(need)),
        press("Lower hand", "lower-hand", pupil=pupil.id) if has_hand_up else None,
        id=f"need-{pupil.id}",
        class_="hand" if has_hand_up else "stuck" if need.stuck_at or pupil.trouble else "still",
    )


def _reasons(need: Need) -> Iterator[Markup]:
    if (minutes := need.hand_minutes) is not None:
        yield tag("p", f"Hand up for {counted(minutes, 'minute')}." if minutes else "Hand up.")
    if need.pupil.trouble:
        yield tag("p", "⚠ Some work was not saved. ", need.pupil.trouble, class_="warning")
    if stuck := need.stuck_at:
        words = f"Wrong {stuck.record.tries} times: {plain(stuck.question.prompt)}"
        yield tag("p", words, class_="brief", title=words)
    if need.still_minutes:
        yield tag("p", f"Nothing touched for {counted(need.still_minutes, 'minute')}.")


def _legend() -> Markup:
    keys = (tag("span", _SIGNS[name], words) for name, (_, words) in _STATES.items())
    here = tag("span", tag("i", class_="here"), "is here now")
    return tag("div", keys, here, class_="legend", aria_hidden="true")


def _grid(edition: Edition, plan: Plan, pupils: Sequence[Pupil], sheets: Sequence[Sheet]) -> Markup:
    online = [edition.part_at(pupil.address) for pupil in pupils if pupil.tabs]
    here = Counter(part.address for part in online if part)
    extras = [part for part, _ in plan.parts if part.kind == "extra"]  # Too many to name in full.

    def heading(part: Part, asked: Sequence[Question]) -> Markup:
        count = tag("small", f"{here[part.address]} here" if here[part.address] else None)
        href = asked and link("answers", lesson=plan.topic.folder, question=asked[0].id)
        name = f"Extra {extras.index(part) + 1}" if part in extras else part.title
        return tag("th", tag("a", name, href=href) if href else name, count, scope="col", title=part.title)

    corner = tag("th", "Pupil", tag("small", f"{len(online)} of {len(pupils)} online"), scope="col")

    def row(pupil: Pupil, sheet: Sheet) -> Markup:
        if not pupil.tabs:
            return _row(pupil, pupil.name, sheet, None, "Offline")
        part = edition.part_at(pupil.address)
        if part and edition.lesson_at(part.address) == plan.topic:
            return _row(pupil, pupil.name, sheet, part.address, None)
        return _row(pupil, pupil.name, sheet, "", whereabouts(edition, pupil.address, is_brief=True))

    head = tag("thead", tag("tr", corner, (heading(*each) for each in plan.parts)))
    return tag("table", head, tag("tbody", map(row, pupils, sheets), data_steady=""))


@lru_cache(maxsize=2 * MOST_PUPILS)
def _row(pupil: Pupil, _name: str, sheet: Sheet, address: str | None, away: str | None) -> Markup:
    """Drawn again only when an argument changes, the name too. With no address, the pupil is offline."""
    plan = sheet.plan

    def cell(part: Part, asked: Sequence[Question]) -> Markup:
        signs = [sign_of(sheet.marks.get(question.id)) for question in asked]
        if part.kind == "code" and sheet.exercises:
            signs.append(tag("span", f"{sheet.exercises} of {len(plan.topic.exercises)}", title="exercises"))
        return tag("td", signs, _HERE, class_="here") if part.address == address else tag("td", signs)

    return tag(
        "tr",
        tag("th", tag("div", name_of(pupil, plan.topic), away and tag("small", away)), scope="row"),
        (cell(*each) for each in plan.parts),
        id=f"row-{pupil.id}",
        class_="offline" if address is None else None,
        data_pupil=pupil.id,
        data_answered=len(sheet.marks),
    )
