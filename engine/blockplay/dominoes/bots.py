"""The two simple bots, and the judgements that the planner shares with them."""

from random import Random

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
from blockplay.dominoes.chain import Chain
from blockplay.dominoes.moves import PASS, SAY_NYET, Move
from blockplay.dominoes.state import View, rivals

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
_SIDE_EFFECTS = {LOST_KEYS: 0.9, NUMBER_GO_UP: 0.5, PIZZA: 0.4}
"""What greedy makes of cards that change no stack: less than any point, but better than nothing."""


def random(view: View, whims: Random) -> Move:
    """Any legal move."""
    return whims.choice(view.moves)


def greedy(view: View, whims: Random) -> Move:
    """The move that most raises its lead at once."""
    if view.task == "answer":
        return SAY_NYET if SAY_NYET in view.moves else PASS
    scores = [_appeal(view, move) for move in view.moves]
    best = max(scores)
    return whims.choice([move for move, score in zip(view.moves, scores, strict=True) if score == best])


def _appeal(view: View, move: Move) -> float:
    assert view.seat is not None
    match move.verb:
        case "give":
            return -view.chains[view.seat][move.cells[0]].card.value
        case "offer" | "discard":
            return -worth(view, move.card)
        case "exchange":
            return 0.1 * (1 - worth(view, move.card))
        case "end":
            return 0
    before, after = view.stacks, stacks_after(view, move)
    if max(after) >= view.rules.target:
        return WIN if wins(view, after) else -WIN
    # Hurting a rival who is not in front leaves the lead as it is, but is still worth a little.
    harm = sum(before[seat] - after[seat] for seat in rivals(view.turn, len(after)))
    gain = _lead(view, after) - _lead(view, before) + harm / 10
    if move.card == BOAT:
        return 0.3 if sum(worth(view, card) for card in view.hand) < 4 else -1
    return gain + _SIDE_EFFECTS.get(move.card, 0) + (0 if move.target is None else before[move.target] / WIN)


def _lead(view: View, stacks: tuple[int, ...]) -> int:
    return stacks[view.turn] - max(stacks[seat] for seat in rivals(view.turn, len(stacks)))


def stacks_after(view: View, move: Move) -> tuple[int, ...]:
    """The stacks after a move of the player on turn, if nobody says Nyet and gifts are as small as can be."""
    stacks, me = list(view.stacks), view.turn
    if move.verb == "place":
        stacks[me] += move.card.value
    elif move.verb == "defend":
        stacks[me] += view.chains[me][move.cells[0]].card.value
    elif move.cells and move.target is not None:
        value = view.chains[move.target][move.cells[0]].card.value
        stacks[move.target] -= value
        stacks[me] += value if move.card == HACKER else 0
    elif move.verb == "play" and move.card in (HYPER, CITADEL):
        for seat in range(len(stacks)) if move.card == HYPER else [me]:
            stacks[seat] += attacked_value(view.chains[seat])
    elif move.verb == "play" and move.card == BIRTHDAY:
        for seat in rivals(me, len(stacks)):
            if ends := view.chains[seat].available_ends():
                gift = min((end.card for end in ends), key=lambda card: card.value)
                stacks[seat] -= gift.value
                stacks[me] += gift.value if view.chains[me].places(gift) else 0
    return tuple(stacks)


def wins(view: View, stacks: tuple[int, ...]) -> bool:
    """Has the player on turn won with these stacks? Only Hyperbitcoinization brings several to the target."""
    arrived = sum(stack >= view.rules.target for stack in stacks)
    return stacks[view.turn] >= view.rules.target or (arrived > 1 and not view.rules.hyper_needs_target)


def attacked_value(chain: Chain) -> int:
    return sum(placed.card.value for placed in chain.cards if placed.attack)


def worth(view: View, card: Card) -> float:
    """Roughly how many points a card in this seat's hand will bring."""
    assert view.seat is not None
    chain = view.chains[view.seat]
    if card.kind == "point":
        return card.value * (1 if chain.places(card) else 0.6)
    if card.kind == "attack":
        return 1.5
    if card.kind == "defense":
        freed = (placed.card.value for placed in chain.cards if placed.attack and card.clears(placed.attack))
        return max(freed, default=0.4 if card.colours else 0.9)
    if card in (HYPER, CITADEL):
        return max(0.8, attacked_value(chain))
    return _USUAL_WORTH[card]
