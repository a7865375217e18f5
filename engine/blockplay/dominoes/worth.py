"""What bots and hints reckon that a move or a card is worth, from what everyone can see."""

from typing import TypeAlias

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
    Card,
)
from blockplay.dominoes.chain import Chain, Placed
from blockplay.dominoes.moves import Move
from blockplay.dominoes.state import Rules, rivals
from blockplay.play.game import Seat

Chains: TypeAlias = tuple[Chain, ...]

WIN = 1_000
_USUAL_WORTH = {
    HACKER: 3.0,
    BIRTHDAY: 2.5,
    LOST_KEYS: 2.5,
    NYET: 2.0,
    NUMBER_GO_UP: 1.5,
    PIZZA: 1.2,
    BOAT: 0.3,
}


def stacks_after(chains: Chains, seat: Seat, move: Move) -> list[int]:
    """The stacks after a seat's move, if nobody says Nyet and gifts are as small as they can be."""
    stacks = [chain.stack for chain in chains]
    if move.verb == "place":
        stacks[seat] += move.card.value
    elif move.verb == "defend":
        stacks[seat] += chains[seat][move.cells[0]].card.value
    elif move.cells and move.target is not None:
        value = chains[move.target][move.cells[0]].card.value
        stacks[move.target] -= value
        if move.card == HACKER:
            stacks[seat] += value
    elif move.verb == "play" and move.card in (HYPER, CITADEL):
        for freed in range(len(chains)) if move.card == HYPER else [seat]:
            stacks[freed] += attacked_value(chains[freed])
    elif move.verb == "play" and move.card == BIRTHDAY:
        for rival, gift in least_gifts(chains, seat).items():
            stacks[rival] -= gift.card.value
            if chains[seat].ways(gift.card):
                stacks[seat] += gift.card.value
    return stacks


def least_gifts(chains: Chains, seat: Seat) -> dict[Seat, Placed]:
    ends = {rival: chains[rival].available_ends() for rival in rivals(seat, len(chains))}
    return {rival: min(choice, key=lambda end: end.card.value) for rival, choice in ends.items() if choice}


def verdict(stacks: list[int], seat: Seat, rules: Rules) -> int:
    """WIN if a seat's move to these stacks wins, -WIN if it lets a rival win, and 0 if the game goes on."""
    if max(stacks) < rules.target:
        return 0
    is_a_tie = len([stack for stack in stacks if stack >= rules.target]) > 1
    return WIN if stacks[seat] >= rules.target or (is_a_tie and not rules.hyper_needs_target) else -WIN


def attacked_value(chain: Chain) -> int:
    return sum(placed.card.value for placed in chain.attacked())


def worth(card: Card, chain: Chain) -> float:
    """Roughly how many points a card in hand will bring to the owner of a chain."""
    if card.kind == "point":
        return card.value * (1 if chain.ways(card) else 0.6)
    if card.kind == "attack":
        return 1.5
    if card.kind == "defense":
        freed = (placed.card.value for placed in chain.cards if placed.attack and card.clears(placed.attack))
        return max(freed, default=0.4 if card.colours else 0.9)
    if card in (HYPER, CITADEL):
        return max(0.8, attacked_value(chain))
    return _USUAL_WORTH[card]
