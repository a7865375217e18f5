"""The attacker's race, three ways: the Bitcoin paper's formula, the exact chance, and simulation.

Both chains start level. The attacker has a share of all mining, and mines in secret while a seller waits
for some honest blocks, the confirmations. The attacker succeeds by being level or ahead then, or later.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from fractions import Fraction
from math import exp, fsum, lgamma, log
from random import Random
from typing import NamedTuple

from blockplay.base.errors import BadInput

MAX_CONFIRMATIONS = 10_000
PATIENCE = 100
"""A simulation must end, so its attacker gives up when this far behind, once the seller has stopped waiting.

With a share of 45% or less, that loses under one success in 500 million races.
"""


class Score(NamedTuple):
    """The blocks on each side since the chains parted."""

    honest: int
    attacker: int

    def succeeds(self, confirmations: int) -> bool:
        return self.attacker >= self.honest >= confirmations


def paper_chance(share: float, confirmations: int) -> float:
    """Section 11 of the Bitcoin paper, which takes the honest blocks to need exactly their average time."""
    if (certain := _certain_chance(share, confirmations)) is not None:
        return certain
    odds = share / (1 - share)
    expected = confirmations * odds

    def chance_by_way_of(found: int) -> float:
        poisson = exp(found * log(expected) - expected - lgamma(found + 1))
        return poisson * odds ** max(confirmations - found, 0)

    # The paper takes the failures from 1. Adding up successes is the same, and keeps tiny chances accurate.
    return min(fsum(map(chance_by_way_of, range(2 * confirmations + 50))), 1.0)


def exact_chance(share: float, confirmations: int) -> float:
    """The true chance, in which the honest miners too can be lucky or unlucky."""
    if (certain := _certain_chance(share, confirmations)) is not None:
        return certain

    def gets_there_first(honest: int) -> float:
        orders = lgamma(confirmations + honest) - lgamma(confirmations) - lgamma(honest + 1)
        return exp(orders + confirmations * log(share) + honest * log(1 - share))

    # Catching up from behind turns out to be just as likely as getting there first.
    return min(2 * fsum(map(gets_there_first, range(confirmations))), 1.0)


def confirmations_needed(
    share: float, risk: float, chance: Callable[[float, int], float] = exact_chance
) -> int | None:
    """The shortest wait that brings the chance below `risk`, or None if no wait within our limit does."""
    waits = range(MAX_CONFIRMATIONS + 1)
    shortest = bisect_left(waits, True, key=lambda wait: chance(share, wait) < risk)
    return shortest if shortest in waits else None


def race(share: float, confirmations: int, random: Random, patience: int = PATIENCE) -> Iterator[Score]:
    """One race: the score at the start and after each block, until the attacker succeeds or gives up."""
    _require_sense(share, confirmations)
    score = Score(0, 0)
    yield score
    while not score.succeeds(confirmations):
        honest, attacker = score
        if honest >= confirmations and honest - attacker >= patience:
            return
        score = Score(honest, attacker + 1) if random.random() < share else Score(honest + 1, attacker)
        yield score


def simulated_success(share: float, confirmations: int, random: Random) -> bool:
    *_, last = race(share, confirmations, random)
    return last.succeeds(confirmations)


def _certain_chance(share: float, confirmations: int) -> float | None:
    _require_sense(share, confirmations)
    if confirmations == 0 or share >= 0.5:
        return 1.0
    return 0.0 if share == 0 else None


def _require_sense(share: float, confirmations: int) -> None:
    if not isinstance(share, int | float | Fraction) or not 0 <= share < 1:
        raise BadInput("The attacker's share must be a number from 0 to under 1. For 30%, give 0.3.")
    if not isinstance(confirmations, int) or not 0 <= confirmations <= MAX_CONFIRMATIONS:
        raise BadInput(f"Confirmations must be a whole number from 0 to {MAX_CONFIRMATIONS:,}.")
