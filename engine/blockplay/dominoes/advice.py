"""A hint: the planner's move, and its reason in a child's words."""

from random import Random
from typing import NamedTuple

from blockplay.base.language import _
from blockplay.dominoes.cards import BIRTHDAY, BOAT, CITADEL, HACKER, HYPER, LOST_KEYS, NUMBER_GO_UP, PIZZA
from blockplay.dominoes.moves import END, Move
from blockplay.dominoes.planning import plan_turn, planner
from blockplay.dominoes.sentences import REASONS, refusal
from blockplay.dominoes.state import View
from blockplay.dominoes.worth import WIN, stacks_after, verdict

_CARD_REASONS = {
    HYPER: "clear",
    CITADEL: "clear",
    BOAT: "boat",
    BIRTHDAY: "birthday",
    PIZZA: "more-cards",
    NUMBER_GO_UP: "more-cards",
    LOST_KEYS: "lost-keys",
    HACKER: "hacker",
}


class Hint(NamedTuple):
    move: Move
    """`sentences.describe` puts it into words."""
    reason: str


def hint(view: View) -> Hint:
    if view.seat is None or not view.moves:
        raise refusal("no-move-to-hint")
    if view.task not in ("move", "place"):
        move = planner(view, Random(0))
        return Hint(move, _(REASONS[move.verb]))
    plan = plan_turn(view) if view.task == "move" else None
    move = next(iter(plan.moves), END) if plan else planner(view, Random(0))
    after = stacks_after(view.chains, view.seat, move)
    value = max(abs(new - old) for new, old in zip(after, view.stacks, strict=True))
    reason = _CARD_REASONS[move.card] if move.verb == "play" else move.verb
    if verdict(after, view.seat, view.rules) == WIN:
        reason = "wins"
    elif plan and plan.wins:
        reason = "starts-win"
    elif reason == "clear":
        value = after[view.seat] - view.stacks[view.seat]
        reason = "clear" if value else "empties"
    return Hint(move, _(REASONS[reason], value=value))
