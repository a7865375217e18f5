"""All that there is to know about a game at one moment, and the part of it that a seat may know."""

from collections.abc import Sequence
from functools import cache
from typing import Any, Literal, NamedTuple, TypeAlias, get_args

from blockplay.dominoes.cards import NO_CARD, Card
from blockplay.dominoes.chain import Chain
from blockplay.dominoes.moves import Move
from blockplay.dominoes.pile import Pile
from blockplay.play.game import Outcome, Seat
from blockplay.play.rulebook import RuleValues

Cards: TypeAlias = tuple[Card, ...]

HAND_SIZE = 7
FRESH_HAND = 5
MOVES_PER_TURN = 3
PIZZA_PRICE = 2


class Rules(NamedTuple):
    """The house rules."""

    target: int = 21
    hyper_needs_target: bool = False
    always_ask: bool = False
    nyet_on_nyet: bool = True
    max_rounds: int = 200

    @classmethod
    def chosen(cls, values: RuleValues) -> "Rules":
        by_name: dict[str, Any] = dict(values)
        return cls(**by_name)


Task: TypeAlias = Literal["move", "answer", "place", "give", "offer", "discard"]
"""What a seat can be asked for: a move of its turn, Nyet or pass, a place for a stolen or given card,
a birthday gift, a card for the pizza, or a card too many."""
Draw: TypeAlias = Literal["deal", "mine", "refill", "take"]
"""What chance can be asked for. The first three all come from the pile."""
DRAWS = frozenset(get_args(Draw))
Chore: TypeAlias = Literal["begin-turn", "resolve", "hand-over", "finish-move", "end-turn"]
"""What happens by itself."""


class Step(NamedTuple):
    """Something that has yet to happen."""

    kind: Task | Draw | Chore
    seat: Seat
    number: int = 0
    """How many cards are to be mined."""
    mined: int = 0
    """How many have been. They are the last cards of the hand."""
    card: Card = NO_CARD
    """The one to be placed or handed over."""


class Announced(NamedTuple):
    """An attack or special card of the player on turn, from when it is shown until its effect is over."""

    move: Move
    nyets: tuple[Seat, ...] = ()
    """Who has said Nyet in the quarrel that is going on, in order."""
    shielded: frozenset[Seat] = frozenset()


class Event(NamedTuple):
    """Something that happened. `sentences.EVENTS` lists the kinds."""

    kind: str
    seat: Seat
    cards: Cards = ()
    other: Seat | None = None
    number: int = 0


class State(NamedTuple):
    rules: Rules
    hands: tuple[Cards, ...]
    chains: tuple[Chain, ...]
    pile: Pile
    discard: Cards = ()
    in_play: Cards = ()
    """Cards that are announced, or on their way from one player to another."""
    steps: tuple[Step, ...] = ()
    """What has yet to happen, the next step last. With none, the player on turn chooses a move."""
    announced: Announced | None = None
    turn: Seat = 0
    moves_left: int = MOVES_PER_TURN
    round: int = 1
    skipping: frozenset[Seat] = frozenset()
    outcome: Outcome | None = None
    age: int = 0
    """How many moves led here, chance's included."""
    events: tuple[Event, ...] = ()
    """What the last move did."""


class View(NamedTuple):
    """All that one seat may know. Someone who only watches has no seat, no hand and no moves."""

    seat: Seat | None
    hand: Cards
    moves: Sequence[Move]
    """What this seat may do now: nothing, unless it is to act."""
    task: Task | None
    """What this seat is asked for, if it is to act."""
    waiting_for: Seat | None
    """The seat to act. None while chance acts, while another seat is asked about a Nyet, and at the end."""
    rules: Rules
    chains: tuple[Chain, ...]
    hand_sizes: tuple[int, ...]
    pile_size: int
    discard: Cards
    """Face up, the newest last."""
    announced: Announced | None
    turn: Seat
    moves_left: int
    round: int
    skipping: frozenset[Seat]
    outcome: Outcome | None
    placing: Card = NO_CARD
    """A stolen or given card that the player on turn must place now."""

    @property
    def stacks(self) -> tuple[int, ...]:
        return tuple(chain.stack for chain in self.chains)


_FACE_DOWN = (*get_args(Draw), "hand-over")


def seen_events(state: State, seat: Seat | None) -> list[Event]:
    """What the last move did, as far as a seat may know. A card that it did not see is NO_CARD."""
    seen = []
    for event in state.events:
        is_involved = seat is not None and seat in (event.seat, event.other)
        if event.kind in _FACE_DOWN and not is_involved:
            seen.append(event._replace(cards=(NO_CARD,) * len(event.cards)))
        elif event.kind != "pass" or is_involved:
            seen.append(event)
    return seen


@cache
def rivals(seat: Seat, players: int) -> tuple[Seat, ...]:
    """The other seats, in the order of play after this one."""
    return tuple((seat + offset) % players for offset in range(1, players))
