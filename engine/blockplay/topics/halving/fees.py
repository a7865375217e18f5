"""What pays a miner besides new coins. Amounts are in satoshis, and sizes in a block's spaces."""

from collections.abc import Collection
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple


class Payment(NamedTuple):
    payer: str
    payee: str
    amount: int
    size: int
    fee: int

    @property
    def fee_rate(self) -> Fraction:
        return Fraction(self.fee, self.size)


ROOM = 8
MEMPOOL = (
    Payment("Ada", "Ben", amount=40_000, size=1, fee=400),
    Payment("Cleo", "Dev", amount=900_000, size=2, fee=200),
    Payment("Dev", "Eli", amount=60_000, size=6, fee=1_200),
    Payment("Eli", "Fay", amount=5_000, size=2, fee=1_000),
    Payment("Fay", "Gus", amount=70_000, size=3, fee=900),
    Payment("Gus", "Cleo", amount=8_000, size=2, fee=600),
)


class Earnings(NamedTuple):
    """What one block earns its miner."""

    subsidy: int
    fees: int

    @property
    def total(self) -> int:
        return self.subsidy + self.fees

    @property
    def fee_share(self) -> Fraction:
        return Fraction(self.fees, self.total or 1)


def fees_of(payments: Collection[Payment]) -> int:
    return sum(payment.fee for payment in payments)


def size_of(payments: Collection[Payment]) -> int:
    return sum(payment.size for payment in payments)


def best_block(waiting: Collection[Payment], room: int) -> tuple[Payment, ...]:
    """The payments that fit and earn most. It tries every choice, since going by rate can leave a gap."""
    choices = (choice for count in range(len(waiting) + 1) for choice in combinations(waiting, count))
    return max((choice for choice in choices if size_of(choice) <= room), key=fees_of)
