"""Who is to act, and what they may do."""

from collections.abc import Callable, Iterable, Sequence
from typing import overload

from blockplay.dominoes.cards import (
    BIRTHDAY,
    BOAT,
    CARDS,
    CITADEL,
    HACKER,
    HYPER,
    LOST_KEYS,
    NUMBER_GO_UP,
    NYET,
    PIZZA,
    POINTS,
    Card,
)
from blockplay.dominoes.grid import Way, place_of
from blockplay.dominoes.moves import END, PASS, SAY_NYET, Move
from blockplay.dominoes.pile import BY_CODE, Pile
from blockplay.dominoes.state import DRAWS, PIZZA_PRICE, State, build, rivals
from blockplay.play.game import CHANCE, Seat


def to_act(state: State) -> Seat | None:
    if state.outcome:
        return None
    if not state.steps:
        return state.turn
    step = state.steps[-1]
    return CHANCE if step.kind in DRAWS else step.seat


def legal_moves(state: State) -> tuple[Move, ...]:
    if state.outcome:
        return ()
    if not state.steps:
        return _turn_moves(state)
    kind, seat, _, cards = state.steps[-1]
    match kind:
        case "answer":
            return (SAY_NYET, PASS) if NYET in state.hands[seat] else (PASS,)
        case "place":
            return tuple(placings(state, cards[0]))
        case "give":
            return tuple(Move("give", cells=end.cells[:1]) for end in state.chains[seat].available_ends())
        case "offer" | "discard":
            return tuple(Move(kind, card) for card in dict.fromkeys(state.hands[seat]))
    return ()


def _turn_moves(state: State) -> tuple[Move, ...]:
    hand = dict.fromkeys(state.hands[state.turn])
    moves: list[Move] = []
    for card in hand:
        moves += _USES[card.kind](state, card)
    return (*moves, *map(_EXCHANGES.__getitem__, hand), END)


def card_moves(state: State, card: Card) -> list[Move]:
    """The ways in which the player on turn can use a card, other than to exchange it."""
    return list(_USES[card.kind](state, card))


def placings(state: State, card: Card) -> Iterable[Move]:
    return map(_PLACINGS[card].__getitem__, state.chains[state.turn].ways(card))


class _Placings(dict[Way, Move]):
    """One card's moves by place. The same few hundred come up in every game, so each is made only once."""

    def __init__(self, card: Card) -> None:
        self.card = card

    def __missing__(self, way: Way) -> Move:
        move = self[way] = build(Move, ("place", self.card, None, place_of(way)))
        return move


_PLACINGS = {card: _Placings(card) for card in POINTS}
_MINES = [Move("mine", card) for card in BY_CODE]
_EXCHANGES = {card: Move("exchange", card) for card in CARDS.values()}


def _attacks(state: State, card: Card) -> list[Move]:
    return [
        build(Move, ("attack", card, rival, placed.cells[:1]))
        for rival in rivals(state.turn, len(state.chains))
        for placed in state.chains[rival].cards
        if card.colours in placed.card.colours and not placed.attack
    ]


def _defenses(state: State, card: Card) -> Iterable[Move]:
    attacked = state.chains[state.turn].attacked()
    if not attacked:
        return ()
    return [
        Move("defend", card, None, cells[:1])
        for _, cells, attack in attacked
        if attack and card.clears(attack)
    ]


def _special_moves(state: State, card: Card) -> list[Move]:
    """A card that could have no effect cannot be played."""
    others, chains = rivals(state.turn, len(state.chains)), state.chains
    if card == HACKER:
        return [
            Move("play", card, rival, end.cells[:1])
            for rival in others
            for end in chains[rival].available_ends()
            if chains[state.turn].ways(end.card)
        ]
    if card == PIZZA:
        sellers = others if len(state.hands[state.turn]) > 1 else ()
        return [Move("play", card, rival) for rival in sellers if len(state.hands[rival]) >= PIZZA_PRICE]
    if card == LOST_KEYS:
        return [Move("play", card, rival) for rival in others if rival not in state.skipping]
    has_effect = (
        card == BOAT
        or (card == NUMBER_GO_UP and (state.pile or state.discard))
        or (card == CITADEL and chains[state.turn].attacked())
        or (card == HYPER and any(chain.attacked() for chain in chains))
        or (card == BIRTHDAY and any(chains[rival].available_ends() for rival in others))
    )
    return [Move("play", card)] if has_effect else []


_USES: dict[str, Callable[[State, Card], Iterable[Move]]] = {
    "point": placings,
    "attack": _attacks,
    "defense": _defenses,
    "special": _special_moves,
}


class _Mines(Sequence[Move]):
    """A move for each card of a pile. Chance picks just one, so they are never listed."""

    __slots__ = ("_pile",)

    def __init__(self, pile: Pile) -> None:
        self._pile = pile

    def __len__(self) -> int:
        return len(self._pile)

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | list[Move]:
        return list(self)[index] if isinstance(index, slice) else _MINES[self._pile[index]]


def chances(state: State) -> Sequence[Move]:
    if state.outcome or not state.steps:
        return ()
    step = state.steps[-1]
    if step.kind == "take":
        return [Move("take", card) for card in state.hands[step.seat]]
    return _Mines(state.pile) if step.kind in DRAWS else ()
