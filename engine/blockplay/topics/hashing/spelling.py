"""The texts that a learner hashes: how long they may be, and the differences that the eye misses."""

import unicodedata
from typing import NamedTuple

from blockplay.base.language import ENGLISH, ngettext, pgettext, spoken

MAX_MESSAGE_BYTES = 100_000
MAX_SHORT_BYTES = 200
"""For the experiments that draw every byte of a message, or hash it thousands of times."""


def is_mark(character: str) -> bool:
    """Is this an accent, or some other mark that sits on the character before it?"""
    return unicodedata.category(character).startswith("M") and not is_invisible(character)


def is_invisible(character: str) -> bool:
    """Does this character leave no ink, though it is hashed like any other?"""
    return (
        character.isspace()
        or unicodedata.category(character) in ("Cc", "Cf")
        or unicodedata.name(character, "").startswith("VARIATION SELECTOR")
    )


def character_name(character: str) -> str:
    """Unicode names its characters in English alone, so another language gets their numbers."""
    everyday = {
        " ": pgettext("character", "space"),
        "\n": pgettext("character", "new line"),
        "\r": pgettext("character", "carriage return"),
        "\t": pgettext("character", "tab"),
    }
    if character in everyday:
        return everyday[character]
    if spoken() is not ENGLISH:
        return f"U+{ord(character):04X}"
    return unicodedata.name(character, "control character").lower()  # Not translated: it is for English.


def in_bytes(size: int) -> str:
    return ngettext("{count:,} byte", "{count:,} bytes", size)


class Spellings(NamedTuple):
    """Two ways to write one accented letter. They look alike, and their bytes differ."""

    joined: str
    apart: str


def two_spellings(text: str) -> Spellings | None:
    """Both spellings of the first letter in this text that has two."""
    for character in dict.fromkeys(unicodedata.normalize("NFC", text)):
        apart = unicodedata.normalize("NFD", character)
        if len(apart) > 1 and all(map(is_mark, apart[1:])):
            return Spellings(joined=character, apart=apart)
    return None
