"""What has become of a payment, as far as one node can tell."""

from enum import Enum, auto
from typing import NamedTuple

from blockplay.network.node import Node
from blockplay.network.payments import Payment, spend
from blockplay.network.rules import Fault


class Fate(Enum):
    CONFIRMED = auto()
    WAITING = auto()
    BACK = auto()
    """Its block was lost, so it waits again."""
    UNDONE = auto()
    """Its block was lost, and its coins are spent or gone."""
    BEATEN = auto()
    """It never had a block, and its coins are spent or gone."""
    REFUSED = auto()
    FORGED = auto()


_FOR_GOOD: dict[Fault | None, Fate] = {Fault.FORGED: Fate.FORGED, Fault.OVERSPENT: Fate.REFUSED}
"""Whatever has become of the coins since."""


class Standing(NamedTuple):
    payment: Payment
    fate: Fate
    confirmations: int
    lost_at: int | None
    """The height of a lost block that held it."""


def standings(node: Node, payments: list[Payment]) -> list[Standing]:
    off_chain = (tip.block for tip in node.valid.values() if not node.confirmations(tip.block))
    lost = {payment: block.height for block in off_chain for payment in block.payments}
    waiting = set(node.pool.payments)

    def fate(payment: Payment) -> Fate:
        if node.confirmations(payment):
            return Fate.CONFIRMED
        if payment in waiting:
            return Fate.BACK if payment in lost else Fate.WAITING
        if payment in lost:
            return Fate.UNDONE
        if for_good := _FOR_GOOD.get(node.refused_payments.get(payment.hash)):
            return for_good
        return Fate.BEATEN if spend(payment, dict(node.pool.coins)) is Fault.NO_COIN else Fate.REFUSED

    return [Standing(each, fate(each), node.confirmations(each), lost.get(each)) for each in payments]


def own_payments(node: Node, key: str) -> list[Standing]:
    """From or to this key, the newest first."""
    return standings(
        node, [each for each in reversed(node.payments.values()) if key in (each.payer, each.payee)]
    )
