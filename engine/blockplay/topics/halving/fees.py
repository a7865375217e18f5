"""What pays a miner besides new coins. Amounts are in satoshis."""

from collections.abc import Collection
from fractions import Fraction
from typing import NamedTuple


class Payment(NamedTuple):
    payer: str
    put_in: int
    paid_out: int

    @property
    def fee(self) -> int:
        """What goes in and does not come out is the miner's."""
        return self.put_in - self.paid_out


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


def best_block(waiting: Collection[Payment], room: int) -> list[Payment]:
    """The payments that earn most, when each takes the same room."""
    return sorted(waiting, key=lambda payment: payment.fee, reverse=True)[:room]
