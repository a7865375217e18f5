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
from blockplay.dominoes.move_lists import EXCHANGES, Mines, TurnMoves, aimed, placing
from blockplay.dominoes.moves import END, PASS, SAY_NYET, Move, unchecked_move
from blockplay.dominoes.state import DRAWS, PIZZA_PRICE, State, rivals
from blockplay.play.game import CHANCE, Seat

_PLAYS = {card: Move("play", card) for card in SPECIALS}
_AIMED = frozenset((HACKER, PIZZA, LOST_KEYS))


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
    step = state.steps[-1]
    match step.kind:
        case "answer":
            return answers(state.hands[step.seat])
        case "place":
            return tuple(card_moves(state, step.card))
        case "give":
            return tuple(
                unchecked_move("give", cells=end.cells[:1])
                for end in state.chains[step.seat].available_ends()
            )
        case "offer" | "discard":
            return tuple(unchecked_move(step.kind, card) for card in dict.fromkeys(state.hands[step.seat]))
    return ()


def answers(hand: Sequence[Card]) -> tuple[Move, ...]:
    return (SAY_NYET, PASS) if NYET in hand else (PASS,)


def _turn_moves(state: State) -> TurnMoves:
    chain = state.chains[state.turn]
    attacked = chain.attacked()
    ways: dict[Card, Ways] = {}
    others: list[Move] = []
    for card in dict.fromkeys(state.hands[state.turn]):
        kind = card.kind
        if kind == "point":
            ways[card] = chain.ways(card)
        elif kind == "special":
            others += _special_moves(state, card)
        elif kind == "attack":
            others += _attacks(state, card)
        elif attacked:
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
    moves = []
    for rival in rivals(state.turn, len(state.chains)):
        for placed in state.chains[rival].cards:
            if card.colours in placed.card.colours and not placed.attack:
                moves.append(aimed("attack", card, rival, placed.cells))
    return moves


def _defenses(chain: Chain, card: Card) -> list[Move]:
    return [
        aimed("defend", card, cells=placed.cells)
        for placed in chain.attacked()
        if placed.attack and card.clears(placed.attack)
    ]


def _special_moves(state: State, card: Card) -> list[Move]:
    """A card that could have no effect cannot be played."""
    if card is NYET:
        return []
    if card not in _AIMED:
        return [_PLAYS[card]] if _has_effect(state, card) else []
    moves = []
    for rival in rivals(state.turn, len(state.chains)):
        if card is HACKER:
            for end in state.chains[rival].available_ends():
                if state.chains[state.turn].ways(end.card):
                    moves.append(aimed("play", card, rival, end.cells))
        elif _may_aim(state, card, rival):
            moves.append(aimed("play", card, rival))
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
        return [unchecked_move("take", card) for card in state.hands[step.seat]]
    return Mines(state.pile) if step.kind in DRAWS else ()
