"""Numbers as people type them, read exactly. Nothing here is ever evaluated as code."""

import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple

from blockplay.base.errors import BadInput
from blockplay.base.language import _
from blockplay.course.questions import english, number_words

MAX_BITS = 2048
_SIGNS = str.maketrans("−–⁄∕÷×’٫٬٪", "--///*'.'%")
_PERCENT = re.compile(rf"(.+?) ?(?:%|{english.PERCENT})")
_SHARE = re.compile(rf"(.+?) {english.OUT_OF} (.+)")
_OVER = re.compile(rf"(.+?)(?:/| (?:{english.OVER}) )(.+)")
_MIXED = re.compile(rf"(\d+)(?: | {english.AND} )(\d+)/(\d+)")
_SCALED = re.compile(rf"(.*?(?:\d|{english.SCALED_PART})){english.OF_A} ?({'|'.join(english.SCALES)})s?")
_POWER = re.compile(rf"(?:([^*x^]+?) ?[*x] ?)?(\d+)(?:\^| (?:{english.POWER}) )\(?([-+]?\d+)\)?")
_SCIENTIFIC = re.compile(r"([\d.,]+)e([-+]?\d+)")
# Thousands come in threes, or in India's twos and a last three.
_GROUPED = re.compile(r"[1-9]\d{0,2}([ ,.'_])(?:(?:\d{3}\1)*|(?:\d{2}\1)+)\d{3}")
_TWO_WAYS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")


class Amount(NamedTuple):
    value: Fraction
    form: str
    """ "percent", "share" (2 in 3, half), "fraction" (2/3) or "plain"."""


def readings(text: str) -> list[Amount]:
    """What a text may mean: nothing, one number, or two, as "1,500" does. The English reading is first."""
    plain = normalised(text)
    found = (_amount(plain, point) for point in (".," if "." in plain or "," in plain else "."))
    return list(dict.fromkeys(amount for amount in found if amount is not None))


def normalised(text: str) -> str:
    """Lower case, ASCII digits and signs, single spaces."""
    if not text.isascii():
        # Unicode's own normal form would turn 1½ into 11/2, and 2⁸ into 28.
        text = re.sub("[⁰¹²³⁴-⁹]+[/⁄][₀-₉]+|[¼-¾⅐-⅞]", r" \g<0>", text)
        text = re.sub("⁻?[⁰¹²³⁴-⁹]++(?![/⁄][₀-₉])", r"^\g<0>", text)
        text = unicodedata.normalize("NFKC", text).translate(_SIGNS)
        text = re.sub(r"\d", lambda digit: str(int(digit[0])), text)
        text = "".join(character for character in text if unicodedata.category(character) != "Cf")
    text = text.casefold().replace("**", "^")
    text = re.sub(r"(?<=[a-z])-(?=[a-z])", " ", " ".join(text.split()))
    return re.sub(r" ?([/^]) ?", r"\1", text)


def in_digits(value: Fraction) -> str:
    """A number as a calculator shows it: "3125", "3.125". One with endless decimals stays a fraction."""
    places = next((places for places in range(20) if 10**places % value.denominator == 0), None)
    if places is None:
        return str(value)
    whole, rest = divmod(int(abs(value) * 10**places), 10**places)
    text = f"{whole}.{rest:0{places}}" if places else str(whole)
    return f"-{text}" if value < 0 else text


def _amount(text: str, point: str) -> Amount | None:
    sign = -1 if re.match(f"-|{english.MINUS}", text) else 1
    text = re.sub(rf"^(?:[-+] ?|{english.MINUS})", "", text)
    if percent := _PERCENT.fullmatch(text):
        value, form = _divided(_fraction(percent[1], point), Fraction(100)), "percent"
    elif (value := _fraction(text, point)) is not None:
        if number_words.part_named(text.split()[-1]) and value < 1:
            form = "share"
        else:
            form = "fraction" if _OVER.fullmatch(text) else "plain"
    elif share := _SHARE.fullmatch(text):
        value, form = _divided(_number(share[1], point), _number(share[2], point)), "share"
    return None if value is None else Amount(sign * value, form)


def _fraction(text: str, point: str) -> Fraction | None:
    if mixed := _MIXED.fullmatch(text):
        whole, top, bottom = map(int, mixed.groups())
        return whole + Fraction(top, bottom) if top < bottom else None
    if (scaled := _SCALED.fullmatch(text)) and re.search(r"\d \d+/|^[2-9]/\d$|^1/[2-9]$", scaled[1].strip()):
        return _times(_fraction(scaled[1].strip(), point), english.SCALES[scaled[2]])
    if over := _OVER.fullmatch(text):
        return _divided(_number(over[1], point), _number(over[2], point))
    return _number(text, point)


def _number(text: str, point: str) -> Fraction | None:
    if scaled := _SCALED.fullmatch(text):
        return _times(_number(scaled[1], point), english.SCALES[scaled[2]])
    if power := _POWER.fullmatch(text):
        return _times(_digits(power[1] or "1", point), _power(int(power[2]), int(power[3])))
    if scientific := _SCIENTIFIC.fullmatch(text):
        return _times(_digits(scientific[1].replace(",", "."), "."), _power(10, int(scientific[2])))
    value = _digits(text, point)
    return _in_words(text.split()) if value is None else value


def _digits(text: str, point: str) -> Fraction | None:
    """`point` settles the one spelling that leaves it open which mark is the decimal point."""
    if re.fullmatch(r"[0-9]+", text) or (_GROUPED.fullmatch(text) and not _is_decimal(text, point)):
        return Fraction(re.sub(r"\D", "", text))
    if parts := re.fullmatch(r"(.*)([.,])(\d+|\d{3}(?: \d{3})* \d{1,3})", text):
        whole, mark, decimals = parts.groups()
        if re.fullmatch(r"\d*", whole) or (_GROUPED.fullmatch(whole) and mark not in whole):
            return Fraction(re.sub(r"\D", "", whole) + "." + decimals.replace(" ", ""))
    return None


def _is_decimal(text: str, point: str) -> bool:
    return point in text and bool(_TWO_WAYS.fullmatch(text))


def _in_words(words: list[str]) -> Fraction | None:
    if words and (part := number_words.part_named(words[-1])):
        before, _and, count = " ".join(words[:-1]).rpartition(f" {english.AND} ")
        whole, parts = _counted(before or "0"), _counted(count or "1")
        return None if whole is None or parts is None else whole + parts * part
    if english.POINT in words:
        at = words.index(english.POINT)
        whole, decimals = _counted(" ".join(words[:at]) or "0"), number_words.decimals(words[at + 1 :])
        return None if whole is None or decimals is None else whole + decimals
    whole = None if " ".join(words) in english.ARTICLES else number_words.whole_number(words)
    return None if whole is None else Fraction(whole)


def _counted(text: str) -> int | None:
    return int(text) if text.isdecimal() else number_words.whole_number(text.split())


def _power(base: int, exponent: int) -> Fraction | None:
    if max(base.bit_length() - 1, 1) * abs(exponent) > MAX_BITS:
        raise BadInput(_("That number has far too many digits. Try one that is easier to write out."))
    return Fraction(base) ** exponent if base else None


def _times(value: Fraction | None, factor: Fraction | int | None) -> Fraction | None:
    return None if value is None or factor is None else value * factor


def _divided(top: Fraction | None, bottom: Fraction | None) -> Fraction | None:
    return top / bottom if top is not None and bottom else None
