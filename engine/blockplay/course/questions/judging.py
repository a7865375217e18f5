"""Marking an answer by what it means."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from blockplay.base.errors import BadInput
from blockplay.base.language import _, cache_by_language
from blockplay.course.questions.quantities import Unclear, quantity
from blockplay.course.questions.question import MAX_ANSWER, MAX_WRITTEN, Answer, Mistake, Question
from blockplay.course.questions.text_sentences import find_answer
from blockplay.course.questions.texts import same_text

_MOST_REMEMBERED = 20_000
"""A class is marked again and again, and a long answer is slow to read."""


class Verdict(NamedTuple):
    right: bool
    message: str
    """Why it is right, or a hint about this mistake."""


def judge(question: Question, answer: Answer) -> Verdict:
    """Raises Unclear for an answer that cannot be read, or that could mean two things."""
    meant = meaning(question, answer)
    if is_right(question, meant):
        return Verdict(right=True, message=question.explain)
    found: Mistake | bool | None = _listed_mistake(question, meant)
    if found is None and question.kind == "text":
        found = find_answer(question, str(meant))
    if isinstance(found, Mistake):
        return Verdict(right=False, message=found.hint)
    return Verdict(right=bool(found), message=question.explain if found else question.hint)


@lru_cache(maxsize=_MOST_REMEMBERED)
def counts_as_right(question: Question, answer: Answer) -> bool:
    """For a stored answer, whose owner is not there to be asked."""
    try:
        if question.kind == "text":
            return judge(question, answer).right
        return is_right(question, meaning(question, answer))
    except Unclear:
        return False


def meaning(question: Question, answer: Answer) -> Answer | Fraction:
    if question.kind == "order":
        if isinstance(answer, str) or sorted(answer) != sorted(question.answer):
            raise Unclear(_("Give every item a place first."))
        return answer
    if question.kind == "choice":
        if answer not in question.choices:
            raise Unclear(_("Pick an answer first."))
        return answer
    if not isinstance(answer, str) or not answer.strip():
        raise Unclear(_("Type an answer first."))
    if len(answer) > (most := MAX_WRITTEN if question.kind == "written" else MAX_ANSWER):
        raise Unclear(_("That is too long. An answer can have {most:,} characters at most.", most=most))
    if question.kind in ("text", "written"):
        return answer
    if isinstance(number := _number_or_doubt(question, answer.strip()), Fraction):
        return number
    raise Unclear(*number)


@cache_by_language(_MOST_REMEMBERED)
def _number_or_doubt(question: Question, typed: str) -> Fraction | tuple[str, ...]:
    try:
        return quantity(question, typed)
    except BadInput as error:
        return str(error), *(error.meanings if isinstance(error, Unclear) else ())


def is_right(question: Question, meant: Answer | Fraction) -> bool:
    """Whether it is the answer as it stands. A text may still hold the answer in a sentence."""
    if isinstance(meant, Fraction):
        return abs(meant - question.value) <= question.tolerance
    if question.kind == "text":
        return any(same_text(str(meant), str(accepted)) for accepted in (*question.answers, *question.also))
    return question.kind == "written" or meant == question.answer  # Whatever is written is taken.


def _listed_mistake(question: Question, meant: Answer | Fraction) -> Mistake | None:
    if isinstance(meant, Fraction):
        near = [mistake for mistake in question.wrong if abs(mistake.value - meant) <= question.tolerance]
        return min(near, key=lambda mistake: abs(mistake.value - meant), default=None)
    if question.kind == "text":
        return next((each for each in question.wrong if same_text(str(each.answer), str(meant))), None)
    return next((each for each in question.wrong if each.answer == meant), None)
