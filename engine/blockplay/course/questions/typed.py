"""An answer that was typed in another language than English, and finding that language again."""

from functools import cached_property
from pathlib import Path
from typing import Self

from blockplay.base.language import Language, spoken
from blockplay.base.language_folders import language_folders, po_files, read_language
from blockplay.base.places import Workspace


class Typed(str):
    """It goes wherever an answer's text goes. In another language, the same letters are another answer."""

    __slots__ = ("language", "meaning")
    language: str
    meaning: str
    """How it was understood when it was given: a fraction, or the English of a listed answer.

    A marker who has the language reads the text afresh. One who lacks it goes by this.
    """

    def __new__(cls, text: str, language: str = "", meaning: str = "") -> Self:
        typed = super().__new__(cls, text)
        typed.language, typed.meaning = language, meaning
        return typed

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Typed) and self._parts() == other._parts()

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self._parts())

    def __repr__(self) -> str:
        return f"Typed{self._parts()}"

    def _parts(self) -> tuple[str, str, str]:
        return str(self), self.language, self.meaning


class Languages:
    """Those in which a lesson's answers can be marked. Each is read when it is first needed."""

    def __init__(self, workspace: Workspace | None = None) -> None:
        self._workspace = workspace
        self._read: dict[str, Language] = {}

    def of(self, answer: object) -> Language | None:
        """None for English, and for a language that is not here."""
        if not isinstance(answer, Typed):
            return None
        if answer.language == spoken().code:
            return spoken()
        if answer.language in self._folders and answer.language not in self._read:
            self._read[answer.language] = read_language(answer.language, self._folders[answer.language])
        return self._read.get(answer.language)

    @cached_property
    def _folders(self) -> dict[str, tuple[Path, ...]]:
        """The page knows the name of a language whose words it has not fetched."""
        found = language_folders(self._workspace)
        return {code: folders for code, folders in found.items() if any(map(po_files, folders))}
