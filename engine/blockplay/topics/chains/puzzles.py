"""Positions that can be won in one turn, though not by grabbing the most points first."""

from typing import NamedTuple

from blockplay.base.language import N_
from blockplay.dominoes.game import DominoesMatch
from blockplay.dominoes.prepared import prepared, prepared_game
from blockplay.dominoes.state import State, View
from blockplay.play.match import Match

TARGET = 11
_RIVALS_HAND = "4RB 3RB 3RY 3RG"
_RIVALS_CHAIN = "3RR 0,0 1,0; 2RG 2,0 3,0; 3GY 3,1 3,2; 2BY 1,2 2,2"
_NO_LUCK = "defense-Y " * 12
"""A pile that cannot help, so that only thinking wins."""


class Puzzle(NamedTuple):
    title: str
    clue: str
    moral: str
    hand: str
    chain: str
    rivals_chain: str = _RIVALS_CHAIN

    def match(self) -> DominoesMatch:
        hands, chains = [self.hand, _RIVALS_HAND], [self.chain, self.rivals_chain]
        state = prepared(hands, chains, pile=_NO_LUCK, target=TARGET)
        return Match(prepared_game(state), ["Ada", "Gizmo"], seed=0, rules={"target": TARGET}, equipment=())


def is_solved(state: State | View) -> bool | None:
    """None while the first turn goes on."""
    if (state.round, state.turn) != (1, 0):
        return False
    return None if state.outcome is None else state.outcome.winner == 0


PUZZLES = (
    Puzzle(
        title=N_("Build a bridge"),
        clue=N_("Your best cards do not fit yet. Which small card brings a new colour to your chain?"),
        moral=N_("Each card that you add decides what can come after it."),
        hand="2RB 1RR 1BG 3YY 4GY",
        chain="2RB 0,0 1,0; 1BB 2,0 3,0",
    ),
    Puzzle(
        title=N_("Free the right card"),
        clue=N_("You can free only one card. Which one has a colour that your hand needs?"),
        moral=N_("An attack takes a card's points, and it also blocks the places beside it."),
        hand="2RB 3GG 4GY defense-R defense-joker",
        chain="1RB 0,0 1,0; 3BB 2,0 3,0 attack-B; 1RG 0,1 0,2 attack-G; 2RB 0,-1 0,-2",
    ),
    Puzzle(
        title=N_("Make a new end"),
        clue=N_("A Hacker can only steal an end. What would turn Gizmo's 4 into one?"),
        moral=N_("Take an end away, and the card before it may become an end."),
        hand="1BB 2RB hacker hacker",  # Not translated: it is notation.
        chain="2RB 0,0 1,0; 2RB 3,0 2,0",
        rivals_chain="2RG 0,0 1,0; 4GY 2,0 3,0; 1BY 5,0 4,0; 3RR 0,1 0,2",
    ),
)
