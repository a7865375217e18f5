"""When two short texts say the same."""

import re
from collections.abc import Iterable
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache

from blockplay.base.errors import BadInput
from blockplay.base.text import without_accents
from blockplay.course.questions import english
from blockplay.course.questions.numerals import normalised, readings

_LEAD_IN = re.compile(rf"^{english.LEAD_IN}(?=.*\w)")
EMOJI = re.compile("[\u2600-\u27bf\ufe0f\U0001f300-\U0001faff]")
LETTER = r"[a-z]|[^\x00-\xbf\u2000-\u206f\u3000-\u303f]"  # \w would miss the vowel signs of many scripts.
# Signs that change what a text says, such as those of "-2", "1.5" and "<=", are kept.
PIECE = re.compile(rf"(?:(?<!\w)-)?\d+(?:[^\w\s]\d+)*|(?:{LETTER})+|[+<>=%^&|*#]")


def same_text(one: str, other: str) -> bool:
    """Alike but for case, accents, spaces, punctuation, an article, a plural or a number's spelling."""
    first, second = sorted((gist(one), gist(other)), key=len)
    return (
        first == second
        or second in plurals(first)
        or (number_in(one) is not None and number_in(one) == number_in(other))
    )


@lru_cache(maxsize=4096)
def gist(text: str) -> str:
    plain = unaccented(text).strip("\"'`“”‘ ")
    return joined(PIECE.findall(_LEAD_IN.sub("", plain))) or plain


def unaccented(text: str) -> str:
    return without_accents(normalised(text))


def joined(pieces: list[str]) -> str:
    """ "SHA 256" is "SHA256", but "1 23" is not "12 3"."""
    return re.sub(r"(?<!\d) | (?!\d)", "", " ".join(pieces))


def plurals(word: str) -> set[str]:
    return english.plurals(word) if len(word) > 2 and word[-3:].isalpha() else set()


def with_plurals_as_in(known: Iterable[str], text: str) -> str:
    """In many languages every word of a name can be plural, and not only the last."""
    words = {word for each in known for word in each.split()}

    def as_known(word: str) -> str:
        alike = (each for each in sorted(words) if word in plurals(each) or each in plurals(word))
        return word if word in words else next(alike, word)

    return re.sub(rf"(?:{LETTER})+", lambda found: as_known(found[0]), text)


@lru_cache(maxsize=4096)
def number_in(text: str) -> Fraction | None:
    """ "Two" is "2". Digits alone may be bits or a hash, where "01" is not "1"."""
    if not re.search(r"(?<![\d.,])0\d|\de\d", text.casefold()):
        with suppress(BadInput):
            return next((amount.value for amount in readings(text)), None)
    return None
