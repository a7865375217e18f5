"""All the code in a work folder, whether it has notebooks or not.

Code that is brought in is always written to the code folder, and from there into its notebook if there is
one. An open JupyterLab may save its older notebook over that. The code is then found waiting again.
"""

import os
from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from shutil import rmtree

from blockplay.base.copies import notebook_names
from blockplay.base.errors import BadFile
from blockplay.base.places import START_NOTEBOOK, Workspace
from blockplay.base.reading import read_text
from blockplay.base.writing import write_text
from blockplay.course.progress.cells import CODE_FOLDER, PLAIN_NAME, Cells, additions, code_file
from blockplay.course.progress.own_notebook import OwnNotebook


class OwnCode:
    """As it is at this moment. `notes` tells of what could not be read."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self.notes: list[str] = []
        self._notebooks: dict[str, OwnNotebook] = {}
        self._loose: dict[str, Cells] = defaultdict(dict)
        """What is in the code folder, and in no notebook."""
        for path in (*notebook_files(workspace), *code_files(workspace)):
            try:
                self._read(path)
            except BadFile:
                self.notes.append(f"The code in {path.name} could not be read, and is left out.")

    @property
    def cells(self) -> dict[str, Cells]:
        found = {name: notebook.changed for name, notebook in self._notebooks.items()}
        for name, loose in self._loose.items():
            cells = found.setdefault(name, {})
            cells |= additions(cells, loose.items())
        return {name: dict(sorted(cells.items())) for name, cells in sorted(found.items()) if cells}

    def add(self, offered: Mapping[str, Cells]) -> dict[str, Cells]:
        """Returns what was new. Whatever was waiting goes into its notebook as well."""
        present = self.cells
        added = {
            name: additions(present.get(name, {}), self._changed(name, offered[name])) for name in offered
        }
        for name, cells in added.items():
            for key, code in cells.items():
                write_text(code_file(self._workspace.saved_work, name, key), code)
        for name, notebook in self._notebooks.items():
            due = present.get(name, {}) | added.get(name, {})
            if waiting := additions(notebook.changed, due.items()):
                OwnNotebook(notebook.path).take_in(waiting)
        return {name: cells for name, cells in added.items() if cells}

    def _changed(self, name: str, cells: Cells) -> list[tuple[str, str]]:
        notebook = self._notebooks.get(name)
        return [
            (key, code) for key, code in cells.items() if not (notebook and notebook.is_first_version(code))
        ]

    def _read(self, path: Path) -> None:
        if path.suffix == ".ipynb":
            self._notebooks[path.stem] = _opened(path, read_text(path))
            return
        code, notebook = read_text(path), self._notebooks.get(path.parent.name)
        if not (notebook and notebook.has_taken_in(code)):
            self._loose[path.parent.name][path.stem] = code


@lru_cache(maxsize=16)
def _opened(path: Path, _text: str) -> OwnNotebook:
    """For reading only. After a hand-in they are all looked at with every answer."""
    return OwnNotebook(path)


def settle_code(workspace: Workspace) -> None:
    """Put code that is waiting into its notebooks."""
    if code_files(workspace):
        OwnCode(workspace).add({})


def forget_code(workspace: Workspace, notebook: str) -> None:
    """Or it would be put into a fresh copy of the notebook."""
    rmtree(workspace.saved_work / CODE_FOLDER / notebook, ignore_errors=True)


def notebook_files(workspace: Workspace) -> list[Path]:
    paths = (workspace.saved_work.with_name(name) for name in notebook_names() if name != START_NOTEBOOK)
    return list(filter(os.path.isfile, paths))


def code_files(workspace: Workspace) -> list[Path]:
    paths = sorted((workspace.saved_work / CODE_FOLDER).glob("*/*.py"))
    return [path for path in paths if all(map(PLAIN_NAME.fullmatch, (path.parent.name, path.stem)))]
