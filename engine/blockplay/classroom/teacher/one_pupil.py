"""One pupil: every try, their code, and what the teacher can do about them."""

import asyncio
from collections.abc import Iterator
from pathlib import PurePosixPath

from blockplay.base.language import _, pgettext
from blockplay.base.text import MAX_NAME, isolated, one_line
from blockplay.classroom.room import Pupil, Room
from blockplay.classroom.teacher.following import Sheet, by_name
from blockplay.classroom.teacher.frame import Visit, card, choice, dialog, form, link, press
from blockplay.classroom.teacher.live import sign_of, whereabouts
from blockplay.course.progress.cells import CODE_FOLDER, main_key
from blockplay.course.progress.class_note import spaced
from blockplay.course.progress.tries import in_turn
from blockplay.course.progress.work import Work
from blockplay.course.questions.question import Question, plain
from blockplay.course.questions.wording import shown_answer, worded
from blockplay.course.report.results import right_answer
from blockplay.course.topic import Topic
from blockplay.toolkit.markup import Content, Markup, join, paragraph, prose, tag
from blockplay.widgets.pictures.report import code_verdict, listing

MOST_TRIES_SHOWN = 50


async def one_pupil(visit: Visit) -> Content:
    room, topic, wanted = visit.room, visit.topic, visit.query.get("id", "")
    edition = visit.laptop.edition
    if not (pupil := room.pupils.get(wanted)):
        back = press(_("Bring back"), "bring-back", pupil=wanted) if wanted in room.removed else None
        others = tag("a", _("See all pupils"), href="pupils", class_="button")
        return join(
            tag("h1", _("This pupil is no longer in the class")), tag("div", others, back, class_="tools")
        )
    status = tag("span", whereabouts(edition, pupil.address) if pupil.tabs else _("Offline"), class_="status")
    heading = tag(
        "div", tag("h1", tag("bdi", pupil.name), " ", status), _tools(room, pupil), class_="tools heading"
    )
    sheets = await visit.marker.sheets((pupil, each) for each in edition.topics)
    lessons = (
        choice(
            [
                each.tab,
                tag("small", _("{part} of {whole}", part=len(sheet.marks), whole=len(sheet.plan.questions))),
            ],
            link("pupil", id=pupil.id, lesson=each.folder),
            is_current=each == topic,
        )
        for each, sheet in zip(edition.topics, sheets, strict=True)
    )
    answers = _answers(pupil.files.work, sheets[edition.topics.index(topic)])
    code = await asyncio.to_thread(lambda: join(_code(pupil, topic)))
    return join(
        heading,
        tag("nav", lessons, class_="chips", aria_label=_("Lessons, and how many questions are answered")),
        tag(
            "div",
            card(_("Answers"), answers, name="answers"),
            card(
                pgettext("program", "Code"),
                code or paragraph(_("There is no code in this lesson yet."), kind="quiet"),
                name="code",
            ),
            class_="columns",
        ),
    )


def _answers(work: Work, sheet: Sheet) -> Iterator[Markup]:
    given = work.answers.get(sheet.plan.topic.folder, {})

    def answer(question: Question) -> Markup:
        marked = sheet.marks.get(question.id)
        question = marked.question if marked else question  # It may be one that has been replaced.
        right = plain(right_answer(question))
        tries = in_turn(given.get(question.id, frozenset()))
        said = (
            shown_answer(question, question.as_worded_now(each.answer, each.ids))
            for each in tries[-MOST_TRIES_SHOWN:]
        )
        first = max(len(tries) - MOST_TRIES_SHOWN, 0) + 1
        is_missed = marked and not marked.right_at_last
        return tag(
            "li",
            sign_of(marked),
            tag(
                "div",
                paragraph(prose(worded(question).prompt)),
                tag("ol", (tag("li", tag("bdi", one_line(each))) for each in said), start=first)
                if tries
                else None,
                paragraph(_("The answer: {answer}", answer=right), kind="quiet") if is_missed else None,
            ),
        )

    for part, asked in sheet.plan.parts:
        if asked:
            yield join(tag("h3", part.title), tag("ul", map(answer, asked), class_="tries"))


def _code(pupil: Pupil, topic: Topic) -> Iterator[Markup]:
    checked = pupil.files.work.code.get(topic.folder, {})
    for name, code in checked.items():
        yield join(
            tag("h3", "✓ " if code.passed else "✗ ", code_verdict(name, passed=code.passed)),
            listing(code.text),
        )
    for file in pupil.files.files(f"{CODE_FOLDER}/{topic.folder}/"):
        name, text = main_key(PurePosixPath(file.path).stem), file.text or ""
        if name not in checked or checked[name].text.strip() != text.strip():
            title = (
                _("{exercise}, as it is typed now", exercise=name)
                if name in topic.exercises
                else _("A code box, as it is typed now")
            )
            yield join(tag("h3", title), listing(text))


def _tools(room: Room, pupil: Pupil) -> Markup:
    name = isolated(pupil.name)
    box = tag(
        "input", name="name", value=pupil.name, maxlength=MAX_NAME, required="", autofocus="", list="listed"
    )
    listed = room.register.class_list.people if room.register.class_list else ()
    others = (
        tag("option", each.name, value=each.id, id=f"other-{each.id}")
        for each in by_name(room)
        if each is not pupil
    )
    which = tag("select", tag("option", _("Choose…"), value=""), others, name="pupil", required="")
    return join(
        press(_("Lower hand"), "lower-hand", pupil=pupil.id) if pupil.hand_up_since is not None else None,
        dialog(
            _("Show the key"),
            "key",
            _("The key of {name}", name=name),
            tag("p", spaced(room.entry(pupil).key), class_="key"),
            paragraph(
                _("Does someone else know it? With a new key, each of this pupil's devices must join again.")
            ),
            press(_("Make a new key"), "new-key", pupil=pupil.id),
        ),
        dialog(
            _("Rename…"),
            "rename",
            _("Rename {name}", name=name),
            form(
                "rename",
                tag("label", _("Name"), box),
                tag("button", _("Rename"), class_="main"),
                pupil=pupil.id,
            ),
            tag("datalist", (tag("option", value=each.name) for each in listed), id="listed"),
        ),
        dialog(
            _("Merge…"),
            "merge",
            _("Has {name} joined twice?", name=name),
            paragraph(
                _("The other name is removed, and its work and devices come here. This cannot be undone.")
            ),
            form(
                "merge",
                tag("label", _("The other name"), which),
                tag("button", _("Merge"), class_="main"),
                into=pupil.id,
            ),
        ),
        dialog(
            _("Remove…"),
            "remove",
            _("Remove {name}?", name=name),
            paragraph(_("Their work is put aside. You can bring it back under Pupils.")),
            press(_("Remove"), "remove", "danger", pupil=pupil.id),
        ),
    )
