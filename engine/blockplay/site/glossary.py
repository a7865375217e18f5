"""What the lessons' bold words mean. The meanings stand in the glossary of lessons/README.md."""

import re
from functools import cache
from typing import NamedTuple

from blockplay.base.places import kit_folder
from blockplay.base.reading import read_text

_ROW = re.compile(r"^\| (.+?) \| (\d+) \| (.+) \|$", re.MULTILINE)


class Entry(NamedTuple):
    word: str
    lesson: int
    meaning: str


def meaning_of(bold: str, lesson: int) -> str | None:
    """A word with two senses has two rows, and the later one holds from its lesson on."""
    senses = [entry for entry in _entries() if bold in _forms(entry.word)]
    met = [entry for entry in senses if entry.lesson <= lesson] or senses[:1]
    return met[-1].meaning if met else None


def _forms(word: str) -> set[str]:
    """A plural counts only in small letters: "rounds" is a term, and "Rounds" is a button."""
    small = word.lower()
    return {word, small, f"{small}s", f"{small}es"}


@cache
def _entries() -> list[Entry]:
    glossary = read_text(kit_folder("lessons") / "README.md").partition("## Glossary")[2]
    return sorted(Entry(word, int(lesson), meaning) for word, lesson, meaning in _ROW.findall(glossary))
