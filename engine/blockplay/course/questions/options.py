"""The things that a question offers to pick or to put in order, and knowing one again after an edit."""

import json
import re
import unicodedata
import zlib
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

# Answers of format 1 hold only words, so this record of the kit's wording at that time never changes.
_FORMAT_1_WORDING = Path(__file__).with_name("format_1_wording.json")
# A sign before a digit is part of its number, as in "-1.5", unless it follows a letter.
_TRIMMINGS = re.compile(r"""[\s\u0300-\u036f;!?¡¿_`'"‘’“”]|\*\*|[-–—.,:](?!\d)|(?<=[^\W\d])-""")


class Option(NamedTuple):
    id: str
    text: str
    is_named: bool
    """Whether its file gave the id. That of a plain list's option is only a guess from its place."""
    first_text: str = ""
    """How the kit worded it in format 1."""

    @property
    def identity(self) -> str:
        """What must change for it to count as another option."""
        return (self.first_text or self.id) if self.is_named else self.text


def unnamed(texts: Sequence[str], right: str | None) -> tuple[Option, ...]:
    """A place counts only while the list is as long, and has its right choice in the same place."""
    shape = zlib.crc32(f"{len(texts)} {texts.index(right) if right else ''}".encode()) % 0x10000
    return tuple(Option(f"#{place}-{shape:04x}", text, is_named=False) for place, text in enumerate(texts, 1))


def with_first_wording(options: Sequence[Option], lesson: str, question_id: str) -> tuple[Option, ...]:
    """Tie the options to those that the kit's question had, in its own file or in a teacher's copy."""
    old = _format_1_wording().get(lesson, {}).get(question_id)
    if old is None:
        return tuple(options)
    by_place = unnamed(list(old["choices"].values()), old.get("answer"))
    heirs: dict[Option, Option] = {}
    for (name, text), placed in zip(old["choices"].items(), by_place, strict=True):
        heir = find(options, text, name) or find(options, text, placed.id)
        # One that has kept its wording comes before one that merely stands in its place.
        if heir and (heir not in heirs or _folded(heir.text) == _folded(text)):
            heirs[heir] = heir._replace(id=heir.id if heir.is_named else name, first_text=text)
    return tuple(heirs.get(option, option) for option in options)


def find(options: Sequence[Option], text: str, option_id: str) -> Option | None:
    """The option that was picked, from its wording at the time and the id saved with it, if any."""
    surest_first: list[Callable[[Option], bool]] = [
        lambda each: each.is_named and each.id == option_id,
        lambda each: each.is_named and not option_id and each.first_text == text,
        lambda each: each.text == text,
        lambda each: _folded(each.text) == _folded(text),
        lambda each: each.is_named and _folded(each.id) == _folded("-".join(text.split())),
        lambda each: each.id == option_id or each.first_text == text,
    ]
    for fits in surest_first:
        if len(found := list(filter(fits, options))) == 1:
            return found[0]
    return None


def _folded(text: str) -> str:
    """Without what proofreading changes: capitals, accents, spaces and punctuation."""
    return _TRIMMINGS.sub("", unicodedata.normalize("NFKD", text.casefold())) or text


@cache
def _format_1_wording() -> Any:
    return json.loads(_FORMAT_1_WORDING.read_text(encoding="utf-8"))
