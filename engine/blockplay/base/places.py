"""Where things are: the kit's own files, a learner's work, and a teacher's replacements."""

import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from blockplay.base.errors import BadInput, CannotOpen, CannotSave

START_NOTEBOOK = "00-start.ipynb"
SAVED_WORK = "my-work"
CLASS_FOLDER = "blockplay-class"
CLASS_VARIABLE = "BLOCKPLAY_CLASS"
WORK_VARIABLE = "BLOCKPLAY_WORK"

_PACKAGE = Path(__file__).resolve().parent.parent
_first_seen: dict[Path, os.stat_result] = {}


def kit_folder(name: str) -> Path:
    """The kit's `notebooks` or `lessons`: inside the package when installed, at the top of a clone."""
    installed = _PACKAGE / name
    return installed if installed.is_dir() else _PACKAGE.parent.parent / name


@dataclass(frozen=True)
class Workspace:
    """Whose work is open, and in whose class. It is found at the edge, and goes down as an argument."""

    folder: Path
    """The one with this learner's notebooks."""
    named_class: Path | None = None
    """The teacher's folder, if someone has said where it is."""
    likely_classes: tuple[Path, ...] = ()
    """Where to look for it otherwise, in order. A teacher may make it while a lesson runs."""

    @staticmethod
    def find() -> "Workspace":
        """That of this process. A kernel starts in the work folder, or somewhere below it."""
        work, named = os.environ.get(WORK_VARIABLE), os.environ.get(CLASS_VARIABLE)
        folder = Path(work) if work else _nearest_work_folder()
        if named:
            return Workspace(folder, named_class=Path(os.path.realpath(named)))
        return Workspace(
            folder, likely_classes=tuple(each / CLASS_FOLDER for each in [*_upward(), Path.home()])
        )

    @property
    def saved_work(self) -> Path:
        """Where answers and games are saved as they happen."""
        return (self._whereabouts() or self.folder) / SAVED_WORK

    def present_folder(self) -> Path:
        """The work folder, to save in. Making a moved one again would hide the work from its owner."""
        if folder := self._whereabouts():
            return folder
        raise CannotSave(f"Could not save in {self.folder} (it has been moved, renamed or deleted).")

    def _whereabouts(self) -> Path | None:
        """A kernel's current folder moves with the work folder, and so shows where that went."""
        with suppress(OSError, ValueError):
            _first_seen.setdefault(self.folder, self.folder.stat())
        known = _first_seen.get(self.folder)
        if known is None or _is_at(self.folder, known):
            return self.folder
        with suppress(BadInput):
            if moved := next((each for each in _upward() if _is_at(each, known)), None):
                return moved
        return self.folder if os.path.isdir(self.folder) else None  # noqa: PTH112

    def class_folder(self) -> Path | None:
        if self.named_class and not self.named_class.is_dir():
            raise BadInput(f"{CLASS_VARIABLE} names {self.named_class}, and there is no such folder.")
        # Unlike Path.is_dir, this passes over a folder that we may not look into.
        return self.named_class or next(filter(os.path.isdir, self.likely_classes), None)

    def class_file(self, *parts: str) -> Path | None:
        """The teacher's replacement for one of the kit's files, if there is one.

        Letter case is ignored, and so is the ".txt" that Notepad adds.
        """
        path = self.class_folder()
        for part in parts:
            if path is None or not path.is_dir():
                return None
            names = (part.casefold(), f"{part.casefold()}.txt")
            try:
                path = min(
                    (child for child in path.iterdir() if child.name.casefold() in names), default=None
                )
            except OSError as error:
                raise CannotOpen(f"{path}: the folder cannot be opened ({error.strerror}).") from None
        return path


def _is_at(path: Path, folder: os.stat_result) -> bool:
    try:
        return os.path.samestat(path.stat(), folder)
    except OSError:
        return False


def _nearest_work_folder() -> Path:
    folders = _upward()
    return next((each for each in folders if os.path.isfile(each / START_NOTEBOOK)), folders[0])  # noqa: PTH113


def _upward() -> list[Path]:
    try:
        return [Path.cwd(), *Path.cwd().parents]
    except FileNotFoundError:
        raise BadInput("The current folder has been deleted. Start again from another.") from None
