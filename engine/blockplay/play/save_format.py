"""A match as JSON data, and back."""

import gc
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeAlias

from blockplay.base.errors import BadInput
from blockplay.base.fields import Fields
from blockplay.base.language import _
from blockplay.base.text import quoted
from blockplay.play.dice import MAX_SEED
from blockplay.play.game import Game
from blockplay.play.match import MAX_MOVES, Match
from blockplay.play.rulebook import choose_rules

FORMAT = 1

AnyGame: TypeAlias = Game[Any, Any, Any]
AnyMatch: TypeAlias = Match[Any, Any, Any]


def match_to_data(match: AnyMatch) -> dict[str, Any]:
    game = match.game
    data: dict[str, Any] = {
        "format": FORMAT,
        "game": game.name,
        "players": list(match.players),
        "seed": match.seed,
        "rules": {
            rule.name: match.rules[rule.name]
            for rule in game.house_rules
            if match.rules[rule.name] != rule.default
        },
    }
    if match.equipment != game.equipment.standard():
        data[game.equipment.name] = game.equipment.to_data(match.equipment)
    if match.table:
        data["table"] = dict(match.table)
    return data | {"moves": [str(move) for move in match.moves]}


def match_from_data(data: object, where: str, games: Mapping[str, AnyGame]) -> AnyMatch:
    """Replay a saved game, checking every move."""
    keys = ["format", "game", "players", "moves", "seed", "rules", "table"]
    any_equipment = [game.equipment.name for game in games.values()]
    game = games[Fields(data, where, keys + any_equipment, version=FORMAT).choice("game", games)]
    fields = Fields(data, where, [*keys, game.equipment.name])
    moves = fields.texts("moves", MAX_MOVES)
    with fields.blame():
        match = Match(
            game,
            fields.texts("players", 100),
            seed=fields.whole("seed", 0, MAX_SEED, default=0),
            rules=choose_rules(game.house_rules, _table(fields, "rules"), f'{where}, "rules"'),
            equipment=_equipment(fields, game),
        )
    match.table = _table(fields, "table")
    with _collector_paused():
        for number, move in enumerate(moves, 1):
            try:
                match.play(move)
            except BadInput as error:
                fields.refuse(
                    _("move {number}, {move}: {error}", number=number, move=quoted(move), error=error)
                )
    return match


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Python would search all the earlier positions for cycles again and again, and they have none."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


def _table(fields: Fields, key: str) -> dict[str, Any]:
    table = fields.table(key, None)
    return {name: table.raw(name) for name in table}


def _equipment(fields: Fields, game: AnyGame) -> Any:
    """A save that names no deck or board was played with the kit's own, whatever the class uses now."""
    name = game.equipment.name
    if name not in fields:
        return game.equipment.standard()
    return game.equipment.from_data(fields.raw(name), f'{fields.where}, "{name}"')
