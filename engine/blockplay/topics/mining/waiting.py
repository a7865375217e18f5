"""How long a block takes. Every try has the same tiny chance, so the waits are exponential."""

import math
from random import Random

BLOCK_MINUTES = 10


def random_wait(chance: Random, average: float = BLOCK_MINUTES) -> float:
    return chance.expovariate(1 / average)


def exact_share(least: float, most: float = math.inf) -> float:
    """The share of Bitcoin's blocks that take from `least` to `most` minutes."""
    return math.exp(-least / BLOCK_MINUTES) - math.exp(-most / BLOCK_MINUTES)


def seen_share(waits: list[float], least: float, most: float = math.inf) -> float:
    return len([wait for wait in waits if least <= wait < most]) / len(waits)
