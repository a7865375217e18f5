"""A lesson's worksheet and its answer key. They follow the notebook, with a paper task in place of a lab."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from blockplay.base.language import (
    _,
    pgettext,
    with_own_marks,
)
from blockplay.base.text import listed
from blockplay.course.glossary import entries_in
from blockplay.course.parts import Cell as Code
from blockplay.course.parts import Part, Text, asked_in, notebook_of
from blockplay.course.questions.numerals import in_digits
from blockplay.course.questions.outline import Outline, lesson_calls, outline
from blockplay.course.questions.question import Question
from blockplay.course.questions.wording import worded
from blockplay.course.topic import Topic
from blockplay.paper.pages import Page, block
from blockplay.paper.text import printed
from blockplay.toolkit.journey import journey_picture
from blockplay.toolkit.markup import Content, Markup, filled, join, paragraph, prose, tag
from blockplay.toolkit.paper_task import Blank, Cell, Task
from blockplay.topics.catalogue import paper_task_for

_LETTERS_IN_A_LINE = 80
_LINES_TO_WRITE_ON = 4

_Item = Text | Task | Question


class _Section(NamedTuple):
    title: str
    is_extra: bool
    items: Sequence[_Item]


def lesson_pages(topic: Topic, questions: Sequence[Question]) -> tuple[Page, Page]:
    notebook, plan = notebook_of(topic), outline(topic, questions)
    every = [_Section(part.title, part.kind != "main", list(_items(part, plan))) for part in notebook.parts]
    sections = [each for each in every if not each.is_extra or any(map(_is_to_answer, each.items))]
    line = tag("span", class_="line")
    opening = join(
        block("name", _("Name"), line, _("Class"), line),
        (printed(each.markdown) for each in notebook.opening if isinstance(each, Text)),
        block("journey", journey_picture(topic.steps)) if topic.steps else None,
        paragraph(
            _("Cover what follows a guess until you have made it. A guess is never marked."), kind="quiet"
        )
        if any(question.is_guess for question in questions)
        else None,
    )
    main, extras = _laid_out(sections, _asked, is_solved=False)
    # A test asks what the words mean.
    words = _words(join(opening, main, extras)) if topic.kind != "test" else None
    sheet = join(opening, main, words, block("extras", extras) if extras else None)
    to_mark = [each._replace(items=list(filter(_is_to_answer, each.items))) for each in sections]
    key = block("key", *_laid_out(to_mark, _answered, is_solved=True))
    return (
        Page(f"{topic.folder}-worksheet.html", topic.heading, sheet, subtitle=topic.leading_question),
        Page(
            f"{topic.folder}-answers.html",
            _("{lesson}, answers", lesson=topic.heading),
            key,
            subtitle=_("For the teacher. Guesses are not marked."),
        ),
    )


def _items(part: Part, plan: Outline) -> Iterator[_Item]:
    """In the notebook's order, but a paper task stands between its guesses and its checks."""
    for each in part.blocks:
        if isinstance(each, Code):
            asked = asked_in(part._replace(blocks=(each,)), plan)
            labs = [name for method, name in lesson_calls(each.source) if method == "lab"]
            yield from (question for question in asked if question.is_guess)
            yield from filter(None, map(paper_task_for, labs))
            yield from (question for question in asked if not question.is_guess)
        elif part.kind != "code":
            yield each


def _is_to_answer(item: _Item) -> bool:
    return isinstance(item, Question) or (isinstance(item, Task) and item.has_blanks)


