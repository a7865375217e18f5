"""What a Survival table shows. The game hides nothing, so every seat sees the same."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from blockplay.base.language import N_
from blockplay.survival.legal import legal_moves
from blockplay.survival.moves import Move
from blockplay.survival.state import Claim, Event, Player, State

MOST_NEWS = 6
LEVELS = {"pick": N_("Pick it"), "parts": N_("Fill in its parts"), "type": N_("Type all of it")}
"""The ways to write a block."""
ROLL = "roll"
"""Sent with no number, it has the table roll the die."""


class Scene(NamedTuple):
    state: State
    before: tuple[Player, ...]
    """The players one move ago."""
    choices: tuple[str, ...]
    """Texts to pick from, for whoever is to write or check a block."""
    news: tuple[Event, ...]
    claims: tuple[Claim, ...]
    """What was offered for the newest block, if that is news."""
    rounds: tuple[tuple[Player, ...], ...]
    """The players at the start, and at the end of each round. Empty until the game is over."""


def scene(states: Sequence[State], fresh: Sequence[Move]) -> Scene:
    """`states` ends with the one to show, and `fresh` are the last moves that led to it."""
    now, recent = states[-1], states[-len(fresh) - 1 :]
    return Scene(
        state=now,
        before=states[-2:][0].players,
        choices=tuple(move.text for move in legal_moves(now) if move.text),
        news=tuple(event for state in states[-MOST_NEWS:] for event in state.events)[-MOST_NEWS:],
        claims=_newest_claims(recent, fresh),
        rounds=_players_by_round(states) if now.outcome else (),
    )


def _newest_claims(states: Sequence[State], moves: Sequence[Move]) -> tuple[Claim, ...]:
    for before, move in zip(reversed(states[:-1]), reversed(moves), strict=True):
        if before.round < states[-1].round:
            # A challenge that closes its round is in no state.
            return (*before.claims, Claim(before.seat, move.text)) if move.text else before.claims
    return ()


def _players_by_round(states: Sequence[State]) -> tuple[tuple[Player, ...], ...]:
    # The first state of each round is where the one before it ended.
    firsts = (next(same_round) for _, same_round in groupby(states, lambda state: state.round))
    return tuple(state.players for state in (*firsts, states[-1]))
