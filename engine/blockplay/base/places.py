"""Where things are: the kit's own files, a learner's work, and a teacher's replacements."""

import os
import sys
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from blockplay.base.arguments import with_home
from blockplay.base.class_folder import ClassFolder, class_folders_in
from blockplay.base.class_names import CLASS_FOLDER as CLASS_FOLDER
from blockplay.base.class_names import START_NOTEBOOK as START_NOTEBOOK
from blockplay.base.class_names import is_class_folder
from blockplay.base.errors import BadInput, CannotOpen, CannotSave
from blockplay.base.language import _

GAME_PREFIX = "play-"
GLOSSARY = "glossary"
READINGS = ("weekend", GLOSSARY)
"""The notebooks that are only to read."""
SAVED_WORK = "my-work"
USUAL_WORK = "~/blockplay-work"
USUAL_TEACHING = "~/blockplay-teaching"
CLASS_VARIABLE = "BLOCKPLAY_CLASS"
WORK_VARIABLE = "BLOCKPLAY_WORK"
IS_THE_PAGE = sys.platform == "emscripten"

_PACKAGE = Path(__file__).resolve().parent.parent
_first_seen: dict[Path, os.stat_result] = {}


def worded(in_jupyter: str, *, on_the_page: str) -> str:
    """For the few sentences that cannot be right in both. The page has no notebooks, toolbar or folders."""
    return on_the_page if IS_THE_PAGE else in_jupyter


def kit_folder(name: str) -> Path:
    """The kit's `notebooks` or `lessons`: inside the package when installed, at the top of a clone."""
    installed = _PACKAGE / name
    return installed if installed.is_dir() else _PACKAGE.parent.parent / name


def game_notebooks() -> dict[str, Path]:
    """The kit's own copies, by their games' names."""
    paths = sorted(kit_folder("notebooks").glob(f"{GAME_PREFIX}*.ipynb"))
    return {path.stem.removeprefix(GAME_PREFIX): path for path in paths}


def reading_notebooks() -> list[Path]:
    return [kit_folder("notebooks") / f"{name}.ipynb" for name in READINGS]


@cache
def class_files() -> dict[str, Path]:
    """Each file that a class folder can hold, and the kit's file that it replaces."""
    equipment = {path.name: path for path in sorted(_PACKAGE.glob("*/*.toml"))}
    lessons = sorted(kit_folder("lessons").glob("[0-9]*-*/questions.toml"))
    return equipment | {f"{path.parent.name}/{path.name}": path for path in lessons}


@dataclass(frozen=True)
class Workspace:
    """Whose work is open, and in whose class. It is found at the edge, and goes down as an argument."""

    folder: Path
    """The one with this learner's notebooks."""
    named_class: Path | None = None
    """The teacher's folder, if someone has said where it is."""
    likely_classes: tuple[Path, ...] = ()
    """Where to look for it otherwise, in order. A teacher may make it while a lesson runs."""
    other_places: tuple[Path, ...] = field(default=(), compare=False)
    """Where a teacher may leave a file by mistake. What lies there is named, and never used."""

    @staticmethod
    def find() -> "Workspace":
        """That of this process. A kernel starts in the work folder, or somewhere below it."""
        work, named = path_in(WORK_VARIABLE), path_in(CLASS_VARIABLE)
        folder = work or _nearest_work_folder()
        home = _expanded("~")
        others = [home, _expanded(USUAL_WORK), _expanded(USUAL_TEACHING), kit_folder("lessons").parent]
        if folder.name == "notebooks":  # In a teaching folder.
            others.append(folder.parent)
        with suppress(OSError):
            others.append(Path.cwd())
        if named:
            return Workspace(folder, named_class=Path(os.path.realpath(named)), other_places=tuple(others))
        likely = tuple(each / CLASS_FOLDER for each in [*_upward(), home])
        return Workspace(folder, likely_classes=likely, other_places=tuple(others))

    def served_from(self, root: Path) -> "Workspace":
        """As JupyterLab's kernels will have it: a class folder in the folder on show comes first."""
        return replace(self, folder=root, likely_classes=(root / CLASS_FOLDER, *self.likely_classes))

    @property
    def saved_work(self) -> Path:
        """Where answers and games are saved as they happen."""
        return (self._whereabouts() or self.folder) / SAVED_WORK

    def present_folder(self) -> Path:
        """The work folder, to save in. Making a moved one again would hide the work from its owner."""
        if folder := self._whereabouts():
            return folder
        raise CannotSave(
            _("Could not save in {folder} (it has been moved, renamed or deleted).", folder=self.folder)
        )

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
            raise BadInput(
                _(
                    "{variable} names {folder}, and there is no such folder.",
                    variable=CLASS_VARIABLE,
                    folder=self.named_class,
                )
            )
        if self.named_class:
            return self.named_class
        folders = self._class_folders()
        if len(folders) > 1 and _is_untouched(folders[0]):
            return next(filter(_is_edited, folders), folders[0])
        return folders[0] if folders else None

    def _class_folders(self) -> list[Path]:
        """Those with the right name, and then such as "blockplay-class (1)"."""
        likely = dict.fromkeys(self.likely_classes)
        alike = (each for path in likely for each in class_folders_in(path.parent) if each != path)
        # Unlike Path.is_dir, this passes over a folder that we may not look into.
        return list(filter(os.path.isdir, [*likely, *(each for each in alike if is_class_folder(each.name))]))

    def class_file(self, *parts: str) -> Path | None:
        """The teacher's replacement for one of the kit's files, if there is one."""
        folder = self.class_folder()
        file = ClassFolder(folder, class_files()).chosen("/".join(parts)) if folder else None
        return file.path if file else None


def _is_untouched(folder: Path) -> bool:
    """Whether it holds copies of the kit's files, and no change to any."""
    try:
        files = ClassFolder(folder, class_files()).usable
    except CannotOpen:
        return False
    return bool(files) and not any(file.is_edited for file in files)


def _is_edited(folder: Path) -> bool:
    try:
        return any(file.is_edited for file in ClassFolder(folder, class_files()).usable)
    except CannotOpen:
        return False


def path_in(variable: str) -> Path | None:
    # Windows' "set" keeps quotation marks and a space at the end.
    value = os.environ.get(variable, "").strip().strip('"')
    return _expanded(value) if value else None


def _expanded(path: str) -> Path:
    return Path(with_home(path))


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
        raise BadInput(_("The current folder has been deleted. Start again from another.")) from None
