"""The kit's games by name, and their saved files."""

from os import PathLike
from pathlib import Path

from blockplay.base.reading import read_json
from blockplay.base.writing import write_json
from blockplay.dominoes import DOMINOES
from blockplay.play.save_format import AnyGame, AnyMatch, match_from_data, match_to_data
from blockplay.survival import SURVIVAL

__all__ = ["GAMES", "load", "save"]

GAMES: dict[str, AnyGame] = {DOMINOES.name: DOMINOES, SURVIVAL.name: SURVIVAL}


def load(path: str | PathLike[str]) -> AnyMatch:
    """Open a saved game of either kind, checking every move."""
    return match_from_data(read_json(Path(path)), str(path), GAMES)


def save(match: AnyMatch, path: str | PathLike[str]) -> None:
    write_json(Path(path), match_to_data(match))
