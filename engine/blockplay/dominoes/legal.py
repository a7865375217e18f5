"""Who is to act, and what they may do."""

from collections.abc import Sequence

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
    Card,
)
from blockplay.dominoes.chain import Chain
from blockplay.dominoes.choices import Mines, TurnMoves, placing
from blockplay.dominoes.moves import END, PASS, SAY_NYET, Move
from blockplay.dominoes.state import DRAWS, PIZZA_PRICE, State, build, rivals
from blockplay.play.game import CHANCE, Seat

_EXCHANGES = {card: Move("exchange", card) for card in CARDS.values()}


def to_act(state: State) -> Seat | None:
    if state.outcome:
        return None
    if not state.steps:
        return state.turn
    step = state.steps[-1]
    return CHANCE if step.kind in DRAWS else step.seat


def legal_moves(state: State) -> Sequence[Move]:
    if state.outcome:
        return ()
    if not state.steps:
        return _turn_moves(state)
    kind, seat, _, cards = state.steps[-1]
    match kind:
        case "answer":
            return (SAY_NYET, PASS) if NYET in state.hands[seat] else (PASS,)
        case "place":
            return tuple(card_moves(state, cards[0]))
        case "give":
            return tuple(Move("give", cells=end.cells[:1]) for end in state.chains[seat].available_ends())
        case "offer" | "discard":
            return tuple(Move(kind, card) for card in dict.fromkeys(state.hands[seat]))
    return ()


def _turn_moves(state: State) -> TurnMoves:
    chain, hand = state.chains[state.turn], dict.fromkeys(state.hands[state.turn])
    ways, others = {}, []
    for card in hand:
        if card.kind == "point":
            ways[card] = chain.ways(card)
        elif card.kind != "defense" or chain.attacked():
            others += card_moves(state, card)
    return TurnMoves(ways, [*others, *map(_EXCHANGES.__getitem__, hand), END])


def card_moves(state: State, card: Card) -> list[Move]:
    """The ways in which the player on turn can use a card, other than to exchange it."""
    if card.kind == "special":
        return _special_moves(state, card)
    if card.kind == "attack":
        return _attacks(state, card)
    chain = state.chains[state.turn]
    return (
        _defenses(chain, card) if card.kind == "defense" else [placing(card, way) for way in chain.ways(card)]
    )


def _attacks(state: State, card: Card) -> list[Move]:
    return [
        build(Move, ("attack", card, rival, placed.cells[:1]))
        for rival in rivals(state.turn, len(state.chains))
        for placed in state.chains[rival].cards
        if card.colours in placed.card.colours and not placed.attack
    ]


def _defenses(chain: Chain, card: Card) -> list[Move]:
    return [
        Move("defend", card, None, cells[:1])
        for _, cells, attack in chain.attacked()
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


def chances(state: State) -> Sequence[Move]:
    if state.outcome or not state.steps:
        return ()
    step = state.steps[-1]
    if step.kind == "take":
        return [Move("take", card) for card in state.hands[step.seat]]
    return Mines(state.pile) if step.kind in DRAWS else ()
