"""Finding each pupil's work in a folder of hand-in files, work folders, or both. It only ever reads."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from blockplay.base.errors import BadFile, BadInput
from blockplay.base.places import CLASS_FOLDER, SAVED_WORK, START_NOTEBOOK
from blockplay.base.reading import read_json
from blockplay.base.text import MAX_NAME, counted, isolated, listed, one_line
from blockplay.course.progress.hand_in import MAX_GAMES, game_files, hand_in_from_data
from blockplay.course.progress.saving import FILE_NAME, progress_from_data, read_progress
from blockplay.course.progress.work import Work
from blockplay.play.save_format import AnyGame, match_from_data
from blockplay.play.saved_games import GAMES_FOLDER

MAX_FILES = 100_000
_MOST_NAMED = 10
_CLUTTER = {"__macosx", "thumbs.db", "desktop.ini", "__pycache__", CLASS_FOLDER}


class Pupil(NamedTuple):
    name: str
    """With the end of their file's name after it, where two share one."""
    work: Work
    games_played: int
    games_finished: int


class _Find(NamedTuple):
    path: Path
    home: Path | None
    """The work folder that it lies in."""
    name: str
    work: Work
    games: Sequence[Any]
    """A hand-in file's games, or the paths of a work folder's."""


def collect(folder: Path, games: Mapping[str, AnyGame]) -> tuple[list[Pupil], list[str]]:
    """The pupils in order of name, and a note on each thing that a teacher should know about the files."""
    if not os.path.isdir(folder):  # noqa: PTH112
        reason = "this is a file. Name the folder that holds it" if os.path.lexists(folder) else ""
        raise BadInput(f"{folder}: {reason or 'there is no such folder'}.")
    search = _Search(folder, games)
    return search.pupils(), [one_line(note) for note in search.notes]


