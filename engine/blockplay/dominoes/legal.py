"""Who is to act, and what they may do."""

from collections.abc import Sequence

from blockplay.dominoes.cards import (
    BIRTHDAY,
    BOAT,
    CITADEL,
    HACKER,
    HYPER,
    LOST_KEYS,
    NUMBER_GO_UP,
    NYET,
    PIZZA,
    SPECIALS,
    Card,
)
from blockplay.dominoes.chain import Chain
from blockplay.dominoes.grid import Ways
from blockplay.dominoes.move_lists import EXCHANGES, Mines, TurnMoves, placing
from blockplay.dominoes.moves import END, PASS, SAY_NYET, Move
from blockplay.dominoes.state import DRAWS, PIZZA_PRICE, State, build, rivals
from blockplay.play.game import CHANCE, Seat

_PLAYS = {card: Move("play", card) for card in SPECIALS}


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
    ways: dict[Card, Ways] = {}
    others: list[Move] = []
    for card in hand:
        if card.kind == "point":
            ways[card] = chain.ways(card)
        elif card.kind == "special":
            others += _special_moves(state, card)
        elif card.kind == "attack":
            others += _attacks(state, card)
        elif chain.attacked():
            others += _defenses(chain, card)
        others.append(EXCHANGES[card])
    others.append(END)
    return TurnMoves(ways, others)


def card_moves(state: State, card: Card) -> list[Move]:
    """The ways in which the player on turn can use a card, other than to exchange it."""
    if card.kind == "special":
        return _special_moves(state, card)
    if card.kind == "attack":
        return _attacks(state, card)
    chain = state.chains[state.turn]
    if card.kind == "defense":
        return _defenses(chain, card)
    return [placing(card, way) for way in chain.ways(card)]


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
    if card is NYET:
        return []
    if card not in (HACKER, PIZZA, LOST_KEYS):
        return [_PLAYS[card]] if _has_effect(state, card) else []
    moves = []
    for rival in rivals(state.turn, len(state.chains)):
        if card is HACKER:
            for end in state.chains[rival].available_ends():
                if state.chains[state.turn].ways(end.card):
                    moves.append(build(Move, ("play", card, rival, end.cells[:1])))
        elif _may_aim(state, card, rival):
            moves.append(build(Move, ("play", card, rival, ())))
    return moves


def _may_aim(state: State, card: Card, rival: Seat) -> bool:
    if card is LOST_KEYS:
        return rival not in state.skipping
    return len(state.hands[state.turn]) > 1 and len(state.hands[rival]) >= PIZZA_PRICE


def _has_effect(state: State, card: Card) -> bool:
    if card is NUMBER_GO_UP:
        return bool(state.pile or state.discard)
    if card is CITADEL:
        return bool(state.chains[state.turn].attacked())
    if card is HYPER:
        return any(map(Chain.attacked, state.chains))
    if card is BIRTHDAY:
        return any(state.chains[rival].available_ends() for rival in rivals(state.turn, len(state.chains)))
    return card is BOAT


def chances(state: State) -> Sequence[Move]:
    if state.outcome or not state.steps:
        return ()
    step = state.steps[-1]
    if step.kind == "take":
        return [Move("take", card) for card in state.hands[step.seat]]
    return Mines(state.pile) if step.kind in DRAWS else ()
