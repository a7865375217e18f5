"""A class's answers, as they may be shown to the class. What one pupil typed could be rude, or a name."""

from collections import Counter
from collections.abc import Iterable, Sequence, Set
from fractions import Fraction
from typing import NamedTuple

from blockplay.base.language import numeral
from blockplay.base.text import words_of_name
from blockplay.course.marking.scores import Marked
from blockplay.course.questions.judging import counts_as_right, meaning
from blockplay.course.questions.quantities import Unclear
from blockplay.course.questions.question import Answer, Question
from blockplay.course.questions.texts import PIECE, same_text
from blockplay.course.questions.wording import shown_answer, worded
from blockplay.course.report.results import commonest, mistakes_in

MOST_BARS = {"number": 5, "text": 5, "order": 3}
_LARGEST_IN_FULL = 10**15


class Bar(NamedTuple):
    words: str
    pupils: int
    is_right: bool


def first_answers(question: Question, marks: Sequence[Marked], names: Set[str]) -> list[Bar]:
    """Every choice in its place, or else the commonest answers. `names` has the words in pupils' names."""
    bars = _bars(question, commonest(question, ([each.record.first] for each in marks)), names)
    if question.kind != "choice":
        return bars[: MOST_BARS[question.kind]]
    picked = {bar.words: bar for bar in bars}
    shown = worded(question)
    return [picked.get(each, Bar(each, 0, each == shown.answer)) for each in shown.choices]


def commonest_mistake(question: Question, marks: Sequence[Marked], names: Set[str]) -> Bar | None:
    return next(iter(_bars(question, mistakes_in(question, marks), names)), None)


def _bars(question: Question, counts: Iterable[tuple[Answer, int]], names: Set[str]) -> list[Bar]:
    shown: Counter[tuple[str, bool]] = Counter()
    for answer, pupils in counts:
        if words := _fit_to_show(question, answer, pupils, names):
            shown[words, counts_as_right(question, answer)] += pupils
    bars = (Bar(words, pupils, is_right) for (words, is_right), pupils in shown.items())
    return sorted(bars, key=lambda bar: (-bar.pupils, bar.words))


def _fit_to_show(question: Question, answer: Answer, pupils: int, names: Set[str]) -> str | None:
    try:
        meant = meaning(question, answer)
    except Unclear:
        return None
    if isinstance(meant, Fraction):
        return _number(worded(question), meant)
    if question.kind != "text":
        return shown_answer(question, meant)
    if counts_as_right(question, meant):
        return str(worded(question).answer)
    for english, shown in zip(question.wrong, worded(question).wrong, strict=True):
        if same_text(str(english.answer), str(meant)):
            return str(shown.answer)
    # Answers count as one whatever their punctuation, so that may be one pupil's alone.
    words = " ".join(PIECE.findall(str(meant).casefold()))
    return words if pupils > 1 and names.isdisjoint(words_of_name(words)) else None


def _number(question: Question, value: Fraction) -> str | None:
    value *= 100 if question.unit == "%" else 1
    if abs(value) >= _LARGEST_IN_FULL:
        return None
    is_a_fraction = "/" in question.answer and value.denominator < _LARGEST_IN_FULL
    return question.written(str(value) if is_a_fraction else numeral(float(value), ",.15g"))
