"""Miners come and go, and Bitcoin's own rule moves the target after them."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from blockplay.base.errors import BadInput
from blockplay.base.language import (
    _,
)
from blockplay.chain.targets import next_bits, target_of
from blockplay.topics.mining.waiting import BLOCK_MINUTES, random_wait

PERIOD_BLOCKS = 2016
FIRST_MINERS = 4
MAX_MINERS = 64
MAX_STEP = 4
"""`next_bits` never changes the difficulty by more than this factor."""
# Any target will do that is far from the easiest allowed. It is taken to suit the first miners.
_FIRST_BITS = 0x1A010000


class Period(NamedTuple):
    """2,016 blocks, all mined by the same number of equal machines against one target."""

    miners: int
    bits: int
    seconds: int

    @property
    def difficulty(self) -> float:
        return difficulty_of(self.bits)

    @property
    def block_minutes(self) -> float:
        return self.seconds / 60 / PERIOD_BLOCKS

    @property
    def days(self) -> float:
        return self.seconds / (24 * 60 * 60)


def difficulty_of(bits: int) -> float:
    """How many times harder than at the start."""
    return target_of(_FIRST_BITS) / target_of(bits)


def bits_after(periods: Sequence[Period]) -> int:
    return next_bits(periods[-1].bits, 0, periods[-1].seconds) if periods else _FIRST_BITS


def check_miners(miners: int) -> int:
    if not 1 <= miners <= MAX_MINERS:
        raise BadInput(_("There is room here for 1 to {most} miners.", most=MAX_MINERS))
    return miners


def mine_period(earlier: Sequence[Period], miners: int, chance: Random) -> Period:
    """The next period. Its waits are drawn by chance, and nothing is hashed."""
    bits = bits_after(earlier)
    average = BLOCK_MINUTES * difficulty_of(bits) * FIRST_MINERS / check_miners(miners)
    minutes = sum(random_wait(chance, average) for _ in range(PERIOD_BLOCKS))
    return Period(miners=miners, bits=bits, seconds=round(60 * minutes))
