"""Who is in a class: which files are one pupil's, and which of those counts."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from blockplay.base.errors import BadFile
from blockplay.base.reading import read_json
from blockplay.base.text import counted, isolated, listed
from blockplay.course.progress.saving import FILE_NAME
from blockplay.course.progress.work import Work
from blockplay.course.report.finding import Search, WorkFile
from blockplay.course.report.notes import FileNotes
from blockplay.play.save_format import AnyGame, AnyMatch, match_from_data


class Pupil(NamedTuple):
    name: str
    """With the end of their file's name after it, where two share one."""
    work: Work
    games_played: int
    games_finished: int


def pupils_in(folder: Path, games: Mapping[str, AnyGame]) -> tuple[list[Pupil], list[str]]:
    """The pupils in order of name, and a note on each thing that a teacher should know about the files."""
    notes = FileNotes(folder)
    search = Search(folder, notes)
    by_pupil = _grouped(search.work_files(), lambda file: (file.work.learner, file.name.casefold()))
    chosen = [_newest(files, notes) for files in by_pupil]
    chosen.sort(key=lambda file: (file.name.casefold(), file.path))
    _note_twins(chosen, notes)
    if search.strays:
        notes.add(f"Not a pupil's work, so left out: {notes.some(search.strays)}.")
    bearers = Counter(file.name.casefold() for file in chosen)
    pupils = []
    for file in chosen:
        name = f"{file.name} ({file.work.learner[:6]})" if bearers[file.name.casefold()] > 1 else file.name
        are_finished = [match.outcome is not None for match in _replayed(file, games, notes)]
        pupils.append(
            Pupil(name, file.work, games_played=len(are_finished), games_finished=sum(are_finished))
        )
    return pupils, notes.lines


def _grouped(files: Iterable[WorkFile], key: Callable[[WorkFile], Hashable]) -> list[list[WorkFile]]:
    groups = defaultdict(list)
    for file in files:
        groups[key(file)].append(file)
    return list(groups.values())


def _newest(files: list[WorkFile], notes: FileNotes) -> WorkFile:
    newest = max(files, key=_recency)
    # It is no news that a work folder holds both its progress and a hand-in file made from that.
    at_home = [file for file in files if file.home and file.home == newest.home]
    progress = next((file for file in at_home if file.path.name == FILE_NAME), None)
    expected = {file.path for file in at_home} if progress and len(at_home) == 2 else {newest.path}
    if others := [file.path for file in files if file.path not in expected]:
        notes.add(
            f"{isolated(newest.name)} has {counted(len(others) + 1, 'file')}. "
            f"The newest is marked, {notes.named(newest.path)}, and not {notes.some(others)}."
        )
    return newest._replace(games=progress.games) if progress else newest


def _recency(file: WorkFile) -> tuple[datetime, int, int]:
    """Of two files from the same second, the later holds more."""
    tries = sum(len(tries) for lesson in file.work.answers.values() for tries in lesson.values())
    return file.work.saved, tries, len(file.games)


def _note_twins(files: list[WorkFile], notes: FileNotes) -> None:
    for alike in _grouped(files, lambda file: file.name.casefold()):
        if len(alike) > 1:
            notes.add(
                f"{len(alike)} pupils are called {isolated(alike[0].name)}, or one used several computers. "
                f"Each is listed: {notes.some([file.path for file in alike])}."
            )
    for alike in _grouped(files, lambda file: file.work.learner):
        if len(alike) > 1:
            notes.add(
                f"The work of {listed([isolated(file.name) for file in alike])} comes from one work folder, "
                "or from copies of it, so they may share answers. Each is listed."
            )


def _replayed(file: WorkFile, games: Mapping[str, AnyGame], notes: FileNotes) -> Iterator[AnyMatch]:
    for number, game in enumerate(file.games, 1):
        try:
            if isinstance(game, Path):
                yield match_from_data(read_json(game), str(game), games)
            else:
                yield match_from_data(game, f"{file.path}, game {number}", games)
        except BadFile as error:
            notes.add_fault(error, game if isinstance(game, Path) else file.path, "That game is not counted.")