class _Search:
    def __init__(self, root: Path, games: Mapping[str, AnyGame]) -> None:
        self._root, self._games = root, games
        self.notes: list[str] = []
        self._strays: list[Path] = []

    def pupils(self) -> list[Pupil]:
        by_pupil: dict[tuple[str, str], list[_Find]] = defaultdict(list)
        for find in self._finds():
            by_pupil[find.work.learner, find.name.casefold()].append(find)
        chosen = [self._newest(finds) for finds in by_pupil.values()]
        chosen.sort(key=lambda find: (find.name.casefold(), find.path))
        self._note_twins(chosen)
        if self._strays:
            self.notes.append(f"Not a pupil's work, so left out: {self._some(self._strays)}.")
        names = Counter(find.name.casefold() for find in chosen)
        return [self._pupil(find, has_namesake=names[find.name.casefold()] > 1) for find in chosen]

    def _finds(self) -> Iterator[_Find]:
        for path, home in self._walk():
            try:
                if find := self._read(path, home):
                    yield find
            except BadFile as error:
                self.notes.append(f"{self._shortened(error, path)} It is left out.")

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
            if (count := count + len(inside)) > MAX_FILES:
                raise BadInput(f"{self._root}: this holds over {MAX_FILES:,} files. Is it the right folder?")
            names = {path.name for path in inside}
            if folder.name == SAVED_WORK or FILE_NAME in names:
                yield folder, home
                inside = [path for path in inside if path.name not in (FILE_NAME, GAMES_FOLDER)]
            elif names & {SAVED_WORK, START_NOTEBOOK}:
                home = folder
                if SAVED_WORK not in names and folder != self._root:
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
            self.notes.append(f"{self._named(folder)}: the folder cannot be opened ({error.strerror}).")
            return []
        return [path for path in paths if path.name[0] != "." and path.name.casefold() not in _CLUTTER]

    def _read(self, path: Path, home: Path | None) -> _Find | None:
        if path.name == SAVED_WORK or os.path.isdir(path):  # noqa: PTH112
            return self._saved_work(path, home)
        if path.suffix.casefold() == ".zip":
            self.notes.append(f"{self._named(path)}: unpack this first, if it holds pupils' work.")
            return None
        data = read_json(path) if ".json" in path.name.casefold() else None
        keys = {key.casefold() for key in data} if isinstance(data, dict) else set()
        if keys & {"kind", "learner", "lessons"}:
            is_hand_in = "games" in keys
            work, games = (
                hand_in_from_data(data, str(path))
                if is_hand_in
                else (progress_from_data(data, str(path)), [])
            )
            return _Find(path, home, work.name or _as_name(path.stem), work, games)
        if home is None:  # A work folder is full of notebooks and the like.
            self._strays.append(path)
        return None

    def _saved_work(self, folder: Path, home: Path | None) -> _Find | None:
        """A pupil who never handed in is known by their folder's name."""
        path = folder / FILE_NAME
        try:
            work = read_progress(path) if os.path.lexists(path) else Work()
        except BadFile as error:
            self.notes.append(f"{self._shortened(error, path)} It is left out.")
            return None
        parts = [part for part in folder.relative_to(self._root).parts if part != SAVED_WORK]
        name = work.name or _as_name("/".join(parts) or self._root.resolve().name)
        return _Find(path, home, name, work, game_files(folder)[:MAX_GAMES])

    def _newest(self, finds: list[_Find]) -> _Find:
        def recency(find: _Find) -> tuple[Any, ...]:
            tries = sum(each.tries for lesson in find.work.answers.values() for each in lesson.values())
            return find.work.saved, tries, len(find.games)

        newest = max(finds, key=recency)
        # It is no news that a work folder holds both its progress and a hand-in file made from that.
        at_home = [find for find in finds if find.home and find.home == newest.home]
        live = next((find for find in at_home if find.path.name == FILE_NAME), None)
        expected = {find.path for find in at_home} if live and len(at_home) == 2 else {newest.path}
        others = [find.path for find in finds if find.path not in expected]
        if others:
            self.notes.append(
                f"{isolated(newest.name)} has {counted(len(others) + 1, 'file')}. "
                f"The newest is marked, {self._named(newest.path)}, and not {self._some(others)}."
            )
        return newest._replace(games=live.games) if live else newest

    def _note_twins(self, finds: list[_Find]) -> None:
        by_name, by_folder = defaultdict(list), defaultdict(list)
        for find in finds:
            by_name[find.name.casefold()].append(find)
            by_folder[find.work.learner].append(find)
        for alike in (alike for alike in by_name.values() if len(alike) > 1):
            self.notes.append(
                f"{len(alike)} pupils are called {isolated(alike[0].name)}, or one used several computers. "
                f"Each is listed: {self._some([find.path for find in alike])}."
            )
        for alike in (alike for alike in by_folder.values() if len(alike) > 1):
            self.notes.append(
                f"The work of {listed([isolated(find.name) for find in alike])} comes from one work folder, "
                "or from copies of it, so they may share answers. Each is listed."
            )

    def _pupil(self, find: _Find, has_namesake: bool) -> Pupil:
        outcomes = []
        for number, game in enumerate(find.games, 1):
            is_file = isinstance(game, Path)
            path, entry = (game, "") if is_file else (find.path, f", game {number}")
            try:
                data = read_json(game) if is_file else game
                outcomes.append(match_from_data(data, f"{path}{entry}", self._games).outcome)
            except BadFile as error:
                self.notes.append(f"{self._shortened(error, path)} That game is not counted.")
        name = f"{find.name} ({find.work.learner[:6]})" if has_namesake else find.name
        return Pupil(name, find.work, len(outcomes), sum(outcome is not None for outcome in outcomes))

    def _named(self, path: Path) -> str:
        return path.relative_to(self._root).as_posix()

    def _shortened(self, error: BadFile, path: Path) -> str:
        return str(error).replace(str(path), self._named(path), 1)

    def _some(self, paths: list[Path]) -> str:
        more = [f"{len(paths) - _MOST_NAMED:,} more"] * (len(paths) > _MOST_NAMED)
        return listed([*map(self._named, paths[:_MOST_NAMED]), *more])


def _as_name(text: str) -> str:
    name = one_line(text)
    return name if len(name) <= 2 * MAX_NAME else f"{name[:MAX_NAME]}…{name[-MAX_NAME:]}"
