"""Counting a pupil's games, of which several files may each hold a stage."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from blockplay.play.save_format import AnyGame, match_from_data, match_to_data


class Played(NamedTuple):
    beginning: int
    """Stands for the game, players, seed, rules and equipment: what no move and no undo changes."""
    is_finished: bool


class Replayer:
    """A game that is both in a work folder and in its hand-in file is replayed once."""

    def __init__(self, games: Mapping[str, AnyGame]) -> None:
        self._games = games
        self._known: dict[int, Played] = {}

    def played(self, data: object, where: str) -> Played:
        key = _fingerprint(data)
        if key not in self._known:
            match = match_from_data(data, where, self._games)
            beginning = match_to_data(match) | {"moves": None, "table": None}
            self._known[key] = Played(_fingerprint(beginning), is_finished=match.outcome is not None)
        return self._known[key]


def together(lists: Iterable[Sequence[Played]]) -> list[Played]:
    """Games that begin alike are one game in two files, and two games in one file's list."""
    played: Counter[int] = Counter()
    finished: Counter[int] = Counter()
    for games in lists:
        played |= Counter(game.beginning for game in games)
        finished |= Counter(game.beginning for game in games if game.is_finished)
    return [
        Played(beginning, is_finished=number < finished[beginning])
        for beginning, count in played.items()
        for number in range(count)
    ]


def _fingerprint(data: object) -> int:
    """Two hashes, because in a 32-bit Python one would be too short to tell a school's games apart."""
    text = json.dumps(data, sort_keys=True)
    return (hash(text) << 64) + hash(text[::-1])
