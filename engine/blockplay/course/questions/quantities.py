"""Which number a learner means, given the question that they are answering."""

import re
from fractions import Fraction

from blockplay.base.errors import BadInput
from blockplay.base.text import quoted
from blockplay.course.questions.number_words import is_number_word
from blockplay.course.questions.numerals import Amount, normalised, readings, written
from blockplay.course.questions.question import Question

_HEDGE = re.compile(r"^(?:(?:it is|it's|i think|maybe|about|around|roughly|approximately|exactly) |[~≈=] ?)+")
_SAME_UNITS = (
    {"bitcoin", "btc", "₿", "coin"},
    {"satoshi", "sat"},
    {"second", "sec", "s"},
    {"minute", "min", "m"},
    {"hour", "hr", "h"},
    {"year", "yr"},
    {"try", "tries", "guess", "guesses", "attempt", "hash", "hashes"},
)


class Unclear(BadInput):
    """An answer that cannot be marked as it stands. `meanings` are plain spellings of what it may mean."""

    def __init__(self, message: str, *meanings: str) -> None:
        super().__init__(message)
        self.meanings = meanings


def quantity(question: Question, typed: str) -> Fraction:
    """Raises Unclear rather than guess."""
    text = _HEDGE.sub("", normalised(typed)).rstrip(".!? ")
    text = re.sub(r"(?<=\d)(?:st|nd|rds?|ths?)\b", "", text)
    if re.fullmatch(r"\d+ ?(?::|to|-) ?\d+|50/50|fifty fifty", text):
        raise Unclear(f"{quoted(typed)} could be odds, a share or a range. {_wanted(question)}")
    found = readings(without_unit(text, question.unit)) or readings(_without_noun(text, question))
    if not found:
        raise Unclear(f"{quoted(typed)} cannot be read as one number. {_wanted(question)}")
    amount = _likelier(question, found, typed)
    if amount.form in ("percent", "share") and abs(question.value) > 1 and not _asks_for_percent(question):
        if any(mistake.value == amount.value for mistake in question.wrong):
            return amount.value
        raise Unclear(f"{quoted(typed)} is a share of something. {_wanted(question)}")
    if amount.form == "plain" and not typed.casefold().startswith("exactly"):
        _ask_if_percent(question, amount.value)
    return _in_context(question, amount)


def without_unit(text: str, unit: str) -> str:
    """The text less the unit before or after it, in the singular, the plural or a usual short form."""
    text = normalised(text)
    if unit in ("", "%"):
        return text
    words = {normalised(unit), *normalised(unit).split()}
    names = {name.removesuffix("s") or name for name in words} | words
    names = names.union(*(same for same in _SAME_UNITS if same & names))
    name = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    bare = re.sub(rf"(?:(?: of)?(?: an?)? ?(?<![a-z])(?:{name})s?)+$|^(?:{name})(?![a-z]) ?", "", text)
    return bare.strip()


def _without_noun(text: str, question: Question) -> str:
    """Where a question names no unit, one of its own words may go with the number: "6 rolls", "block 6"."""
    if question.unit:
        return text
    prompt_words = re.findall(r"\w+", normalised(question.prompt))
    known = {"time", "coin", *(word.removesuffix("s") for word in prompt_words)}
    after = re.fullmatch(r"(?P<number>.+?)(?: of an?)? (?P<noun>[a-z]+)", text)
    before = re.fullmatch(r"(?P<noun>block|era|round|seat|step) #?(?P<number>.+)", text)
    for found in filter(None, (after, before)):
        if found["noun"].removesuffix("s") in known and not is_number_word(found["noun"]):
            return found["number"]
    return text


def _likelier(question: Question, found: list[Amount], typed: str) -> Amount:
    """The kit writes 210,000 and 3.125, so that reading stands where the other is also the wilder one."""
    size = abs(question.value) or Fraction(1)

    def distance(amount: Amount) -> Fraction:
        value = abs(_in_context(question, amount))
        return max(value / size, size / value) if value else Fraction(0)

    if distance(found[0]) <= distance(found[-1]):
        return found[0]
    meanings = [
        f"{written(amount.value * 100)}%" if amount.form == "percent" else written(amount.value)
        for amount in found
    ]
    raise Unclear(
        f"{quoted(typed)} means different numbers in different countries. Which is yours?", *meanings
    )


def _ask_if_percent(question: Question, value: Fraction) -> None:
    if any(mistake.value == _in_context(question, Amount(value, "plain")) for mistake in question.wrong):
        return
    number = written(value)
    if question.unit == "%" and 0 < value < 1 and question.value >= Fraction(2, 100):
        raise Unclear(
            f"Do you mean {number}% or {written(value * 100)}%?", f"{number}%", f"{written(value * 100)}%"
        )
    is_share = not question.unit and (0 < question.value < 1 or _asks_for_percent(question))
    if is_share and 1 < value <= max(Fraction(100), 200 * question.value):
        raise Unclear(f"Do you mean {number}%, or the number {number}?", f"{number}%", f"exactly {number}")


def _in_context(question: Question, amount: Amount) -> Fraction:
    """Beside a box marked "%", a bare number is a percentage."""
    return amount.value / 100 if question.unit == "%" and amount.form == "plain" else amount.value


def _asks_for_percent(question: Question) -> bool:
    return question.unit == "%" or str(question.answer).endswith("%")


def _wanted(question: Question) -> str:
    if _asks_for_percent(question) or (not question.unit and 0 < question.value < 1):
        return "Write it like 3/7, 0.43 or 43%."
    if question.unit:
        return f"Give a number of {question.unit}, like 47 or 4.7."
    return "Give a number, like 47 or 4.7."
