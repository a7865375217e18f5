"""Telling which of two versions of a cell came from the other. Clocks go wrong, so they decide nothing."""

from collections.abc import Container, Iterable, Mapping
from typing import Any, NamedTuple

from blockplay.base.fields import Fields
from blockplay.base.language import _
from blockplay.base.reading import text_from
from blockplay.base.text import quoted
from blockplay.course.progress.cells import PLAIN_NAME, Cells, additions, code_checksum, main_key

KEYS = ("changed_cells", "earlier_cells")
MAX_EARLIER = 2000


class Versions(NamedTuple):
    cells: Mapping[str, Cells] = {}
    earlier: tuple[str, ...] = ()
    """The marks of what these cells held before, oldest first."""

    def followed_by(self, cells: Mapping[str, Cells], more_earlier: Iterable[str] = ()) -> "Versions":
        current = set(_marks(cells))
        known = dict.fromkeys((*self.earlier, *more_earlier, *_marks(self.cells)))
        earlier = tuple(mark for mark in known if mark not in current)
        return Versions({name: each for name, each in cells.items() if each}, earlier[-MAX_EARLIER:])

    def to_data(self) -> dict[str, Any]:
        values = self.cells, " ".join(self.earlier)
        return {key: value for key, value in zip(KEYS, values, strict=True) if value}


def mark_of(notebook: str, key: str, code: str) -> str:
    return code_checksum(f"{notebook} {main_key(key)} {code.strip()}")


def news(
    notebook: str, present: Cells, offered: Cells, ours: Container[str], theirs: Container[str]
) -> Cells:
    """What to write, given the marks that each side has left behind. In doubt both versions are kept."""
    cells = dict(present)
    for key, code in offered.items():
        kin = [each for each in present if main_key(each) == main_key(key)]
        outgrown = [each for each in kin if mark_of(notebook, each, cells[each]) in theirs]
        is_old = kin and mark_of(notebook, key, code) in ours
        new = additions(cells, [(key, code)])
        if new and outgrown and not is_old:
            cells[outgrown[0]] = code
        elif outgrown or not is_old:
            cells |= new
    return {key: code for key, code in cells.items() if code != present.get(key)}


def versions_from_data(data: object, where: str) -> Versions:
    fields = Fields(data, where, None)
    notebooks = fields.table("changed_cells", None)
    found: dict[str, Cells] = {}
    for notebook in notebooks:
        table = notebooks.table(notebook, None)
        cells = found.setdefault(_plain_name(notebooks, notebook), {})
        for key in table:
            as_saved = text_from(table.text(key).encode(errors="backslashreplace"), where)
            cells |= additions(cells, [(_plain_name(table, key), as_saved)])
    earlier = fields.text("earlier_cells", "").split()
    return Versions(found, tuple(mark[:8] for mark in earlier[-MAX_EARLIER:]))


def _marks(cells: Mapping[str, Cells]) -> list[str]:
    return [mark_of(name, key, code) for name in cells for key, code in cells[name].items()]


def _plain_name(table: Fields, typed: str) -> str:
    if not PLAIN_NAME.fullmatch(name := typed.strip().casefold()):
        table.refuse(
            _("{key} should be up to 50 letters, digits, hyphens and underscores.", key=quoted(typed))
        )
    return name
