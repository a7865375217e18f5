"""The kit's games by name, and their saved files."""

from os import PathLike
from os.path import lexists
from pathlib import Path

from blockplay.base.arguments import ByName, file_path, refused
from blockplay.base.language import _
from blockplay.base.reading import read_json
from blockplay.base.writing import write_json
from blockplay.dominoes import DOMINOES
from blockplay.dominoes.dealer import DominoesDealer
from blockplay.play.dealer import AnyDealer
from blockplay.play.match import Match
from blockplay.play.save_format import AnyGame, AnyMatch, match_from_data, match_to_data
from blockplay.survival import SURVIVAL
from blockplay.survival.dealer import SurvivalDealer

__all__ = ["GAMES", "load", "save"]

GAMES: dict[str, AnyGame] = ByName({DOMINOES.name: DOMINOES, SURVIVAL.name: SURVIVAL})
DEALERS: dict[str, type[AnyDealer]] = {DOMINOES.name: DominoesDealer, SURVIVAL.name: SurvivalDealer}


def load(path: str | PathLike[str]) -> AnyMatch:
    """Open a saved game of either kind, checking every move."""
    file = file_path(path, _('load takes the name of a file, such as "game.json", not {found}.'))
    # Version 1.0 saved "~/game.json" in a folder called "~".
    if not lexists(file) and lexists(path):
        file = Path(path)
    return match_from_data(read_json(file), str(path), GAMES)


def save(match: AnyMatch, path: str | PathLike[str]) -> None:
    if not isinstance(match, Match):
        raise refused(
            match, _('The match comes first, as in save(match, "game.json"), and {found} is not one.')
        )
    file = file_path(path, _('save takes the name of a file, such as "game.json", not {found}.'))
    write_json(file, match_to_data(match))
