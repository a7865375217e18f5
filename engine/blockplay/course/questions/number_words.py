"""Numbers in words: "twenty-one million", "two thirds"."""

from fractions import Fraction

from blockplay.course.questions.english import AND, PARTS, SCALES, SMALL_NUMBERS, TENS


def is_number_word(word: str) -> bool:
    return any(word.removesuffix("s") in words for words in (SMALL_NUMBERS, TENS, PARTS, SCALES))


def whole_number(words: list[str]) -> int | None:
    """Such as "two hundred and ten thousand". Words in no such order give None."""
    words = [word for word in words if word != AND]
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
            return SMALL_NUMBERS.get(word, TENS.get(word))
        case [tens, ones] if tens in TENS and 0 < SMALL_NUMBERS.get(ones, 0) < 10:
            return TENS[tens] + SMALL_NUMBERS[ones]
    return None


def part_named(word: str) -> Fraction | None:
    """One third for "third" or "thirds"."""
    size = PARTS.get(word.removesuffix("s"))
    return Fraction(1, size) if size else None


def decimals(words: list[str]) -> Fraction | None:
    """What follows the word "point": "two five" is 0.25, and so is "25"."""
    digits = "".join(word if word.isdecimal() else str(SMALL_NUMBERS.get(word, "?")) for word in words)
    is_spelled_out = all(SMALL_NUMBERS.get(word, 0) < 10 for word in words)
    return Fraction(f"0.{digits}") if digits.isdecimal() and is_spelled_out else None
