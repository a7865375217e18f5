"""Numbers in English words: "twenty-one million", "two thirds"."""

from fractions import Fraction

_SMALL_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS_WORDS = "twenty thirty forty fifty sixty seventy eighty ninety"
_PART_WORDS = "half third quarter fifth sixth seventh eighth ninth tenth eleventh twelfth"

_SMALL = {word: value for value, word in enumerate(_SMALL_WORDS.split())}
_SMALL |= {"none": 0, "nothing": 0, "nought": 0, "a": 1, "an": 1, "once": 1, "twice": 2}
_TENS = {word: 10 * value for value, word in enumerate(_TENS_WORDS.split(), 2)}
_PARTS = {word: size for size, word in enumerate(_PART_WORDS.split(), 2)}
_PARTS |= {"halve": 2, "fourth": 4, "sixteenth": 16, "hundredth": 100, "thousandth": 1000}
SCALES = {"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
SCALES |= {"quadrillion": 10**15, "k": 10**3, "m": 10**6, "mn": 10**6, "mio": 10**6, "bn": 10**9}


def is_number_word(word: str) -> bool:
    return any(word.removesuffix("s") in words for words in (_SMALL, _TENS, _PARTS, SCALES))


def whole_number(words: list[str]) -> int | None:
    """Such as "two hundred and ten thousand". Words in no such order give None."""
    words = [word for word in words if word != "and"]
    for scale in sorted(SCALES, key=SCALES.__getitem__, reverse=True):
        if len(scale) > 3 and scale in words:
            at = words.index(scale)
            times = whole_number(words[:at]) if at else 1
            rest = whole_number(words[at + 1 :]) if words[at + 1 :] else 0
            if not times or rest is None or rest >= SCALES[scale]:
                return None
            return times * SCALES[scale] + rest
    match words:
        case [word]:
            return _SMALL.get(word, _TENS.get(word))
        case [tens, ones] if tens in _TENS and 0 < _SMALL.get(ones, 0) < 10:
            return _TENS[tens] + _SMALL[ones]
    return None


def part_named(word: str) -> Fraction | None:
    """One third for "third" or "thirds"."""
    size = _PARTS.get(word.removesuffix("s"))
    return Fraction(1, size) if size else None


def decimals(words: list[str]) -> Fraction | None:
    """What follows the word "point": "two five" is 0.25."""
    digits = [_SMALL.get(word, 10) for word in words]
    return Fraction(f"0.{''.join(map(str, digits))}") if digits and max(digits) < 10 else None
