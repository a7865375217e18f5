"""Moments in a game of Dominoes."""

from collections import Counter

import pytest

from blockplay.base.errors import IllegalMove
from blockplay.dominoes import DOMINOES
from blockplay.dominoes.equipment import standard_deck
from blockplay.play import Match

NAMES = ("Ada", "Ben", "Cleo", "Dev", "Eli", "Fay")
RING = "1RR 0,0 1,0; 1RB 2,0 3,0; 1BG 3,1 3,2; 1GY 2,2 1,2; 1RY 0,1 0,2"
"""Five cards in a loop."""
TWO_ENDS = "1RB 0,0 1,0; 3BG 2,0 3,0; 1RY 0,1 0,2"


def play(state, *moves):
    for move in moves:
        state = DOMINOES.apply(state, DOMINOES.parse_move(move))
    return state


def refused(state, move, because):
    with pytest.raises(IllegalMove, match=because):
        play(state, move)
    assert move not in offered(state)


def offered(state):
    return [str(move) for move in DOMINOES.legal_moves(state)]


def names(cards):
    return " ".join(sorted(card.name for card in cards))


def stacks(state):
    return [chain.stack for chain in state.chains]


def mining(state):
    """Let chance act until it is a seat's move. Gives the state, and who got each card."""
    seats = []
    while chances := DOMINOES.chances(state):
        seats.append(state.steps[-1].seat)
        state = DOMINOES.apply(state, chances[0])
    return state, seats


def all_cards(state):
    on_chains = (
        card for chain in state.chains for placed in chain.cards[1:] for card in (placed.card, placed.attack)
    )
    held = (card for hand in state.hands for card in hand)
    return Counter(filter(None, (*state.pile.cards(), *state.discard, *state.in_play, *held, *on_chains)))


def played(seed, *bots, deck=None, **rules):
    match = Match(DOMINOES, NAMES[: len(bots)], seed=seed, rules=rules, equipment=deck or standard_deck())
    match.finish([DOMINOES.bots[bot] for bot in bots])
    return match
