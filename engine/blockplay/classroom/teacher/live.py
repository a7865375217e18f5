"""The lesson as it happens: its controls, who needs the teacher, and every pupil against every part."""

from collections import Counter
from collections.abc import Iterator, Sequence

from blockplay.base.language import N_, _, cache_by_language, ngettext
from blockplay.base.places import GAME_PREFIX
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
from blockplay.course.questions.wording import worded
from blockplay.toolkit.markup import Content, Markup, filled, join, paragraph, tag
from blockplay.topics.catalogue import notebooks

_STATES = {
    "first": ("✓", N_("right at first")),
    "later": ("✓", N_("right after a hint")),
    "wrong": ("✗", N_("still wrong")),
    "guess": ("◆", N_("guessed, or written")),
    "none": ("", N_("not answered")),
}


async def live(visit: Visit) -> Content:
    room, topic, pupils = visit.room, visit.topic, by_name(visit.room)
    edition = visit.laptop.edition
    wanted = [
        (pupil, each) for pupil in pupils for each in (topic, edition.lesson_at(pupil.address) or topic)
    ]
    sheets, plan = await visit.marker.sheets(wanted), visit.marker.plan(topic)
    in_need = needs(visit.laptop, zip(pupils, sheets[1::2], strict=True))
    nobody = paragraph(
        _("Nobody has joined yet."), " ", tag("a", _("Show the address."), href="."), kind="quiet"
    )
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
        return _sign("guess" if marked else "none")
    return _sign("wrong" if not marked.right_at_last else "first" if marked.right_at_first else "later")


@cache_by_language(2 * len(_STATES))
def _sign(state: str) -> Markup:
    sign, words = _STATES[state]
    return tag("i", sign, class_=state, role="img", title=_(words))


def whereabouts(edition: Edition, address: str, *, is_brief: bool = False) -> str:
    """An address is a pupil's own text, and is never shown."""
    if not (part := edition.part_at(address)):
        return _("Elsewhere") if address else _("Home screen")
    if topic := edition.lesson_at(address):
        return topic.label if is_brief else f"{topic.label}: {part.title}"
    return _("In a game") if is_brief and address.startswith(GAME_PREFIX) else part.title


def _controls(room: Room, edition: Edition, plan: Plan) -> Markup:
    topic, is_chosen = plan.topic, room.register.lesson == plan.topic.folder
    games = [each.parts[0] for each in notebooks() if each.name.startswith(GAME_PREFIX)]

    def bring(parts: Sequence[Part]) -> Markup:
        buttons = (tag("button", part.title, name="address", value=part.address) for part in parts)
        return tag("div", buttons, class_="menu")

    return tag(
        "div",
        tag("h1", topic.heading),
        lesson_chooser(edition.topics, _("Change the lesson"), None)
        if is_chosen
        else lesson_chooser(edition.topics, _("Choose the lesson"), "main"),
        dialog(
            _("Bring everyone to…"),
            "parts",
            _("Bring everyone to one part"),
            form(
                "bring",
                bring([part for part, _asked in plan.parts]),
                tag("h3", _("Or to a game")),
                bring(games),
            ),
        ),
        switch(
            _("One-try exit ticket"),
            "one-try",
            "on",
            is_on=topic.folder in room.register.one_try,
            lesson=topic.folder,
        ),
        None if topic.own else tag("a", _("Guide"), href=f"lessons/{topic.folder}/guide.md", class_="button"),
        class_="tools heading",
    )


def _needs_you(in_need: Sequence[Need], at_the_door: Sequence[Caller], trouble: str) -> Markup:
    items = [*map(_knock, at_the_door), *map(_need, in_need)]
    if len(sure := [each.id for each in at_the_door if not each.is_doubted]) > 1:
        everyone = press(
            _("Let in all {count} with no warning", count=len(sure)), "let-all-in", "main", knock=sure
        )
        items.insert(0, tag("li", everyone, id="all", class_="knock"))
    if trouble:
        items.insert(0, tag("li", tag("div", trouble), id="trouble", class_="stuck"))
    calm = tag("li", _("Nobody, just now."), id="calm")
    count = tag("b", len(in_need) + len(at_the_door) or None, class_="badge")
    return tag("section", tag("h2", _("Needs you"), " ", count), steady_list(items or calm), id="needs")


def _knock(caller: Caller) -> Markup:
    about = tag(
        "div",
        name_of(caller.knock.pupil),
        tag(
            "p",
            filled(_("Wants to come in. Their screen shows {number}."), number=tag("b", caller.knock.number)),
        ),
        tag("p", _("⚠ This pupil is online on another device."), class_="warning")
        if caller.is_online
        else None,
        tag("p", _("⚠ Another device gives this name too."), class_="warning") if caller.has_rivals else None,
    )
    let_in = press(_("Let in"), "let-in", None if caller.is_doubted else "main", knock=caller.id)
    buttons = tag("div", let_in, press(_("Turn away"), "turn-away", knock=caller.id))
    return tag("li", about, buttons, id=f"knock-{caller.id}", class_="knock")


