"""The attacker's race, played out by chance. chain/race.py has its rules and its formulas."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from blockplay.chain.race import checked_race

SHARES = (0.1, 0.2, 0.3, 0.4, 0.45, 0.55)
"""The attackers that the lesson tries, by their share of all mining."""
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


def race(share: float, confirmations: int, random: Random, patience: int = PATIENCE) -> Iterator[Score]:
    """One race: the score at the start and after each block, until the attacker succeeds or gives up."""
    share, confirmations = checked_race(share, confirmations)
    honest = attacker = 0
    while True:
        score = Score(honest=honest, attacker=attacker)
        yield score
        gives_up = honest >= confirmations and honest - attacker >= patience
        if score.succeeds(confirmations) or gives_up:
            return
        if random.random() < share:
            attacker += 1
        else:
            honest += 1


def simulated_success(share: float, confirmations: int, random: Random) -> bool:
    *_, last = race(share, confirmations, random)
    return last.succeeds(confirmations)
