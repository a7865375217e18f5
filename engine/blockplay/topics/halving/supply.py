"""A coin's eras, and how many coins there will ever be. Amounts are in satoshis."""

from fractions import Fraction
from typing import NamedTuple

from blockplay.chain.supply import FIRST_SUBSIDY, HALVING_INTERVAL

BLOCKS_IN_A_YEAR = 365.25 * 24 * 6
ERA_YEARS = (2009, 2012, 2016, 2020, 2024)
"""When Bitcoin's eras began, as far as they have. Later years are estimates."""


class Era(NamedTuple):
    """A run of blocks that all pay the same."""

    halvings: int
    heights: range
    subsidy: int
    supply: int
    """All that has been made when the era ends."""

    @property
    def number(self) -> int:
        return self.halvings + 1

    @property
    def minted(self) -> int:
        return self.subsidy * len(self.heights)


class Coin(NamedTuple):
    """A coin's two rules: what the first block pays, and how many blocks pass between halvings."""

    first_subsidy: int
    interval: int

    def era(self, halvings: int) -> Era:
        paid = [self.first_subsidy >> earlier for earlier in range(halvings + 1)]
        heights = range(halvings * self.interval, (halvings + 1) * self.interval)
        return Era(halvings=halvings, heights=heights, subsidy=paid[-1], supply=sum(paid) * self.interval)

    @property
    def eras(self) -> list[Era]:
        """The eras that pay something: one for each binary digit of the first subsidy."""
        return [self.era(halvings) for halvings in range(self.first_subsidy.bit_length())]

    def supply(self, blocks: int) -> int:
        """All that the first so many blocks make."""
        return sum(era.subsidy * len(era.heights[: max(blocks - era.heights[0], 0)]) for era in self.eras)

    @property
    def total(self) -> int:
        return self.eras[-1].supply

    @property
    def ceiling(self) -> int:
        """What exact halves would creep up on for ever: twice the first era."""
        return 2 * self.first_subsidy * self.interval

    @property
    def shortfall(self) -> int:
        return self.ceiling - self.total

    def dropped_halves(self, halvings: int) -> int:
        """How many of the first halvings met an odd subsidy, and so dropped half a satoshi."""
        return sum(self.first_subsidy >> earlier & 1 for earlier in range(halvings))

    def lost(self, halvings: int) -> int:
        """What those dropped halves cost in the end.

        Each would have paid ½ a block for an era, then ¼, then ⅛…: one satoshi for each block of an era.
        """
        return self.dropped_halves(halvings) * self.interval


BITCOIN = Coin(first_subsidy=FIRST_SUBSIDY, interval=HALVING_INTERVAL)


def start_year(era: Era) -> int:
    """When one of Bitcoin's eras began, or should begin at ten minutes a block."""
    known = min(era.halvings, len(ERA_YEARS) - 1)
    return ERA_YEARS[known] + round((era.halvings - known) * HALVING_INTERVAL / BLOCKS_IN_A_YEAR)


def exact_halves(first: Fraction, halvings: int) -> list[Fraction]:
    """A reward before and after each halving, when nothing is ever rounded."""
    return [first / 2**halving for halving in range(halvings + 1)]