def _laid_out(
    sections: Sequence[_Section], reply: Callable[[Question], Content], *, is_solved: bool
) -> tuple[Markup, Markup]:
    """The main path, and the extras."""
    numbers = count(1)

    def shown(item: _Item) -> Markup:
        if isinstance(item, Text):
            return block("text", printed(item.markdown))
        if isinstance(item, Task):
            return task_box(item, is_solved=is_solved)
        holding = {_("Extra"): item.extra, pgettext("question", "Guess"): item.is_guess}
        roles, question = [f"{name} " for name, holds in holding.items() if holds], worded(item)
        prompt = paragraph(tag("span", roles, class_="role") if roles else None, prose(question.prompt))
        return block("question", tag("b", f"{next(numbers)}."), tag("div", prompt, reply(question)))

    def path(*, is_extra: bool) -> Markup:
        chosen = (each for each in sections if each.is_extra == is_extra and each.items)
        return join([tag("h2", each.title), map(shown, each.items)] for each in chosen)

    return path(is_extra=False), path(is_extra=True)


def _words(sheet: Markup) -> Markup | None:
    """The glossary's words that the sheet uses without explaining them."""
    explained = entries_in(" ".join(re.findall("<strong>(.*?)</strong>", sheet)))
    used = [each for each in entries_in(re.sub("<.*?>", " ", sheet)) if each not in explained]
    meanings = (paragraph(tag("strong", each.word), ": ", each.meaning) for each in used)
    return join(tag("h2", pgettext("glossary", "Words")), block("words", meanings)) if used else None


def task_box(task: Task, *, is_solved: bool) -> Markup:
    def cell(content: Cell) -> Markup:
        if isinstance(content, Blank):
            return tag("td", content.answer if is_solved else None, class_="blank")
        return tag("td", content)

    headings = tag("tr", (tag("th", heading, scope="col") for heading in task.headings))
    return block(
        "task",
        paragraph(tag("span", _("On paper"), " ", class_="role"), task.instruction),
        None if is_solved else task.picture,
        tag("table", headings, (tag("tr", map(cell, row)) for row in task.rows)),
    )


def _asked(question: Question) -> Content:
    """Somewhere to answer: rings to tick, boxes to number, or lines."""
    if question.kind == "written":
        return [block("ruled")] * _LINES_TO_WRITE_ON
    options = [tag("li", tag("span", prose(option))) for option in question.options]
    if question.kind == "order":
        how = paragraph(_("Number the boxes from 1 to {last}.", last=len(options)), kind="quiet")
        return [how, tag("ul", options, class_="options order long")]
    if question.kind == "choice":
        is_long = sum(len(option) + 7 for option in question.options) > _LETTERS_IN_A_LINE
        return tag("ul", options, class_="options long" if is_long else "options")
    return block("written", _("Answer:"), " ", tag("span", class_="line"), f" {question.unit}")


def _answered(question: Question) -> Content:
    if question.kind == "written":
        return paragraph(tag("strong", _("For you to read."), " "), prose(question.explain))
    slips = [
        tag(
            "li",
            filled(
                _("If “{answer}”: {hint}"), answer=prose(question.written(slip.answer)), hint=prose(slip.hint)
            ),
        )
        for slip in question.wrong
    ]
    return [
        _right_answer(question),
        paragraph(prose(question.explain)) if question.explain else None,
        tag("ul", slips) if slips and question.is_scored else None,
    ]


def _right_answer(question: Question) -> Markup:
    """With what else counts as right, or for an order, what the boxes should read."""
    answer = tag("strong", prose(question.written(question.answer)))
    if question.kind == "order":
        places = ", ".join(str(question.answer.index(option) + 1) for option in question.options)
        return paragraph(filled(_("{answer} (the boxes read {places})"), answer=answer, places=places))
    if question.tolerance:
        is_percent = "%" in question.written(question.answer)
        margin = f"{in_digits(question.tolerance * 100)}%" if is_percent else in_digits(question.tolerance)
        sentence = _("{answer} (give or take {margin})")
        return paragraph(filled(sentence, answer=answer, margin=with_own_marks(margin)))
    if others := [str(other) for other in question.answers[1:]]:
        return paragraph(filled(_("{answer} (or {others})"), answer=answer, others=listed(others, "or")))
    return paragraph(answer)
