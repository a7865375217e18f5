"""A task that stands in for a lab on a worksheet: a table to read or to fill in."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from blockplay.base.language import _
from blockplay.toolkit.markup import Markup, tag


class Blank(NamedTuple):
    """A cell for the pupil to fill. Only the answer key shows what belongs there."""

    answer: str | int


Cell: TypeAlias = str | int | Blank


class Task(NamedTuple):
    instruction: str
    headings: Sequence[str | int]
    rows: Sequence[Sequence[Cell]]
    picture: Markup | None = None

    @property
    def has_blanks(self) -> bool:
        return any(isinstance(cell, Blank) for row in self.rows for cell in row)


def yes_or_no(is_so: bool) -> Blank:
    return Blank(_("yes") if is_so else _("no"))


def capital_yes_or_no(is_so: bool) -> Blank:
    return Blank(_("Yes") if is_so else _("No"))


def code(text: str) -> Markup:
    return tag("code", text)
