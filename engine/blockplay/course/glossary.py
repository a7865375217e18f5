"""What the lessons' words mean. The meanings stand in the glossary's notebook."""

import re
from typing import NamedTuple

from blockplay.base.language import cache_by_language
from blockplay.base.places import GLOSSARY, kit_folder
from blockplay.base.prose import translated
from blockplay.base.reading import read_json
from blockplay.base.text import without_accents

_ROW = re.compile(r"^\| ([^|,]+)(?:, ([^|]+))? \| \d+ \| (.+) \|$", re.MULTILINE)


class Entry(NamedTuple):
    word: str
    where: str
    """For a word that has an everyday sense too: "Top, of a card"."""
    meaning: str

    @property
    def pattern(self) -> str:
        """A plural counts only as a sentence would have it: "rounds" is a term, and "Rounds" is a button."""
        word = without_accents(self.word)
        small = word if word.isupper() else word[0].lower() + word[1:]
        return "|".join([re.escape(word), " ".join(f"{re.escape(each)}(?:e?s)?" for each in small.split())])


def meaning_of(bold: str) -> str | None:
    senses = [entry for entry in _entries() if re.fullmatch(entry.pattern, without_accents(bold))]
    return min(senses, key=lambda entry: entry.where).meaning if senses else None


def entries_in(text: str) -> list[Entry]:
    """Those whose word is in the text, and could not be meant in an everyday sense."""
    plain = without_accents(text)
    return [each for each in _entries() if not each.where and re.search(rf"\b(?:{each.pattern})\b", plain)]


@cache_by_language(10)
def _entries() -> list[Entry]:
    cells = read_json(kit_folder("notebooks") / f"{GLOSSARY}.ipynb")["cells"]
    return [Entry(*row) for cell in cells for row in _ROW.findall(translated("".join(cell["source"])))]
