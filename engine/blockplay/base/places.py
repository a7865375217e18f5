"""Where things are: the kit's own files, a learner's work, and a teacher's replacements."""

import os
from pathlib import Path

from blockplay.base.errors import BadInput, CannotOpen

START_NOTEBOOK = "00-start.ipynb"
SAVED_WORK = "my-work"
CLASS_FOLDER = "blockplay-class"
CLASS_VARIABLE = "BLOCKPLAY_CLASS"
WORK_VARIABLE = "BLOCKPLAY_WORK"

_PACKAGE = Path(__file__).resolve().parent.parent


def kit_folder(name: str) -> Path:
    """The kit's `notebooks` or `lessons`: inside the package when installed, at the top of a clone."""
    installed = _PACKAGE / name
    return installed if installed.is_dir() else _PACKAGE.parent.parent / name


def work_folder() -> Path:
    """The folder with this learner's notebooks. A kernel starts in it, or somewhere below it."""
    if named := os.environ.get(WORK_VARIABLE):
        return Path(named)
    return next((folder for folder in _upward() if os.path.isfile(folder / START_NOTEBOOK)), Path.cwd())  # noqa: PTH113


def saved_work() -> Path:
    """Where answers and games are saved as they happen."""
    return work_folder() / SAVED_WORK


def class_folder() -> Path | None:
    """The teacher's folder: the one named in the environment, or else the nearest one, or that at home."""
    if named := os.environ.get(CLASS_VARIABLE):
        if not Path(named).is_dir():
            raise BadInput(f"{CLASS_VARIABLE} names {named}, and there is no such folder.")
        return Path(named).resolve()
    candidates = (folder / CLASS_FOLDER for folder in [*_upward(), Path.home()])
    # Unlike Path.is_dir, this passes over a folder that we may not look into.
    return next(filter(os.path.isdir, candidates), None)


def class_file(*parts: str) -> Path | None:
    """The teacher's replacement for one of the kit's files, if there is one.

    Letter case is ignored, and so is the ".txt" that Notepad adds.
    """
    path = class_folder()
    for part in parts:
        if path is None or not path.is_dir():
            return None
        names = (part.casefold(), f"{part.casefold()}.txt")
        try:
            path = min((child for child in path.iterdir() if child.name.casefold() in names), default=None)
        except OSError as error:
            raise CannotOpen(f"{path}: the folder cannot be opened ({error.strerror}).") from None
    return path


def _upward() -> list[Path]:
    try:
        return [Path.cwd(), *Path.cwd().parents]
    except FileNotFoundError:
        raise BadInput("The current folder has been deleted. Start again from another.") from None