def _need(need: Need) -> Markup:
    pupil, has_hand_up = need.pupil, need.hand_minutes is not None
    return tag(
        "li",
        tag("div", name_of(pupil, need.sheet.plan.topic), _reasons(need)),
        press(_("Lower hand"), "lower-hand", pupil=pupil.id) if has_hand_up else None,
        id=f"need-{pupil.id}",
        class_="hand" if has_hand_up else "stuck" if need.stuck_at or pupil.trouble else "still",
    )


def _reasons(need: Need) -> Iterator[Markup]:
    if (minutes := need.hand_minutes) is not None:
        yield tag(
            "p",
            ngettext("Hand up for {count:,} minute.", "Hand up for {count:,} minutes.", minutes)
            if minutes
            else _("Hand up."),
        )
    if need.pupil.trouble:
        yield tag("p", _("⚠ Some work was not saved."), " ", need.pupil.trouble, class_="warning")
    if stuck := need.stuck_at:
        words = ngettext(
            "Wrong {count} time: {question}",
            "Wrong {count} times: {question}",
            stuck.record.tries,
            question=plain(worded(stuck.question).prompt),
        )
        yield tag("p", words, class_="brief", title=words)
    if need.still_minutes:
        yield tag(
            "p",
            ngettext(
                "Nothing touched for {count:,} minute.",
                "Nothing touched for {count:,} minutes.",
                need.still_minutes,
            ),
        )


def _legend() -> Markup:
    keys = (tag("span", _sign(name), _(words)) for name, (_mark, words) in _STATES.items())
    here = tag("span", tag("i", class_="here"), _("is here now"))
    return tag("div", keys, here, class_="legend", aria_hidden="true")


def _grid(edition: Edition, plan: Plan, pupils: Sequence[Pupil], sheets: Sequence[Sheet]) -> Markup:
    online = [edition.part_at(pupil.address) for pupil in pupils if pupil.tabs]
    here = Counter(part.address for part in online if part)
    extras = [part for part, _asked in plan.parts if part.kind == "extra"]  # Too many to name in full.

    def heading(part: Part, asked: Sequence[Question]) -> Markup:
        count = tag("small", _("{count} here", count=here[part.address]) if here[part.address] else None)
        href = asked and link("answers", lesson=plan.topic.folder, question=asked[0].id)
        name = _("Extra {number}", number=extras.index(part) + 1) if part in extras else part.title
        return tag("th", tag("a", name, href=href) if href else name, count, scope="col", title=part.title)

    corner = tag(
        "th",
        _("Pupil"),
        tag("small", _("{online} of {pupils} online", online=len(online), pupils=len(pupils))),
        scope="col",
    )

    def row(pupil: Pupil, sheet: Sheet) -> Markup:
        if not pupil.tabs:
            return _row(pupil, pupil.name, sheet, None, _("Offline"))
        part = edition.part_at(pupil.address)
        if part and edition.lesson_at(part.address) == plan.topic:
            return _row(pupil, pupil.name, sheet, part.address, None)
        return _row(pupil, pupil.name, sheet, "", whereabouts(edition, pupil.address, is_brief=True))

    head = tag("thead", tag("tr", corner, (heading(*each) for each in plan.parts)))
    return tag("table", head, tag("tbody", map(row, pupils, sheets), data_steady=""))


@cache_by_language(2 * MOST_PUPILS)
def _row(pupil: Pupil, _name: str, sheet: Sheet, address: str | None, away: str | None) -> Markup:
    """Drawn again only when an argument changes, the name too. With no address, the pupil is offline."""
    plan = sheet.plan

    def cell(part: Part, asked: Sequence[Question]) -> Markup:
        signs = [sign_of(sheet.marks.get(question.id)) for question in asked]
        if part.kind == "code" and sheet.exercises:
            signs.append(
                tag(
                    "span",
                    _("{part} of {whole}", part=sheet.exercises, whole=len(plan.topic.exercises)),
                    title=_("exercises"),
                )
            )
        if part.address != address:
            return tag("td", signs)
        return tag("td", signs, tag("span", _("is here"), class_="unseen"), class_="here")

    return tag(
        "tr",
        tag("th", tag("div", name_of(pupil, plan.topic), away and tag("small", away)), scope="row"),
        (cell(*each) for each in plan.parts),
        id=f"row-{pupil.id}",
        class_="offline" if address is None else None,
        data_pupil=pupil.id,
        data_answered=len(sheet.marks),
    )
