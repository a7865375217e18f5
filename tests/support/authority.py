"""Authorities to test on."""

from blockplay.dominoes import DOMINOES
from blockplay.dominoes.dealer import DominoesDealer
from blockplay.play import Match
from blockplay.play.authority import Authority
from blockplay.play.seating import seat_plan
from blockplay.survival.dealer import SurvivalDealer
from support.dominoes import NAMES


def authority_of(match, seats, autosave=None, **options):
    match.table = seat_plan(seats, options)
    return Authority(
        (DominoesDealer if match.game.name == DOMINOES.name else SurvivalDealer)(match), autosave
    )


def running(game, *seats, seed=1, rules=None, **options):
    """A new game, at the point where it first waits for a person."""
    authority = authority_of(Match(game, NAMES[: len(seats)], seed=seed, rules=rules), seats, **options)
    let_bots_move(authority)
    return authority


def let_bots_move(authority):
    for _ in authority.automatic_moves("instant"):
        pass


def send(authority, seat, move):
    authority.receive(seat, move, authority.revision)
