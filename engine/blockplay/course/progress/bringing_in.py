"""Adding a file from another device to the work that is here. Nothing is lost, and twice is as once."""

import os
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from blockplay.base.errors import BadFile
from blockplay.base.language import _
from blockplay.base.places import Workspace
from blockplay.base.reading import json_from, read_json, within_limit
from blockplay.base.text import is_same_name, one_line
from blockplay.base.writing import write_json
from blockplay.course.progress.cells import Cells
from blockplay.course.progress.hand_in import game_files, hand_in_from_data
from blockplay.course.progress.own_code import OwnCode
from blockplay.course.progress.saving import progress_from_data, progress_in
from blockplay.course.progress.versions import Versions, versions_from_data
from blockplay.course.progress.work import Work
from blockplay.course.report.contents import kind_of
from blockplay.course.report.names import is_within
from blockplay.play.save_format import AnyGame, match_from_data, match_to_data
from blockplay.play.saved_games import Autosave


class Parcel(NamedTuple):
    """What a file holds, all checked. `notes` tells of the games that failed the check."""

    work: Work
    games: list[tuple[AnyGame, dict[str, Any]]]
    code: Versions
    notes: list[str]

    def may_be_anothers(self, workspace: Workspace) -> bool:
        """Only an id or a name that both have shows that it is this learner's."""
        here = progress_in(workspace).work
        if self.work.learners & here.learners or (here.name and is_same_name(here.name, self.work.name)):
            return self.has_another_name(here)
        return bool(here.name or here.started or game_files(workspace.saved_work) or OwnCode(workspace).cells)

    def has_another_name(self, here: Work) -> bool:
        theirs = self.work
        is_renamed = theirs.name in here.former_names or here.name in theirs.former_names
        if is_renamed and theirs.learners & here.learners:
            return False
        return bool(theirs.name and here.name) and not is_within(theirs.name, here.name)


class Added(NamedTuple):
    answers: int
    games: int
    cells: dict[str, Cells]


def unpack(content: bytes, name: str, games: Mapping[str, AnyGame]) -> Parcel:
    """A hand-in file or a progress file, whatever it is called."""
    where = one_line(name)
    data = json_from(within_limit(content, where), where)
    if (kind := kind_of(data)) == "progress":
        return Parcel(progress_from_data(data, where), games=[], code=Versions(), notes=[])
    if kind != "hand-in":
        raise BadFile(_("{file}: this is not a file of someone’s work.", file=where))
    work, saves, code = hand_in_from_data(data, where)
    parcel = Parcel(work, games=[], code=versions_from_data(code, where), notes=[])
    for number, save in enumerate(saves, 1):
        try:
            match = match_from_data(save, _("{file}, game {number}", file=where, number=number), games)
            parcel.games.append((match.game, match_to_data(match)))
        except BadFile as error:
            parcel.notes.append(_("{reason} That game is left out.", reason=error))
    return parcel


def bring_in(parcel: Parcel, workspace: Workspace, *, is_own: bool = True) -> Added:
    progress = progress_in(workspace)
    before, theirs, code = progress.work, parcel.work, parcel.code
    if not is_own:
        # Nothing that says who they are comes along, and their code takes the place of none.
        theirs, code = (
            replace(theirs, learner=before.learner, other_learners=frozenset()),
            Versions(code.cells),
        )
    if not is_own or parcel.has_another_name(before):
        # As a former name, it would have the report take that pupil's own files for this one's.
        theirs = replace(theirs, name="", former_names=())
    after = progress.sync(lambda work: work.take_in(theirs))
    workspace.present_folder()
    games, cells = _add_games(parcel.games, workspace), OwnCode(workspace).add(code)
    progress.sync()
    answers = sum(
        tries != before.answers.get(lesson, {}).get(name)
        for lesson, answers in after.answers.items()
        for name, tries in answers.items()
    )
    return Added(answers, games, cells)


def _add_games(saves: Sequence[tuple[AnyGame, dict[str, Any]]], workspace: Workspace) -> int:
    here: dict[Path, Any] = {}
    for path in game_files(workspace.saved_work):
        with suppress(BadFile):
            here[path] = read_json(path)
    added, now = 0, time.time()
    for age, (game, save) in enumerate(saves):
        if any(_leads_to(save, other) and _is_sound(other, game) for other in here.values()):
            continue
        # Under a new name, since a table that is open would write its own stage over the old one.
        path = Autosave(game, workspace).path
        write_json(path, save)
        with suppress(OSError):
            os.utime(path, (now - age, now - age))  # The newest stays the newest.
            for earlier in [each for each in here if _leads_to(here[each], save)]:
                del here[earlier]
                earlier.unlink()
        here[path] = save
        added += 1
    return added


def _leads_to(stage: Any, later: Any) -> bool:
    """Whether they are one game, and the later has every move of the other."""
    match stage, later:
        case {"moves": list(moves)}, {"moves": list(more)} if moves == more[: len(moves)]:
            apart = {"moves": None, "table": None}
            return bool(stage | apart == later | apart)
    return False


def _is_sound(save: object, game: AnyGame) -> bool:
    with suppress(BadFile):
        return bool(match_from_data(save, "", {game.name: game}))
    return False
