"""The two simple bots. A bot is a function from a seat's view, and a source of whims, to a move."""

from random import Random

from blockplay.dominoes.cards import BOAT, LOST_KEYS, NUMBER_GO_UP, PIZZA
from blockplay.dominoes.moves import PASS, SAY_NYET, Move
from blockplay.dominoes.state import View
from blockplay.dominoes.worth import WIN, stacks_after, verdict, worth

_SIDE_EFFECTS = {LOST_KEYS: 0.9, NUMBER_GO_UP: 0.5, PIZZA: 0.4}
"""What greedy makes of cards that change no stack: less than any point, but better than nothing."""
_POOR_HAND = 4


def random(view: View, whims: Random) -> Move:
    """Any legal move."""
    return whims.choice(view.moves)


def greedy(view: View, whims: Random) -> Move:
    """The move that most raises its lead at once. It says Nyet whenever it can."""
    if view.task == "answer":
        return SAY_NYET if SAY_NYET in view.moves else PASS
    scores = [_appeal(view, move) for move in view.moves]
    best = max(scores)
    return whims.choice([move for move, score in zip(view.moves, scores, strict=True) if score == best])


def _appeal(view: View, move: Move) -> float:
    assert view.seat is not None
    chain = view.chains[view.seat]
    match move.verb:
        case "give":
            return -chain[move.cells[0]].card.value
        case "offer" | "discard":
            return -worth(move.card, chain)
        case "exchange":
            return (1 - worth(move.card, chain)) / 100
        case "end":
            return 0
        case "play" if move.card == BOAT:
            return 0.3 if sum(worth(card, chain) for card in view.hand) < _POOR_HAND else -1
    before, after = list(view.stacks), stacks_after(view.chains, view.seat, move)
    if ending := verdict(after, view.seat, view.rules):
        return ending
    # Between moves that do the same for the lead: harm the rivals more, and aim at the one in front.
    harm = sum(before) - before[view.seat] - sum(after) + after[view.seat]
    aim = 0 if move.target is None else before[move.target] / WIN
    return (
        _lead(after, view.seat) - _lead(before, view.seat) + _SIDE_EFFECTS.get(move.card, 0) + harm / 50 + aim
    )


def _lead(stacks: list[int], seat: int) -> int:
    return stacks[seat] - max(stacks[:seat] + stacks[seat + 1 :])
