"""Which number a learner means, on a question's card or in a lab's box."""

import re
from collections.abc import Callable
from fractions import Fraction

from blockplay.base.errors import BadInput
from blockplay.base.language import _, with_own_marks
from blockplay.base.text import quoted
from blockplay.course.questions import english
from blockplay.course.questions.number_sentences import (
    Context,
    Sentence,
    context_of,
    is_measure,
    sentence_of,
    with_places_marked,
)
from blockplay.course.questions.numerals import Amount, in_digits, normalised, readings
from blockplay.course.questions.phrasebook import decimal_word, exact_word, phrasebook
from blockplay.course.questions.question import MAX_ANSWER, Question
from blockplay.course.questions.spelling import is_slip
from blockplay.course.questions.wording import as_judged, worded

_HEDGE = re.compile(rf"^(?:(?:{english.HEDGE}) |[~≈=] ?)+")
_ODDS = re.compile(rf"\d+ ?[:-] ?\d+|50/50|{english.ODDS}")
_TOP_AND_BOTTOM = re.compile(rf"(.+?)(?:/| (?:{english.OVER}|{english.OUT_OF}) )(.+)")
_LONG_DECIMAL = re.compile(r"[1-9][\d ,.']*[.,]\d{3,}")


class Unclear(BadInput):
    """An answer that cannot be marked as it stands. `meanings` are plain spellings of what it may mean."""

    def __init__(self, message: str, *meanings: str) -> None:
        super().__init__(message)
        self.meanings = meanings


def quantity(question: Question, typed: str) -> Fraction:
    """Raises Unclear rather than guess."""
    judged, book, read = as_judged(question), phrasebook(), typed
    if book:
        is_as_shown = normalised(typed) == normalised(str(worded(question).answer))
        read = str(question.answer) if is_as_shown else book.number(typed, is_whole=_is_whole(question))
    context = context_of(judged.prompt, question.unit, judged.nouns)
    text, found = _number_in(read, typed, question.unit, context, lambda: _wanted(question))
    _ask_if_share(question, context, typed, text, found[0])
    amount = _one_reading(typed, found, lambda *both: _is_likelier(question, *both))
    _ask_if_misgrouped(question, typed, text, amount)
    if amount.form == "plain" and not read.casefold().startswith(english.EXACTLY):
        _ask_if_percent(question, amount.value)
    return _in_context(question, amount)


def lab_quantity(typed: str, unit: str, fits: Callable[[Fraction], bool], wanted: str) -> Fraction:
    """A number for a box that takes whatever `fits`. `wanted` tells the learner what would do."""
    if not 0 < len(typed.strip()) <= MAX_ANSWER:
        raise BadInput(wanted)

    def is_likelier(ours: Amount, other: Amount) -> bool:
        # No size is expected here, so the spelling decides: decimals do not end in zeros.
        if ours.value < other.value:
            return fits(ours.value) and (ours.value * 100).denominator > 1
        return other.value.denominator == 1 or not fits(other.value)

    read = typed = typed.strip()
    if book := phrasebook():
        read, unit = book.number(typed), book.text(unit)
    _text, found = _number_in(read, typed, unit, context_of("", unit), lambda: wanted)
    if any(fits(each.value) for each in found):
        amount = _one_reading(typed, found, is_likelier, lambda each: fits(each.value))
        if fits(amount.value) and amount.form != "percent":
            return amount.value
    raise BadInput(_("{typed} will not do.", typed=quoted(typed)) + f" {wanted}")


def without_unit(text: str, unit: str) -> str:
    """The text less the unit before or after it, in the singular, the plural or a usual short form."""
    text = normalised(text)
    if unit in ("", "%"):
        return text
    words = {normalised(unit), *normalised(unit).split()}
    names = {name.removesuffix("s") or name for name in words} | words
    names = names.union(*(same for same in english.SAME_UNITS if same & names))
    name = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    plural = "(?:(?<![^a-z][a-z])s)?"  # "10 ms" is not ten minutes.
    bare = re.sub(rf"(?:{english.OF_A} ?(?<![a-z])(?:{name}){plural})+$|^(?:{name})(?![a-z]) ?", "", text)
    return bare.strip()


