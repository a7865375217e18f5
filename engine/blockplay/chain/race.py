"""The attacker's race, two ways: the Bitcoin paper's formula, and the exact chance.

Both chains start level. The attacker has a share of all mining, and mines in secret while a seller waits
for some honest blocks, the confirmations. The attacker succeeds by being level or ahead then, or later.
"""

from bisect import bisect_left
from collections.abc import Callable
from math import exp, fsum, lgamma, log

from blockplay.base.arguments import proportion, whole
from blockplay.base.errors import BadInput
from blockplay.base.language import _

MAX_CONFIRMATIONS = 10_000


def paper_chance(share: float, confirmations: int) -> float:
    """Section 11 of the Bitcoin paper, which takes the honest blocks to need exactly their average time."""
    share, confirmations = checked_race(share, confirmations)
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
    share, confirmations = checked_race(share, confirmations)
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


def _certain_chance(share: float, confirmations: int) -> float | None:
    if confirmations == 0 or share >= 0.5:
        return 1.0
    return 0.0 if share == 0 else None


def checked_race(share: float, confirmations: int) -> tuple[float, int]:
    bad_share = _("The attacker's share must be a number from 0 to under 1. For 30%, give 0.3.")
    share = proportion(share, bad_share)
    if share == 1:
        raise BadInput(bad_share)
    bad_wait = _("Confirmations must be a whole number from 0 to {most:,}, not {found}.")
    return share, whole(confirmations, bad_wait, most=MAX_CONFIRMATIONS)
