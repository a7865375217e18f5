"""All the code in a work folder, whether it has notebooks or not.

Code that is brought in is always written to the code folder, and from there into its notebook if there is
one. An open JupyterLab may save its older notebook over that. The code is then found waiting again.
What was last brought in or saved out is remembered, and stands in for a notebook that is lost.
"""

import os
from collections import defaultdict
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from shutil import rmtree

from blockplay.base.copies import fresh_copy, names_handed_out, own_notebooks
from blockplay.base.errors import BadFile, CannotSave
from blockplay.base.language import _
from blockplay.base.originals import original_path
from blockplay.base.places import START_NOTEBOOK, Workspace
from blockplay.base.reading import read_json, read_text
from blockplay.base.writing import rename, write_json, write_text
from blockplay.course.progress.cells import CODE_FOLDER, PLACE, PLAIN_NAME, Cells, additions, code_file
from blockplay.course.progress.own_notebook import OwnNotebook
from blockplay.course.progress.versions import Versions, news, versions_from_data

_LAST_SEEN = "last-seen.json"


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
                self.notes.append(
                    _("{name} could not be read, so its newest code may be left out.", name=path.name)
                )
        self._record, self._last = workspace.saved_work / CODE_FOLDER / _LAST_SEEN, Versions()
        with suppress(BadFile):  # Without it, both versions of a cell are kept.
            self._last = versions_from_data(read_json(self._record), _LAST_SEEN)
        for name in filter(self._is_lost, self._last.cells):
            self._loose[name] = dict(self._last.cells[name])

    @property
    def cells(self) -> dict[str, Cells]:
        found = {name: notebook.changed for name, notebook in self._notebooks.items()}
        for name, loose in self._loose.items():
            cells = found.setdefault(name, {})
            cells |= additions(cells, loose.items())
        return {name: dict(sorted(cells.items())) for name, cells in sorted(found.items()) if cells}

    def remember(self, cells: dict[str, Cells], more_earlier: tuple[str, ...] = ()) -> Versions:
        versions = self._last.followed_by(cells, more_earlier)
        if versions != self._last:
            with suppress(CannotSave):  # A file can still be downloaded, and Progress gives the warning.
                write_json(self._record, versions.to_data())
        return versions

    def add(self, offered: Versions) -> dict[str, Cells]:
        """Returns what was new. Whatever was waiting goes into its notebook as well."""
        for name, cells in offered.cells.items():
            self._put_in_order(name, cells)
        due, added = self.cells, {}
        ours, theirs = set(self._last.followed_by(due).earlier), set(offered.earlier)
        for name, cells in offered.cells.items():
            if new := news(name, due.get(name, {}), self._changed(name, cells), ours, theirs):
                added[name], due[name] = new, due.get(name, {}) | new
            for key, code in new.items():
                write_text(code_file(self._workspace.saved_work, name, key), code)
        outgrown = self.remember(due, offered.earlier).earlier
        for name, notebook in self._notebooks.items():
            if waiting := additions(notebook.changed, due.get(name, {}).items()):
                OwnNotebook(notebook.path).take_in(waiting, outgrown)
        return added

    def renew(self, file_name: str) -> Path | None:
        """A fresh copy of a notebook. It gets the code that the old one, if any, cannot give back."""
        name = file_name.removesuffix(".ipynb")
        self.add(Versions())
        kept = fresh_copy(file_name, self._workspace.folder, own_notebooks(self._workspace))
        if name in self._notebooks:
            rmtree(self._record.with_name(name), ignore_errors=True)
            now = OwnCode(self._workspace)
            now.remember(now.cells | {name: {}})
        settle_code(self._workspace)
        return kept

    def _is_lost(self, name: str) -> bool:
        """The page never had it. JupyterLab hands out a deleted one anew when it starts."""
        if notebook := self._notebooks.get(name):
            return notebook.is_as_handed_out
        return os.path.lexists(original_path(self._workspace.folder, f"{name}.ipynb"))

    def _put_in_order(self, name: str, offered: Cells) -> None:
        """The page shows added cells in the order of their files' names."""
        loose, wanted = self._loose[name], {PLACE.sub("", key): key for key in offered}
        for key in list(loose):
            path = code_file(self._workspace.saved_work, name, key)
            if (new := wanted.get(PLACE.sub("", key), key)) not in loose and path.exists():
                rename(path, path.with_stem(new))
                loose[new] = loose.pop(key)

    def _changed(self, name: str, cells: Cells) -> Cells:
        notebook = self._notebooks.get(name)
        return {
            key: code for key, code in cells.items() if not (notebook and notebook.is_first_version(code))
        }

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
    OwnCode(workspace).add(Versions())


def notebook_files(workspace: Workspace) -> list[Path]:
    folder = workspace.saved_work.parent
    paths = (folder / name for name in names_handed_out(folder) if name != START_NOTEBOOK)
    return list(filter(os.path.isfile, paths))


def code_files(workspace: Workspace) -> list[Path]:
    paths = sorted((workspace.saved_work / CODE_FOLDER).glob("*/*.py"))
    return [path for path in paths if all(map(PLAIN_NAME.fullmatch, (path.parent.name, path.stem)))]
