"""A learner's copy of a notebook: which cells they have changed, and putting code into it."""

from pathlib import Path
from typing import Any

from blockplay.base.errors import BadFile
from blockplay.base.originals import original_path
from blockplay.base.places import kit_folder
from blockplay.base.reading import read_json
from blockplay.base.writing import write_json
from blockplay.course.progress.cells import PLAIN_NAME, Cells, additions, cell_key, checksum, main_key

_BROUGHT_IN = "brought-in-"
_TAKEN_IN = "blockplay_brought_in"
_LABEL = "*The next cell came from a file that you brought in.*"


class OwnNotebook:
    def __init__(self, path: Path) -> None:
        self.path = path
        original = original_path(path.parent, path.name)
        first = _read(original if original.exists() else kit_folder("notebooks") / path.name)
        self._data = _read(path)
        self._first_versions = {_code(cell).strip() for cell in _code_cells(first)}
        self._keys = {cell.get("id"): cell_key(_code(cell)) for cell in _code_cells(first)}

    @property
    def changed(self) -> Cells:
        cells = [cell for cell in _code_cells(self._data) if not self.is_first_version(_code(cell))]
        return additions({}, ((self._key(cell), _code(cell)) for cell in cells))

    def is_first_version(self, code: str) -> bool:
        return code.strip() in {"", *self._first_versions}

    def has_taken_in(self, code: str) -> bool:
        """It stays so if the learner changes that code, but not if an older notebook is saved over this."""
        return checksum(code) in str(self._data["metadata"].get(_TAKEN_IN))

    def take_in(self, cells: Cells) -> None:
        """Each goes into its own cell if that is untouched, and otherwise into a new one."""
        for key, code in cells.items():
            fresh = {"source": code.splitlines(keepends=True), "outputs": [], "execution_count": None}
            own = next((cell for cell in _code_cells(self._data) if self._key(cell) == key), None)
            if own and self.is_first_version(_code(own)):
                own.update(fresh)
            else:
                self._insert(key, fresh)
        before = str(self._data["metadata"].get(_TAKEN_IN, "")).split()
        self._data["metadata"][_TAKEN_IN] = " ".join(sorted({*before, *map(checksum, cells.values())}))
        write_json(self.path, self._data)

    def _insert(self, key: str, content: dict[str, Any]) -> None:
        cells, code_cells = self._data["cells"], _code_cells(self._data)
        kin = [cell for cell in code_cells if main_key(self._key(cell)) == main_key(key)] or code_cells
        place = cells.index(kin[-1]) + 1 if kin else len(cells)
        label = {"cell_type": "markdown", "id": f"about-{key}", "metadata": {}, "source": [_LABEL]}
        new = [label, {"cell_type": "code", "id": _BROUGHT_IN + key, "metadata": {}, **content}]
        taken = [cell.get("id") for cell in cells]
        for cell in new:
            while cell["id"] in taken:  # Left from an earlier time, and ids must differ.
                cell["id"] = checksum(cell["id"])
        cells[place:place] = new

    def _key(self, cell: dict[str, Any]) -> str:
        name = str(cell.get("id", ""))
        key = self._keys.get(name) or name.removeprefix(_BROUGHT_IN)
        return key if PLAIN_NAME.fullmatch(key) else cell_key(_code(cell))


def _read(path: Path) -> dict[str, Any]:
    notebook: dict[str, Any] = read_json(path)
    try:
        notebook["metadata"].get(_TAKEN_IN)
        for cell in _code_cells(notebook):
            _code(cell)
    except (KeyError, TypeError, AttributeError):
        raise BadFile(f"{path}: this is not a notebook.") from None
    return notebook


def _code_cells(notebook: dict[str, Any]) -> list[dict[str, Any]]:
    return [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]


def _code(cell: dict[str, Any]) -> str:
    return "".join(cell["source"]).replace("\r\n", "\n")
