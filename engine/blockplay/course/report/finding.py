"""Finding work in a folder of hand-in files, work folders, or both. It only ever reads."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from blockplay.base.errors import BadFile, BadInput
from blockplay.base.places import CLASS_FOLDER, SAVED_WORK, START_NOTEBOOK
from blockplay.base.reading import read_json
from blockplay.base.text import MAX_NAME, one_line
from blockplay.course.progress.hand_in import MAX_GAMES, game_files, hand_in_from_data
from blockplay.course.progress.saving import FILE_NAME, progress_from_data, read_progress
from blockplay.course.progress.work import Work
from blockplay.course.report.notes import FileNotes
from blockplay.play.saved_games import GAMES_FOLDER

MAX_FILES = 100_000
_CLUTTER = {"__macosx", "thumbs.db", "desktop.ini", "__pycache__", CLASS_FOLDER}


class WorkFile(NamedTuple):
    """A progress file or a hand-in file. One pupil may have several."""

    path: Path
    home: Path | None
    """The work folder that it lies in."""
    name: str
    work: Work
    games: Sequence[Any]
    """A hand-in file's games, or the paths of a work folder's."""


class Search:
    """One look through a class's folder. `strays` are the files in it that are nobody's work."""

    def __init__(self, root: Path, notes: FileNotes) -> None:
        if not os.path.lexists(root):
            raise BadInput(f"{root}: there is no such folder.")
        if not os.path.isdir(root):  # noqa: PTH112
            raise BadInput(f"{root}: this is a file. Name the folder that holds it.")
        self._root, self._notes = root, notes
        self.strays: list[Path] = []

    def work_files(self) -> Iterator[WorkFile]:
        for path, home in self._walk():
            is_saved_work = path.name == SAVED_WORK or os.path.isdir(path)  # noqa: PTH112
            try:
                found = self._saved_work(path, home) if is_saved_work else self._lone_file(path, home)
            except BadFile as error:
                self._notes.add_fault(error, path / FILE_NAME if is_saved_work else path, "It is left out.")
                continue
            if found:
                yield found

    def _walk(self) -> Iterator[tuple[Path, Path | None]]:
        """Each file, and each folder of saved work, with the work folder that it lies in."""
        waiting: list[tuple[Path, Path | None]] = [(self._root, None)]
        seen, count = set(), 0
        while waiting:
            folder, home = waiting.pop()
            if (real := os.path.realpath(folder)) in seen:
                continue
            seen.add(real)
            inside = self._inside(folder)
            count += len(inside)
            if count > MAX_FILES:
                raise BadInput(f"{self._root}: this holds over {MAX_FILES:,} files. Is it the right folder?")
            names = {path.name for path in inside}
            if folder.name == SAVED_WORK or FILE_NAME in names:
                yield folder, home
                inside = [path for path in inside if path.name not in (FILE_NAME, GAMES_FOLDER)]
            elif names & {SAVED_WORK, START_NOTEBOOK}:
                home = folder
                if SAVED_WORK not in names and folder != self._root:  # A pupil who has done nothing yet.
                    yield folder / SAVED_WORK, home
            for path in inside:
                if os.path.isdir(path):  # noqa: PTH112
                    waiting.append((path, home))
                else:
                    yield path, home

    def _inside(self, folder: Path) -> list[Path]:
        try:
            paths = sorted(folder.iterdir())
        except OSError as error:
            self._notes.add(f"{self._notes.named(folder)}: the folder cannot be opened ({error.strerror}).")
            return []
        return [path for path in paths if path.name[0] != "." and path.name.casefold() not in _CLUTTER]

    def _lone_file(self, path: Path, home: Path | None) -> WorkFile | None:
        """A file is known by its keys, since mail programs and pupils rename it."""
        if path.suffix.casefold() == ".zip":
            self._notes.add(f"{self._notes.named(path)}: unpack this first, if it holds pupils' work.")
            return None
        data = read_json(path) if ".json" in path.name.casefold() else None
        keys = {key.casefold() for key in data} if isinstance(data, dict) else set()
        if not keys & {"kind", "learner", "lessons"}:
            if home is None:  # A work folder is full of notebooks and the like.
                self.strays.append(path)
            return None
        if "games" in keys:
            work, games = hand_in_from_data(data, str(path))
        else:
            work, games = progress_from_data(data, str(path)), []
        return WorkFile(path=path, home=home, name=work.name or _as_name(path.stem), work=work, games=games)

    def _saved_work(self, folder: Path, home: Path | None) -> WorkFile:
        """A pupil who never handed in is known by their folder's name."""
        path = folder / FILE_NAME
        work = read_progress(path) if os.path.lexists(path) else Work()
        parts = [part for part in folder.relative_to(self._root).parts if part != SAVED_WORK]
        name = work.name or _as_name("/".join(parts) or self._root.resolve().name)
        return WorkFile(path=path, home=home, name=name, work=work, games=game_files(folder)[:MAX_GAMES])


def _as_name(text: str) -> str:
    name = one_line(text)
    return name if len(name) <= 2 * MAX_NAME else f"{name[:MAX_NAME]}…{name[-MAX_NAME:]}"
