"""Turning a game into one that can be shown without giving away who holds a Nyet."""

from blockplay.dominoes.game import DominoesMatch
from blockplay.dominoes.moves import PASS
from blockplay.play.match import Match


def always_asking(match: DominoesMatch) -> DominoesMatch:
    """The same game under the house rule `always_ask`: whoever had no Nyet now passes."""
    if match.rules["always_ask"]:
        return match
    rules = match.rules | {"always_ask": True}
    asking = Match(match.game, match.players, seed=match.seed, rules=rules, equipment=match.equipment)
    asking.table = match.table
    for move in match.moves:
        asking.play(move)
        while match.game.legal_moves(asking.state) == (PASS,):
            asking.play(PASS)
    return asking