def _number_in(
    read: str, typed: str, unit: str, context: Context, wanted: Callable[[], str]
) -> tuple[str, list[Amount]]:
    """The one number that a text offers: its spelling, and what that may mean.

    `read` is what was `typed`, in English words.
    """
    text = with_places_marked(_HEDGE.sub("", normalised(read)).rstrip(".!? "), context)
    bare = text if text.isdecimal() else without_unit(text, unit)
    found = readings(bare) if text.startswith(bare) or not text[0].isalpha() else []  # "Card 6" is no count.
    numbers, noun, is_plain, is_other_kind = Sentence([bare]) if found else sentence_of(text, context)
    if any(map(_ODDS.fullmatch, [text, *numbers])):
        raise Unclear(_("{typed} could be odds, a share or a range.", typed=quoted(typed)) + f" {wanted()}")
    if len(numbers) > 1 and not (is_plain and _is_one_number(numbers)):
        raise Unclear(_("{typed} holds more than one number. Give just one.", typed=quoted(typed)))
    if not numbers or (noun and any(is_slip(noun, scale) for scale in english.SCALES)):
        raise Unclear(_("{typed} cannot be read as one number.", typed=quoted(typed)) + f" {wanted()}")
    if not is_plain:
        raise Unclear(
            _("{typed} has words that may change its number. Give just the number.", typed=quoted(typed))
        )
    if is_other_kind and context.wants_count:
        raise Unclear(_("{typed} says which one, but the question asks how many.", typed=quoted(typed)))
    if is_other_kind:
        raise Unclear(_("{typed} says how many, but the question asks which one.", typed=quoted(typed)))
    if noun:
        book, number = phrasebook(), _to_offer(numbers[0])
        meanings = [] if is_measure(noun) else [f"{number} {unit}" if unit.isalpha() and not book else number]
        noun = book.source_of(noun, typed) if book else noun
        raise Unclear(_("Does the question ask for {unit}?", unit=quoted(noun)) + f" {wanted()}", *meanings)
    return numbers[0], found or readings(numbers[0])


def _to_offer(number: str) -> str:
    """To a reader of another language, an English number word goes as digits."""
    return with_own_marks(_spelled(readings(number)[0])) if phrasebook() else number


def _spelled(amount: Amount) -> str:
    return f"{in_digits(amount.value * 100)}%" if amount.form == "percent" else in_digits(amount.value)


def _with_point_said(digits: str) -> str:
    return digits.replace(".", f" {decimal_word()} ")


def _is_one_number(numbers: list[str]) -> bool:
    """Spelled in several ways, of which the later may be rounded: "1/6 or 17%"."""
    first, *others = (readings(number)[0].value for number in numbers)
    alike = {first, *(round(first, places) for places in range(2, 7) if 0 < first < 1)}
    return len(set(numbers)) == len(numbers) and alike.issuperset(others)


def _one_reading(
    typed: str,
    found: list[Amount],
    is_likelier: Callable[[Amount, Amount], bool],
    is_offered: Callable[[Amount], bool] = lambda _amount: True,
) -> Amount:
    """The kit writes 210,000 and 3.125, so that reading stands where it is also the likelier one."""

    def stands(both: list[Amount]) -> bool:
        return len(both) == 1 or is_likelier(*both)

    def spelled(amount: Amount) -> str:
        text = _spelled(amount)
        return with_own_marks(text) if stands(readings(text)) else _with_point_said(text)

    if stands(found):
        return found[0]
    raise Unclear(
        _("{typed} means different numbers in different countries. Which is yours?", typed=quoted(typed)),
        *map(spelled, filter(is_offered, found)),
    )


def _is_whole(question: Question) -> bool:
    return question.value.denominator == 1 and not question.tolerance and question.unit != "%"


def _is_likelier(question: Question, ours: Amount, other: Amount) -> bool:
    if _is_whole(question) and ours.value.denominator == 1 < other.value.denominator:
        return True
    return _times_off(question, ours) <= _times_off(question, other)


