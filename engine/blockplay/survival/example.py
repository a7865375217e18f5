"""A finished game for the lessons to look at."""

from functools import cache

from blockplay.play.match import Match
from blockplay.survival.blocks import Block
from blockplay.survival.bots import make_bot
from blockplay.survival.equipment import standard_board
from blockplay.survival.game import SURVIVAL
from blockplay.survival.state import State

NAMES = ("Ada", "Ben", "Cleo")  # Not translated: they are names.
LESSON_RULES = {"passing_counts": True}
"""What a table starts with. Without this house rule, many games see no stake and no halving."""

_SEED = 13


@cache
def example_states() -> tuple[State, ...]:
    match = Match(SURVIVAL, NAMES, seed=_SEED, rules=LESSON_RULES, equipment=standard_board())
    match.finish([make_bot("greedy", slip_rate=0)] * len(NAMES))
    return tuple(match.states)


def example_chain() -> tuple[Block, ...]:
    return example_states()[-1].chain
