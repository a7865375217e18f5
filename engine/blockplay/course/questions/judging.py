"""Marking an answer by what it means."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from blockplay.base.errors import BadInput
from blockplay.base.language import ENGLISH, Language, _, speaking, spoken
from blockplay.course.questions.listed_answers import Listed
from blockplay.course.questions.phrasebook import phrasebook_of
from blockplay.course.questions.quantities import Unclear, quantity
from blockplay.course.questions.question import MAX_ANSWER, MAX_WRITTEN, Answer, Mistake, Question
from blockplay.course.questions.text_sentences import find_answer
from blockplay.course.questions.texts import number_in, same_text, with_plurals_as_in
from blockplay.course.questions.typed import Typed
from blockplay.course.questions.wording import as_judged

_MOST_REMEMBERED = 20_000
"""A class is marked again and again, and a long answer is slow to read."""


class Verdict(NamedTuple):
    right: bool
    message: str
    """Why it is right, or a hint about this mistake. It is English: `wording.said` translates it."""


def judge(question: Question, answer: Answer) -> Verdict:
    """Raises Unclear for an answer that cannot be read, or that could mean two things."""
    meant = meaning(question, answer)
    found: Listed
    if isinstance(meant, Typed):  # In its own language, it is nothing that the question lists.
        found = False
    elif question.kind == "text" and not isinstance(answer, Typed):
        found = _as_listed(question, meant) or find_answer(question, str(meant), str(meant))
    else:
        found = _as_listed(question, meant)
    if isinstance(found, Mistake):
        return Verdict(right=False, message=found.hint)
    return Verdict(right=found, message=question.explain if found else question.hint)


def counts_as_right(question: Question, answer: Answer) -> bool:
    """For a stored answer, whose owner is not there to be asked."""
    return _counts_as_right(question, answer, question.languages.of(answer))


@lru_cache(maxsize=_MOST_REMEMBERED)
def _counts_as_right(question: Question, answer: Answer, _language: Language | None) -> bool:
    try:
        if question.kind == "text":
            return judge(question, answer).right
        return is_right(question, meaning(question, answer))
    except Unclear:
        return False


def given_now(question: Question, answer: Answer) -> Answer:
    """The answer as it is to be saved: with the spoken language, if that decides what it means."""
    if spoken() is ENGLISH or question.kind not in ("number", "text"):
        return answer
    meant = str(meaning(question, Typed(str(answer), spoken().code)))
    # A few letters can name a fraction that is too long for a file.
    return Typed(str(answer), spoken().code, meaning=meant if len(meant) <= MAX_WRITTEN else "")


def meaning(question: Question, answer: Answer) -> Answer | Fraction:
    """A text in another language means the English of the listed answer that it gives, or else itself."""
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
    if question.kind == "written" or (question.kind == "text" and not isinstance(answer, Typed)):
        return answer
    language = question.languages.of(answer)
    if isinstance(answer, Typed) and not language:
        return _as_understood_then(question, answer)
    meant = _meaning_or_doubt(question, answer.strip(), language or ENGLISH)
    if isinstance(meant, tuple):
        raise Unclear(*meant)
    return answer if meant is None else meant


def _as_understood_then(question: Question, answer: Typed) -> Answer | Fraction:
    if question.kind == "text" and answer.meaning:
        return answer.meaning
    if question.kind == "number" and re.fullmatch("-?[0-9]+(?:/[1-9][0-9]*)?", answer.meaning):
        return Fraction(answer.meaning)
    raise Unclear(_("This answer is in a language that this kit lacks: {code}.", code=answer.language))


@lru_cache(maxsize=_MOST_REMEMBERED)
def _meaning_or_doubt(
    question: Question, typed: str, language: Language
) -> Fraction | str | tuple[str, ...] | None:
    try:
        with speaking(language):
            return quantity(question, typed) if question.kind == "number" else _english_for(question, typed)
    except BadInput as error:
        return str(error), *(error.meanings if isinstance(error, Unclear) else ())


def _english_for(question: Question, typed: str) -> str | None:
    """The listed answer or mistake that a text in the spoken language gives."""
    judged = as_judged(question)
    names = [name for name in (*judged.also, *(str(each.answer) for each in judged.wrong)) if " " in name]
    text = with_plurals_as_in(names, phrasebook_of(spoken()).text(typed))
    # The spelling comes first, since two words may have one English. But "once" is not always 1.
    as_spelled = number_in(typed) is None and _as_listed(judged, typed)
    found = as_spelled or _as_listed(judged, text) or find_answer(judged, text, typed)
    if isinstance(found, Mistake):
        return next((str(each.answer) for each in question.wrong if each.hint == found.hint), None)
    return str(question.answer) if found else None


def is_right(question: Question, meant: Answer | Fraction) -> bool:
    """Whether it is the answer as it stands. A text may still hold the answer in a sentence."""
    if isinstance(meant, Fraction):
        return abs(meant - question.value) <= question.tolerance
    if question.kind == "text":
        return any(same_text(str(meant), str(accepted)) for accepted in (*question.answers, *question.also))
    return question.kind == "written" or meant == question.answer  # Whatever is written is taken.


def _as_listed(question: Question, meant: Answer | Fraction) -> Listed:
    return is_right(question, meant) or _listed_mistake(question, meant) or False


def _listed_mistake(question: Question, meant: Answer | Fraction) -> Mistake | None:
    if isinstance(meant, Fraction):
        near = [mistake for mistake in question.wrong if abs(mistake.value - meant) <= question.tolerance]
        return min(near, key=lambda mistake: abs(mistake.value - meant), default=None)
    if question.kind == "text":
        return next((each for each in question.wrong if same_text(str(each.answer), str(meant))), None)
    return next((each for each in question.wrong if each.answer == meant), None)
