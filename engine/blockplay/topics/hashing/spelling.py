"""The texts that a learner hashes: how long they may be, and the differences that the eye misses."""

import unicodedata
from typing import NamedTuple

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
    everyday = {"\n": "new line", "\r": "carriage return", "\t": "tab"}
    return everyday.get(character) or unicodedata.name(character, "control character").lower()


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
