"""One file with a pupil's name, answers, games and code."""

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from blockplay.base.errors import BadFile
from blockplay.base.fields import Fields
from blockplay.base.language import _, ngettext
from blockplay.base.places import Workspace
from blockplay.base.reading import MAX_FILE_BYTES, MAX_NESTING, read_json
from blockplay.base.text import file_stem
from blockplay.course.progress import versions
from blockplay.course.progress.file_format import FORMAT, KEYS, work_from_fields, work_to_data
from blockplay.course.progress.own_code import OwnCode
from blockplay.course.progress.work import Work
from blockplay.play.saved_games import GAMES_FOLDER

FOLDER = "hand-in"
KIND = "hand-in"
MAX_GAMES = 200
MAX_CODE_BYTES = 2_000_000


class HandIn(NamedTuple):
    path: Path
    """Named after the pupil and their work folder, so that two Adas' files can lie side by side."""
    text: str
    answers: int
    saved_games: list[Any]
    code: dict[str, Any]
    notes: list[str]

    @property
    def games(self) -> int:
        return len(self.saved_games)


def prepare_hand_in(work: Work, workspace: Workspace, earlier_games: Sequence[Any] = ()) -> HandIn:
    """The newest games go in first, for as long as the file stays small enough to be read.

    `earlier_games` were handed in before. Those whose own files have gone come last.
    """
    code, notes_on_code = _code_that_fits(workspace)
    data = work_to_data(work, KIND) | code
    found, notes = [], []
    files = game_files(workspace.saved_work)
    for path in files[:MAX_GAMES]:
        try:
            game = read_json(path)
        except BadFile:
            game = None
        if isinstance(game, dict) and _depth(game) <= MAX_NESTING - 2:
            found.append(game)
        else:
            notes.append(_("The game {name} could not be read, and is left out.", name=path.name))
    known = set(map(_beginning, found))
    found += [game for game in earlier_games if isinstance(game, dict) and _beginning(game) not in known]
    games, room = [], MAX_FILE_BYTES - _size(data) - 100
    for game in found[:MAX_GAMES]:
        if (size := _size({"games": [game]})) <= room:
            games.append(game)
            room -= size
    if left_out := max(len(found), len(files) - len(notes)) - len(games):
        notes.append(
            ngettext(
                "There was no room for {count:,} older game.",
                "There was no room for {count:,} older games.",
                left_out,
            )
        )
    path = hand_in_folder(workspace) / file_name_of(work)
    answers = sum(map(len, work.answers.values()))
    text = _text(data | {"games": games})
    return HandIn(path, text, answers=answers, saved_games=games, code=code, notes=notes + notes_on_code)


def _code_that_fits(workspace: Workspace) -> tuple[dict[str, Any], list[str]]:
    code = OwnCode(workspace)
    cells = code.cells
    earlier = code.remember(cells).earlier
    while _size(cells) > MAX_CODE_BYTES:
        _length, name, key = max(
            (len(text), name, key) for name in cells for key, text in cells[name].items()
        )
        del cells[name][key]
        code.notes.append(_("There was no room for a very long piece of code in {name}.", name=name))
    return versions.Versions(cells, earlier).to_data(), code.notes


def hand_in_folder(workspace: Workspace) -> Path:
    return workspace.saved_work.with_name(FOLDER)


def file_name_of(work: Work) -> str:
    return f"{file_stem(work.name or 'blockplay')}-{work.learner[:6]}.json"


def hand_in_from_data(data: object, where: str) -> tuple[Work, list[Any], object]:
    """The work, and its games and code still unchecked."""
    fields = Fields(data, where, [*KEYS, *versions.KEYS, "games"], version=FORMAT)
    fields.choice("kind", [KIND])
    code = {key: fields.raw(key) for key in versions.KEYS if fields.raw(key)}
    return work_from_fields(fields), fields.items("games", MAX_GAMES), code


def game_files(saved: Path) -> list[Path]:
    """The games in a folder of saved work, newest first."""
    found = []
    for path in (saved / GAMES_FOLDER).glob("*.json"):
        with suppress(OSError):  # A table may rename its file at this very moment.
            found.append((path.stat().st_mtime, path))
    return [path for _, path in sorted(found, reverse=True)]


def _beginning(game: dict[str, Any]) -> str:
    """The same at every stage of a game."""
    return repr([game.get(key) for key in ("game", "players", "seed")])


def _text(data: object) -> str:
    # Escaped accents survive any mail program or editor that the file goes through.
    return json.dumps(data, indent=1) + "\n"


def _size(data: object) -> int:
    """In bytes, even after a trip through Windows has doubled its line ends."""
    text = _text(data)
    return len(text) + text.count("\n")


def _depth(data: object) -> int:
    if not isinstance(data, dict | list):
        return 0
    return 1 + max(map(_depth, data.values() if isinstance(data, dict) else data), default=0)
