"""Finding the work among a class's files, and accounting for every other file."""

import json
import os
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from blockplay.base.class_names import OWN
from blockplay.base.copies import notebook_names
from blockplay.base.drafts import DRAFT
from blockplay.base.errors import BadFile, BadInput
from blockplay.base.language import _
from blockplay.base.originals import KIT_SETTINGS
from blockplay.base.places import CLASS_FOLDER, SAVED_WORK, START_NOTEBOOK
from blockplay.base.text import one_line
from blockplay.course.progress import own_pace
from blockplay.course.progress.cells import CODE_FOLDER
from blockplay.course.progress.hand_in import FOLDER as HAND_IN_FOLDER
from blockplay.course.progress.hand_in import hand_in_from_data
from blockplay.course.progress.saving import FILE_NAME, progress_from_data
from blockplay.course.progress.work import Work
from blockplay.course.report.contents import content_to_parse, recognised
from blockplay.course.report.games_played import Played, Replayer, together
from blockplay.course.report.names import as_name, hint_from, name_from
from blockplay.course.report.walking import (
    LIVE_FOLDER,
    PUPILS_FOLDER,
    REMOVED_FOLDER,
    Fault,
    File,
    Place,
    Unopened,
    shown,
    walk,
)
from blockplay.play.in_hand import IN_HAND_FOLDER
from blockplay.play.save_format import AnyGame
from blockplay.play.saved_games import GAMES_FOLDER

MAX_ZIPPED_WORK_BYTES = 30_000_000
"""Answers and code stay in memory, and a small ZIP could hold any amount of them."""
_NOTE_BYTES = 200

_CLUTTER = re.compile(r"\.ds_store|thumbs\.db|desktop\.ini|\._.*|\.progress\.lock", re.IGNORECASE)
# What `blockplay class` keeps beside its register.
_KEPT_FOR_A_CLASS = re.compile(rf"\.class\.lock|{re.escape(REMOVED_FOLDER)}/|{re.escape(LIVE_FOLDER)}/")


class WorkFile(NamedTuple):
    """A progress file or a hand-in file. One pupil may have several."""

    place: Place
    work: Work
    games: list[Played]
    is_progress: bool
    home: Place | None = None
    """The work folder that it lies in."""
    name: str = ""
    """The one inside it, or else one from its place."""
    hint: str = ""
    """What its place says of whose it is."""
    seat: Place | None = None
    """Its pupil's own folder, in a class whose teacher has said who is who."""


class Found(NamedTuple):
    files: list[WorkFile]
    faults: list[str]
    strays: list[str]
    is_a_class: bool
    """Whether the root is a folder that `blockplay class` keeps."""


def find_work(root: Path, games: Mapping[str, AnyGame], class_list: Path | None = None) -> Found:
    search = _Search(root, games)
    known = class_list and os.path.realpath(class_list)
    for met in walk(root):
        if not (known and os.path.realpath(root.joinpath(*met.place)) == known):
            search.take(met)
    return search.found()