def _times_off(question: Question, amount: Amount) -> Fraction:
    """Only the answer's size is used, so that being asked says nothing of its digits."""
    size, value = abs(question.value) or Fraction(1), abs(_in_context(question, amount))
    return max(value / size, size / value) if value else Fraction(0)


def _ask_if_misgrouped(question: Question, typed: str, text: str, amount: Amount) -> None:
    """The last mark of "6929,999" may have been meant to set thousands apart."""
    if _LONG_DECIMAL.fullmatch(text):
        whole = Amount(Fraction(re.sub(r"\D", "", text)), "plain")
        if _times_off(question, whole) < 10 and _times_off(question, amount) > 100:
            decimal = _with_point_said(in_digits(amount.value))
            raise Unclear(
                _("{typed} can be read in two ways. Which is yours?", typed=quoted(typed)),
                str(whole.value),
                decimal,
            )


def _ask_if_share(question: Question, context: Context, typed: str, text: str, amount: Amount) -> None:
    """ "40 out of 40" and "100%" are no count, although they come to 1."""
    if amount.form == "plain" or not amount.value or _takes_shares(question, context):
        return
    if amount.value.denominator > 1 and any(mistake.value == amount.value for mistake in question.wrong):
        return
    parts = _TOP_AND_BOTTOM.fullmatch(text)
    top, bottom = parts.groups() if parts else ("", "")
    is_of_the_whole = f" {bottom} " in f" {context.prompt} ".replace(",", "")
    if amount.form == "fraction":
        is_count = context.counted or question.value > 1 or amount.value == 1
        if not is_count or question.value.denominator > 1 or not 0 < amount.value <= 1 or bottom == "1":
            return
    meanings = [_to_offer(top)] if is_of_the_whole and readings(top) else []
    raise Unclear(
        _("{typed} is a share of something.", typed=quoted(typed)) + f" {_wanted(question)}", *meanings
    )


def _takes_shares(question: Question, context: Context) -> bool:
    if _asks_for_percent(question) or abs(question.value) < 1:
        return question.value != 0 or not context.counted
    if abs(question.value) > 1 or context.counted:
        return False
    nearby = [question.tolerance, *(mistake.value for mistake in question.wrong)]
    return bool(english.SHARES.search(context.prompt)) or any(0 < value < 1 for value in nearby)


def _ask_if_percent(question: Question, value: Fraction) -> None:
    if any(mistake.value == _in_context(question, Amount(value, "plain")) for mistake in question.wrong):
        return
    if question.unit == "%" and 0 < value < 1 and question.value >= Fraction(2, 100):
        small, large = (with_own_marks(f"{in_digits(each)}%") for each in (value, value * 100))
        raise Unclear(_("Do you mean {small} or {large}?", small=small, large=large), small, large)
    is_share = not question.unit and (0 < question.value < 1 or _asks_for_percent(question))
    if is_share and 1 < value <= max(Fraction(100), 200 * question.value):
        number = with_own_marks(in_digits(value))
        raise Unclear(
            _("Do you mean {number}%, or the number {number}?", number=number),
            f"{number}%",
            f"{exact_word()} {number}",
        )


def _in_context(question: Question, amount: Amount) -> Fraction:
    """Beside a box marked "%", a bare number is a percentage."""
    return amount.value / 100 if question.unit == "%" and amount.form == "plain" else amount.value


def _asks_for_percent(question: Question) -> bool:
    return question.unit == "%" or str(question.answer).endswith("%")


def _wanted(question: Question) -> str:
    if _asks_for_percent(question) or (not question.unit and 0 < question.value < 1):
        return _("Write it like 3/7, 0.43 or 43%.")
    examples = "47" if question.value.denominator == 1 and not is_measure(question.unit) else _("47 or 4.7")
    if question.unit:
        return _("Give a number of {unit}, like {examples}.", unit=worded(question).unit, examples=examples)
    return _("Give a number, like {examples}.", examples=examples)
