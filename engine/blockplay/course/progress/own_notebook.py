"""A learner's copy of a notebook: which cells they have changed, and putting code into it."""

import json
from collections.abc import Container, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from blockplay.base.errors import BadFile
from blockplay.base.language import N_, _
from blockplay.base.locks import starts_own_part
from blockplay.base.originals import original_path
from blockplay.base.places import kit_folder
from blockplay.base.reading import read_json
from blockplay.base.translated_copies import in_english
from blockplay.base.writing import write_json
from blockplay.course.progress.cells import (
    PLACE,
    PLAIN_NAME,
    Cells,
    additions,
    cell_key,
    code_checksum,
    main_key,
)
from blockplay.course.progress.versions import mark_of

_BROUGHT_IN = "brought-in-"
_TAKEN_IN = "blockplay_brought_in"
_LABEL = N_("*The next cell came from a file that you brought in.*")


class _Cell(NamedTuple):
    data: dict[str, Any]
    key: str
    """Empty for text."""
    place: tuple[int, int] | None
    """The kit's cell at or above it, and how far below that it is. Only these and added cells have one."""


class OwnNotebook:
    def __init__(self, path: Path) -> None:
        self.path = path
        original = original_path(path.parent, path.name)
        first = _read(original if original.exists() else kit_folder("notebooks") / path.name)
        self._data = _read(path)
        self._first_versions = {_code(cell).strip() for cell in _code_cells(first)}
        self._keys = {cell.get("id"): cell_key(_code(cell)) for cell in _code_cells(first)}
        self._numbers = {cell["id"]: number for number, cell in enumerate(first["cells"]) if "id" in cell}
        self._top = _heading(first)
        self._english = json.dumps(first)
        self.is_as_handed_out: bool = self._in_english() == first

    @property
    def changed(self) -> Cells:
        cells = ((cell.key, _code(cell.data)) for cell in self._cells() if cell.key)
        return additions({}, ((key, code) for key, code in cells if not self.is_first_version(code)))

    def is_first_version(self, code: str) -> bool:
        return code.strip() in {"", *self._first_versions}

    def has_taken_in(self, code: str) -> bool:
        """It stays so if the learner changes that code, but not if an older notebook is saved over this."""
        return code_checksum(code) in str(self._data["metadata"].get(_TAKEN_IN))

    def take_in(self, cells: Cells, outgrown: Container[str]) -> None:
        """Each goes over a first or outgrown version of itself in "Go deeper", or else into a new cell."""
        for key, code in cells.items():
            fresh = {"source": code.splitlines(keepends=True), "outputs": [], "execution_count": None}
            # Above that stand the cells that start the lesson, and a broken one must not come back.
            below = list(self._cells())[_heading(self._in_english()) + 1 :]
            own_part = [cell for cell in below if not cell.place or cell.place > (self._top, 0)]
            kin = [cell for cell in own_part if cell.key and main_key(cell.key) == main_key(key)]
            free = [cell for cell in kin if mark_of(self.path.stem, key, _code(cell.data)) in outgrown]
            free += [cell for cell in kin if cell.key == key and self.is_first_version(_code(cell.data))]
            if free:
                free[0].data.update(fresh)
            else:
                self._insert(key, fresh, _followed(key, kin, own_part))
        before = str(self._data["metadata"].get(_TAKEN_IN, "")).split()
        self._data["metadata"][_TAKEN_IN] = " ".join(sorted({*before, *map(code_checksum, cells.values())}))
        write_json(self.path, self._data)

    def _in_english(self) -> Any:
        return json.loads(in_english(json.dumps(self._data), self._english))

    def _insert(self, key: str, content: dict[str, Any], above: _Cell | None) -> None:
        cells = self._data["cells"]
        place = cells.index(above.data) + 1 if above else _heading(self._in_english()) + 1
        label = {"cell_type": "markdown", "id": f"about-{key}", "metadata": {}, "source": [_(_LABEL)]}
        new = [label, {"cell_type": "code", "id": _BROUGHT_IN + key, "metadata": {}, **content}]
        taken = [cell.get("id") for cell in cells]
        for cell in new:
            while cell["id"] in taken:  # Left from an earlier time, and ids must differ.
                cell["id"] = code_checksum(cell["id"])
        cells[place:place] = new

    def _cells(self) -> Iterator[_Cell]:
        above, below = self._top, 0
        for cell in self._data["cells"]:
            name = str(cell.get("id", ""))
            key = name.removeprefix(_BROUGHT_IN)
            if name in self._numbers:
                if self._numbers[name] > self._top:
                    above, below = self._numbers[name], 0
                yield _Cell(
                    cell, self._keys.get(name, "") if _is_code(cell) else "", (self._numbers[name], 0)
                )
            elif not _is_code(cell):
                yield _Cell(cell, "", None)
            elif name and (key == name or PLACE.match(key)):
                below += 1
                identity = main_key(key) if key != name and PLAIN_NAME.fullmatch(key) else code_checksum(name)
                yield _Cell(cell, f"{above:02}_{below:03}_{identity}", (above, below))
            else:
                yield _Cell(cell, key if PLAIN_NAME.fullmatch(key) else cell_key(_code(cell)), None)


def _followed(key: str, kin: list[_Cell], own_part: list[_Cell]) -> _Cell | None:
    """The cell that a new one comes after: another version, its old neighbour, or the last of all."""
    if not kin and (match := PLACE.match(key)):
        own_part = [cell for cell in own_part if cell.place and cell.place < (int(match[1]), int(match[2]))]
    return next(reversed(kin or own_part), None)


def _heading(notebook: dict[str, Any]) -> int:
    """The number of the cell that opens "Go deeper". In a game it is the one that shows the table."""
    cells = list(enumerate(notebook["cells"]))
    found = [number for number, cell in cells if not _is_code(cell) and starts_own_part(cell)]
    return next(iter(found + [number for number, cell in cells if _is_code(cell)]), len(cells) - 1)


def _read(path: Path) -> dict[str, Any]:
    notebook: dict[str, Any] = read_json(path)
    try:
        notebook["metadata"].get(_TAKEN_IN)
        for cell in notebook["cells"]:
            _is_code(cell), _code(cell)
    except (KeyError, TypeError, AttributeError):
        raise BadFile(_("{path}: this is not a notebook.", path=path)) from None
    return notebook


def _code_cells(notebook: dict[str, Any]) -> list[dict[str, Any]]:
    return [cell for cell in notebook["cells"] if _is_code(cell)]


def _is_code(cell: dict[str, Any]) -> bool:
    return bool(cell["cell_type"] == "code")


def _code(cell: dict[str, Any]) -> str:
    return "".join(cell["source"]).replace("\r\n", "\n")