class _Search:
    def __init__(self, root: Path, games: Mapping[str, AnyGame]) -> None:
        self._root, self._replayer = root, Replayer(games)
        self._files: list[WorkFile] = []
        self._games: dict[Place, list[tuple[Place, Played]]] = defaultdict(list)
        """By the folder of saved work that they lie in."""
        self._faults: list[str] = []
        self._unread: list[Place] = []
        self._strays: list[Place] = []
        self._homes: set[Place] = set()
        self._classes: set[Place] = set()
        self._zipped_work_bytes = 0

    def take(self, met: File | Unopened | Fault) -> None:
        place = met.place
        if (home := _above_saved_work(place)) is not None:
            self._homes.add(home)
        if place and DRAFT.fullmatch(place[-1]):  # In a running class, it may be gone before it is read.
            return
        if isinstance(met, Fault):
            self._leave_out(place, met.error)
        elif isinstance(met, Unopened):
            if place[-1] == KIT_SETTINGS:
                self._homes.add(place[:-1])
            elif not met.is_clutter:
                self._strays.append((*place, ""))
        elif not _is_code(place):
            try:
                self._read(met)
            except BadFile as error:
                self._leave_out(place, error)

    def found(self) -> Found:
        files = [self._placed(file) for file in self._files]
        files += map(self._placed, self._unsigned_folders())
        self._give_out_games(files)
        notebooks = set(notebook_names())
        is_a_class = () in self._classes and self._root.is_dir()
        strays = [
            place
            for place in self._strays
            if not (place[:-1] in self._homes and re.sub(r"-old(-\d+)?\.", ".", place[-1]) in notebooks)
            and not (place[:-1] in self._homes and re.fullmatch(rf"{OWN}.+\.ipynb", place[-1]))
            and place[-2:] != (SAVED_WORK, own_pace.FILE_NAME)
            and not self._is_kept_for_a_class(place)
            and not (is_a_class and place == (CLASS_FOLDER, ""))
        ]
        return Found(files, self._faults, strays=list(map(shown, sorted(strays))), is_a_class=is_a_class)

    def _is_kept_for_a_class(self, place: Place) -> bool:
        """A folder's place ends in an empty name."""
        end = -1 if place[-1] else -2
        return place[:end] in self._classes and bool(_KEPT_FOR_A_CLASS.fullmatch("/".join(place[end:])))

    def _read(self, file: File) -> None:
        place, where = file.place, shown(file.place)
        content = content_to_parse(file)
        self._count(file, len(content or b""))
        kind, data = recognised(file, content)
        if kind == "progress":
            self._files.append(WorkFile(place, progress_from_data(data, where), [], is_progress=True))
        elif kind == "hand-in":
            work, games, _rest = hand_in_from_data(data, where)
            played = [
                self._replayed(game, _("{where}, game {number}", where=where, number=number))
                for number, game in enumerate(games, 1)
            ]
            self._files.append(WorkFile(place, work, list(filter(None, played)), is_progress=False))
            if not all(played):
                self._count(file, played.count(None) * _NOTE_BYTES)
            elif played:
                self._count(file, len(json.dumps(data | {"games": None})) - file.size)
        elif kind == "class":
            self._classes.add(place[:-1])
        elif kind == "game" and _is_among_games(place):
            if game := self._replayed(data, where):
                self._games[place[:-2]].append((place, game))
                self._count(file, -file.size)
        elif not (_CLUTTER.fullmatch(place[-1]) or _is_kept_by_the_kit(place)):
            self._strays.append(place)

    def _count(self, file: File, size: int) -> None:
        """A file counts before it is parsed. Its games come off again once they prove sound."""
        if file.is_zipped:
            self._zipped_work_bytes += size
            if self._zipped_work_bytes > MAX_ZIPPED_WORK_BYTES:
                raise BadInput(
                    _(
                        "{folder}: the zipped work here passes the limit of {most} MB, at {file}. "
                        "Mark fewer pupils at a time.",
                        folder=self._root,
                        most=MAX_ZIPPED_WORK_BYTES // 1000000,
                        file=one_line(shown(file.place)),
                    )
                )

    def _replayed(self, game: object, where: str) -> Played | None:
        try:
            return self._replayer.played(game, where)
        except BadFile as error:
            self._faults.append(_("{reason} That game is not counted.", reason=error))
            return None

    def _leave_out(self, place: Place, error: BadFile) -> None:
        self._faults.append(_("{reason} It is left out.", reason=error))
        if not _is_among_games(place):
            self._unread.append(place)

    def _placed(self, file: WorkFile) -> WorkFile:
        place = file.place
        home = _above_saved_work(place)
        if place[-2:-1] == (HAND_IN_FOLDER,) and place[:-2] in self._homes:
            home = place[:-2]
        name = file.work.name or name_from(place) or as_name(self._root.resolve().name)
        seats = (place[: at + 2] for at, part in enumerate(place[:-2]) if part == PUPILS_FOLDER)
        seat = next((each for each in seats if each[:-2] in self._classes), None)
        return file._replace(home=home, name=name, hint=hint_from(place), seat=seat)

    def _unsigned_folders(self) -> Iterator[WorkFile]:
        """The work folders of pupils who have only played, or have done nothing yet."""
        handed_out = {place[:-1] for place in self._strays if place[1:] and place[-1] == START_NOTEBOOK}
        played_in = {folder[:-1] for folder in self._games if _above_saved_work((*folder, "")) == folder[:-1]}
        unused = (handed_out & self._homes) | played_in
        depths = {len(home) for home in unused}
        for place in [*self._unread, *(file.place for file in self._files)]:
            # A class's folder may be somebody's work folder too.
            unused -= {place[:depth] for depth in depths if depth or place[0].casefold() == SAVED_WORK}
        for home in sorted(unused):
            yield WorkFile((*home, SAVED_WORK, FILE_NAME), Work(learner=""), [], is_progress=True)

    def _give_out_games(self, files: list[WorkFile]) -> None:
        """A folder of games goes with the progress file beside it, or else with its work folder's hand-in."""
        owners: dict[Place, WorkFile] = {}
        for file in sorted(files, key=lambda file: (not file.is_progress, file.place[-1] != FILE_NAME)):
            if file.is_progress:
                owners.setdefault(file.place[:-1], file)
            if file.home is not None:
                owners.setdefault((*file.home, SAVED_WORK), file)
        for folder, games in self._games.items():
            if owner := owners.get(folder):
                owner.games[:] = together([owner.games, [game for _place, game in games]])
            else:
                self._strays += [place for place, _game in games]


def _above_saved_work(place: Place) -> Place | None:
    """The work folder whose `my-work` this lies in."""
    folders = [part.casefold() for part in place[-3:-1]]
    if folders[-1:] == [SAVED_WORK]:
        return place[:-2]
    return place[:-3] if folders == [SAVED_WORK, GAMES_FOLDER] else None


def _is_kept_by_the_kit(place: Place) -> bool:
    folders = pairwise(part.casefold() for part in place[-4:-1])
    return not {(SAVED_WORK, CODE_FOLDER), (SAVED_WORK, IN_HAND_FOLDER)}.isdisjoint(folders)


def _is_code(place: Place) -> bool:
    """It is never read, since a program may look like damaged work."""
    return _is_kept_by_the_kit(place) and place[-1].endswith((".py", ".aside"))


def _is_among_games(place: Place) -> bool:
    return len(place) > 1 and place[-2].casefold() == GAMES_FOLDER
