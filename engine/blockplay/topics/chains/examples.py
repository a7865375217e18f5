"""Chains to learn from: prepared ones, and the learner's own."""

from contextlib import suppress
from itertools import groupby, islice
from typing import NamedTuple

from blockplay.base.errors import BadFile
from blockplay.base.places import Workspace
from blockplay.base.text import is_same_name
from blockplay.course.progress.saving import progress_in
from blockplay.dominoes.cards import Card
from blockplay.dominoes.chain import Chain, Misfit
from blockplay.dominoes.game import DOMINOES, DominoesMatch
from blockplay.dominoes.grid import Place
from blockplay.dominoes.notation import parse_card
from blockplay.dominoes.prepared import chain_from
from blockplay.play.saved_games import SavedGames
from blockplay.play.seating import Seating

_GROWING = (
    "2RB 0,0 1,0", "1BG 2,0 3,0", "3GY 4,0 5,0", "1GY 3,1 3,2", "2BY 1,2 2,2",
    "1RY 5,-2 5,-1", "1RB 0,1 0,2", "4GY 5,2 4,2", "2RG 6,1 6,2", "1BB 1,-1 1,-2",
)  # fmt: skip
_MOST_OPENED = 10

EXAMPLE_GROWTH = tuple(chain_from(";".join(_GROWING[:count])) for count in range(len(_GROWING) + 1))
"""A chain card by card: first a line, then a branch, then a loop."""
EXAMPLE_CHAIN = EXAMPLE_GROWTH[-1]

TANGLE = chain_from(
    "1GY 0,0 1,0; 2BY 3,0 2,0; 1BB 4,0 5,0; 2RB 5,2 5,1; 1RG 4,2 3,2; 3GY 2,2 2,1;"
    "1RG 0,-2 0,-1; 2RY 1,-2 2,-2; 1BY 6,0 7,0; 1BG 0,2 1,2; 2BG 4,-1 4,-2"
)
"""Another chain, in which to look for ends, branches and a loop."""


class Attempt(NamedTuple):
    """A card that someone would like to place."""

    chain: Chain
    card: Card
    place: Place

    @property
    def misfit(self) -> Misfit | None:
        return self.chain.misfit(self.card, self.place)


ATTEMPTS = (
    Attempt(EXAMPLE_GROWTH[1], parse_card("1BG"), ((2, 0), (3, 0))),
    Attempt(EXAMPLE_GROWTH[2], parse_card("3GY"), ((5, 0), (4, 0))),
    Attempt(EXAMPLE_GROWTH[3], parse_card("2RY"), ((6, 1), (5, 1))),
    Attempt(EXAMPLE_GROWTH[3], parse_card("1GY"), ((3, 1), (3, 2))),
    Attempt(EXAMPLE_GROWTH[5], parse_card("1RB"), ((0, 1), (0, 2))),
    Attempt(EXAMPLE_GROWTH[5], parse_card("2RG"), ((0, 1), (0, 2))),
)


def growth(match: DominoesMatch, seat: int) -> tuple[Chain, ...]:
    """A seat's chain at the start of a game, and after each change."""
    return tuple(chain for chain, _ in groupby(state.chains[seat] for state in match.states))


def _seat_of(name: str, match: DominoesMatch) -> int:
    """With nobody of that name, the first person's."""
    people = Seating(match).people or (0,)
    return next((seat for seat in people if is_same_name(match.players[seat], name)), people[0])


def saved_growth(workspace: Workspace) -> tuple[Chain, ...]:
    """How the learner's chain grew in the newest saved game where it has a card. Empty if there is none."""
    name = progress_in(workspace).work.name
    for saved in islice(SavedGames(DOMINOES, workspace), _MOST_OPENED):
        with suppress(BadFile):  # A game whose seats cannot be read is passed over.
            chains = growth(saved.match, _seat_of(name, saved.match))
            if len(chains[-1].cards) > 1:
                return chains
    return ()


def my_chain() -> Chain:
    """Your chain from your newest saved game, or the example if you have none."""
    return (saved_growth(Workspace.find()) or EXAMPLE_GROWTH)[-1]
