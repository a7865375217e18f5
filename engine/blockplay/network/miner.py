"""Filling a block from the waiting pool, and guessing."""

from blockplay.network.blocks import Block, hash_of
from blockplay.network.node import Node
from blockplay.network.payments import Payment, spend_all_that_fit
from blockplay.network.rules import BLOCK_ROOM, TRIES_A_SECOND

MOST_SECONDS_MADE_UP = 30
"""A device that was busy checking gets its tries afterwards. One that slept does not get them all."""


class Miner:
    def __init__(self, key: str) -> None:
        self.key = key
        self.is_on = False
        self.left_out: set[str] = set()
        """The payments that it will not pack. Of the others, it takes the highest fees."""
        self.extra_pay = 0
        """More than the rules allow."""
        self.tries = 0
        self.last_try = ""
        self._worked_until: float | None = None
        self._packed: tuple[object, tuple[Payment, ...]] = None, ()

    def next_block(self, node: Node, now: float) -> Block:
        """All but the lucky nonce."""
        tip, payments = node.tip, self._packed_from(node)
        height = tip.block.height + 1
        pay = node.rules.reward(height) + sum(payment.fee for payment in payments) + self.extra_pay
        return Block(
            tip.block.hash, height, self.key, pay, payments, tip.next_difficulty, int(now), self.tries
        )

    def work(self, node: Node, now: float) -> Block | None:
        """Make the tries that are due since the last call, or until one is lucky."""
        if not self.is_on:
            self._worked_until = None
            return None
        since = now if self._worked_until is None else max(self._worked_until, now - MOST_SECONDS_MADE_UP)
        due, self._worked_until = int((now - since) * TRIES_A_SECOND), min(since, now)
        for _ in range(due):
            block = self.next_block(node, now)
            self._worked_until += 1 / TRIES_A_SECOND
            self.tries, self.last_try = self.tries + 1, hash_of(block)
            if int(self.last_try, 16) <= block.target:
                return block
        return None

    def _packed_from(self, node: Node) -> tuple[Payment, ...]:
        wanted = [payment for payment in node.pool.payments if payment.hash not in self.left_out]
        if self._packed[0] != (choice := (node.tip.block, wanted)):
            by_fee = sorted(wanted, key=lambda payment: -payment.fee)
            self._packed = choice, tuple(spend_all_that_fit(by_fee, dict(node.tip.coins))[:BLOCK_ROOM])
        return self._packed[1]
