"""Marking an answer by what it means."""

import re
import unicodedata
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from blockplay.base.errors import BadInput
from blockplay.base.text import quoted
from blockplay.course.questions.numerals import normalised, readings
from blockplay.course.questions.quantities import Unclear, quantity
from blockplay.course.questions.question import MAX_ANSWER, Answer, Question

_LEAD_IN = re.compile(r"^(?:(?:it is|it's|its|it was|they are) )?(?:(?:an?|the|my|your) )?(?=.*\w)")
# Signs that change what a text says, such as those of "-2", "1.5" and "<=", are kept.
_LETTER = r"[a-z]|[^\x00-\xbf\u2000-\u206f\u3000-\u303f]"  # \w would miss the vowel signs of many scripts.
_PIECE = re.compile(rf"(?:(?<!\w)-)?\d+(?:[^\w\s]\d+)*|(?:{_LETTER})+|[+<>=%^&|*#]")
_SHORTEST_SLIP = 5


class Verdict(NamedTuple):
    right: bool
    message: str
    """Why it is right, or a hint about this mistake."""


def judge(question: Question, answer: Answer) -> Verdict:
    """Raises Unclear for an answer that cannot be read, or that could mean two things."""
    meant = meaning(question, answer)
    if is_right(question, meant):
        return Verdict(right=True, message=question.explain)
    hint = _own_hint(question, meant)
    if hint is None and question.kind == "text" and question.is_scored:
        _ask_about_spelling(question, str(meant))
    return Verdict(right=False, message=hint or question.hint)


def counts_as_right(question: Question, answer: Answer) -> bool:
    """For a stored answer, whose owner is not there to be asked."""
    try:
        return is_right(question, meaning(question, answer))
    except Unclear:
        return False


def meaning(question: Question, answer: Answer) -> Answer | Fraction:
    if question.kind == "order":
        if isinstance(answer, str) or sorted(answer) != sorted(question.answer):
            raise Unclear("Give every item a place first.")
        return answer
    if question.kind == "choice":
        if answer not in question.choices:
            raise Unclear("Pick an answer first.")
        return answer
    if not isinstance(answer, str) or not answer.strip():
        raise Unclear("Type an answer first.")
    if len(answer) > MAX_ANSWER:
        raise Unclear(f"That is too long. An answer can have {MAX_ANSWER} characters at most.")
    if question.kind == "text":
        return answer
    try:
        return quantity(question, answer.strip())
    except Unclear:
        raise
    except BadInput as error:
        raise Unclear(str(error)) from None


def is_right(question: Question, meant: Answer | Fraction) -> bool:
    if isinstance(meant, Fraction):
        return abs(meant - question.value) <= question.tolerance
    if question.kind == "text":
        return any(same_text(str(meant), str(accepted)) for accepted in question.answers)
    return meant == question.answer


def same_text(one: str, other: str) -> bool:
    """Alike but for case, accents, spaces, punctuation, an article, a plural or a number's spelling."""
    first, second = sorted((gist(one), gist(other)), key=len)
    is_plural = len(first) > 2 and first[-3:].isalpha() and second in (f"{first}s", f"{first}es")
    return first == second or is_plural or _same_number(one, other)


def gist(text: str) -> str:
    letters = unicodedata.normalize("NFKD", normalised(text))
    plain = re.sub("[\u0300-\u036f]", "", letters).strip("\"'`“”‘ ")
    pieces = " ".join(_PIECE.findall(_LEAD_IN.sub("", plain)))
    # "SHA 256" is "SHA256", but "1 23" is not "12 3".
    return re.sub(r"(?<!\d) | (?!\d)", "", pieces) or plain


def _same_number(one: str, other: str) -> bool:
    """ "Two" is "2". Digits alone may be bits or a hash, where "01" is not "1"."""
    if re.search(r"(?<![\d.,])0\d|\de\d", f"{one} {other}".casefold()):
        return False
    with suppress(BadInput):
        first, second = readings(one), readings(other)
        return bool(first and second) and first[0].value == second[0].value
    return False


def _own_hint(question: Question, meant: Answer | Fraction) -> str | None:
    if isinstance(meant, Fraction):
        near = [mistake for mistake in question.wrong if abs(mistake.value - meant) <= question.tolerance]
        return min(near, key=lambda mistake: abs(mistake.value - meant)).hint if near else None
    for mistake in question.wrong:
        if mistake.answer == meant or (
            question.kind == "text" and same_text(str(mistake.answer), str(meant))
        ):
            return mistake.hint
    return None


def _ask_about_spelling(question: Question, typed: str) -> None:
    word = gist(typed)
    for known in map(gist, map(str, [*question.answers, *(mistake.answer for mistake in question.wrong)])):
        if known.isalpha() and len(known) >= _SHORTEST_SLIP and _one_slip_apart(word, known):
            raise Unclear(f"Is there a slip in {quoted(typed)}? Check its spelling.")


def _one_slip_apart(one: str, other: str) -> bool:
    """One letter wrong, missing or extra, or two letters swapped."""
    at = next((index for index, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), None)
    if at is None:
        return abs(len(one) - len(other)) == 1
    one, other = one[at:], other[at:]
    return one[1:] in (other, other[1:]) or one == other[1:] or one[1::-1] + one[2:] == other
