"""The pupils who share a browser. Each has a work folder, and the folders stand side by side."""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from blockplay.base.errors import BadFile
from blockplay.base.places import SAVED_WORK, Workspace
from blockplay.base.text import is_same_name
from blockplay.course.progress.saving import FILE_NAME, read_progress


def names_in(root: Path) -> dict[str, str]:
    """From id to name, in order of name. It is empty for work that has none yet."""
    names = {folder.name: _name_in(folder) for folder in root.glob("*") if folder.is_dir()}
    return dict(sorted(names.items(), key=lambda pupil: (not pupil[1], pupil[1].casefold(), pupil[0])))


def others(workspace: Workspace) -> dict[str, str]:
    """Everyone else who has done anything."""
    root = workspace.folder.parent
    pupils = names_in(root).items()
    return {each: name for each, name in pupils if each != workspace.folder.name and has_work(root / each)}


def namesake(workspace: Workspace, name: str) -> str | None:
    """The id of another pupil with this name, whatever its capitals and accents."""
    return next(
        (each for each, known in others(workspace).items() if name and is_same_name(known, name)), None
    )


def beside(workspace: Workspace, pupil: str | None = None) -> Workspace:
    """Another pupil's, or else a new one's."""
    return replace(workspace, folder=workspace.folder.with_name(pupil or os.urandom(4).hex()))


def has_work(folder: Path) -> bool:
    return any(path.is_file() for path in (folder / SAVED_WORK).rglob("[!.]*"))


def _name_in(folder: Path) -> str:
    with suppress(BadFile):
        return read_progress(folder / SAVED_WORK / FILE_NAME).name
    return ""
