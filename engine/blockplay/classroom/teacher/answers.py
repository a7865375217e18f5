"""For the projector, with no names: the class's answers to one question, and its commonest mistakes."""

import asyncio
from collections.abc import Iterator, Sequence, Set

from blockplay.base.language import _, ngettext
from blockplay.base.text import words_of_name
from blockplay.classroom.teacher.following import Plan, Sheet
from blockplay.classroom.teacher.frame import Visit, choice, full_screen_button, link
from blockplay.classroom.teacher.tallies import Bar, commonest_mistake, first_answers
from blockplay.course.marking.scores import Marked
from blockplay.course.questions.question import Question, plain
from blockplay.course.questions.wording import worded
from blockplay.course.report.results import right_answer
from blockplay.toolkit.markup import Content, Markup, filled, join, paragraph, prose, tag

MOST_MISTAKES = 4


async def answers(visit: Visit) -> Content:
    plan, sheets, names = await _gathered(visit)
    questions = _in_order(plan)
    call = visit.room.call
    at_hand = [each for each in questions if call and plan.part_of[each.id].address == call.address]
    named = [each for each in questions if each.id == visit.query.get("question")]
    guesses = [each for each in questions if each.is_guess]
    if not (question := next(iter([*named, *at_hand, *guesses, *questions]), None)):
        return tag("h1", _("This lesson has no questions"))
    marks, is_shown = _marks(question, sheets), "show" in visit.query
    bars = await asyncio.to_thread(first_answers, question, marks, names)
    if others := len(marks) - sum(bar.pupils for bar in bars):
        bars.append(Bar(_("Other answers"), others, is_right=False))
    place = {"lesson": plan.topic.folder, "question": question.id}
    if is_shown:
        toggle = tag("a", _("Hide the answer"), href=link("answers", **place), class_="button")
        right = tag("strong", prose(right_answer(question)))
        answer = tag("div", paragraph("✓ ", right), paragraph(prose(worded(question).explain)), id="answer")
    else:
        toggle = tag(
            "a", _("Show the answer"), href=link("answers", **place, show="yes"), class_="button main"
        )
        answer = None
    to_mistakes = tag(
        "a", _("Commonest mistakes"), href=link("mistakes", lesson=plan.topic.folder), class_="button"
    )
    about = (
        _("First answers so far: {count}", count=len(marks))
        if question.is_scored
        else _("Guesses so far: {count}", count=len(marks))
    )
    return _slide(
        _pager(plan, question),
        paragraph(f"{plan.topic.heading} · {plan.part_of[question.id].title}", kind="quiet"),
        tag("h1", prose(worded(question).prompt)),
        tag("ul", (_bar(bar, len(marks), is_shown=is_shown) for bar in bars), class_=f"bars {question.kind}"),
        answer,
        foot=[tag("p", about, id="count"), to_mistakes, toggle],
    )


async def mistakes(visit: Visit) -> Content:
    plan, sheets, names = await _gathered(visit)

    def commonest() -> Iterator[tuple[Question, Bar]]:
        for question in _in_order(plan):
            if question.is_scored and (bar := commonest_mistake(question, _marks(question, sheets), names)):
                yield question, bar

    found = await asyncio.to_thread(lambda: sorted(commonest(), key=lambda each: -each[1].pupils))
    items = (
        tag(
            "li",
            tag(
                "a",
                prose(worded(question).prompt),
                href=link("answers", lesson=plan.topic.folder, question=question.id),
            ),
            paragraph(_said(bar)),
        )
        for question, bar in found[:MOST_MISTAKES]
    )
    return _slide(
        _pager(plan, None),
        paragraph(plan.topic.heading, kind="quiet"),
        tag("h1", _("Our commonest mistakes")),
        tag("ul", items, class_="mistakes") if found else paragraph(_("There are none to show yet.")),
        foot=tag("p", _("Why might someone think so?") if found else None, id="count"),
    )


def _said(bar: Bar) -> Markup:
    words = ngettext(
        "{count:,} pupil said: {answer}", "{count:,} pupils said: {answer}", bar.pupils, answer="{answer}"
    )
    return filled(words, answer=tag("strong", prose(bar.words)))


async def _gathered(visit: Visit) -> tuple[Plan, list[Sheet], Set[str]]:
    topic, pupils = visit.topic, list(visit.room.pupils.values())
    names = {word for pupil in pupils for word in words_of_name(pupil.name) if len(word) > 1}
    return visit.marker.plan(topic), await visit.marker.sheets((each, topic) for each in pupils), names


def _in_order(plan: Plan) -> list[Question]:
    """A written answer is one pupil's own words, so it is never put on the projector."""
    return [question for _, asked in plan.parts for question in asked if question.kind != "written"]


def _marks(question: Question, sheets: Sequence[Sheet]) -> list[Marked]:
    """But not those that rest on a question which this one has replaced."""
    marks = (sheet.marks.get(question.id) for sheet in sheets)
    return [each for each in marks if each and each.question.id == question.id]


def _slide(*contents: Content, foot: Content) -> Markup:
    tools = tag("div", foot, full_screen_button(), class_="tools")
    return tag("div", contents, tools, class_="slide")


def _pager(plan: Plan, shown: Question | None) -> Markup:
    lesson = plan.topic.folder
    questions = (
        choice(
            number if question.is_scored else _("{number} Guess", number=number),
            link("answers", lesson=lesson, question=question.id),
            is_current=question is shown,
            title=plain(worded(question).prompt),
        )
        for number, question in enumerate(_in_order(plan), 1)
    )
    return tag("nav", questions, class_="chips", aria_label=_("Questions"))


def _bar(bar: Bar, total: int, *, is_shown: bool) -> Markup:
    is_right = is_shown and bar.is_right
    length = tag("rect", width=f"{100 * bar.pupils / (total or 1):.1f}%", height="100%", rx=8)
    words = join("✓ " if is_right else None, prose(bar.words))
    drawn = tag("svg", length, aria_hidden="true")
    return tag("li", tag("span", words), drawn, tag("b", bar.pupils), class_="right" if is_right else None)
