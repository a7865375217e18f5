"""A node: it trusts nobody, checks all that it hears, and follows the valid chain with the most work."""

from collections import defaultdict
from functools import cached_property
from typing import NamedTuple, TypeAlias

from blockplay.network.blocks import Block, Item, chain_to, first_block
from blockplay.network.payments import Coin, Coins, Payment, spend, spend_all_that_fit
from blockplay.network.rules import STARTING_COINS, Fault, Rules, next_difficulty


class Tip(NamedTuple):
    """A valid block, and how things stand if the chain ends with it."""

    block: Block
    work: int
    coins: Coins
    next_difficulty: int


class Pool(NamedTuple):
    payments: list[Payment]
    """Those that wait for a block, the first heard first."""
    coins: Coins
    """As they would be after them all."""


class Followed(NamedTuple):
    """The node has a new tip. If it has `lost` blocks, it has switched to another branch."""

    gained: list[Block]
    lost: list[Block]


class SetAside(NamedTuple):
    """A valid block, on a branch with no more work than the node's own."""

    block: Block


class Refused(NamedTuple):
    item: Item
    fault: Fault


News: TypeAlias = Followed | SetAside | Refused


class Node:
    """It may hear things late, twice and in any order."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        first = first_block(rules)
        coins = {f"{first.hash}:{n}": Coin(key, STARTING_COINS) for n, key in enumerate(rules.founders)}
        self.tip = Tip(first, work=0, coins=coins, next_difficulty=first.difficulty)
        self.blocks = {first.hash: first}
        self.valid = {first.hash: self.tip}
        self.refused: dict[str, Fault] = {}
        """Blocks. Any that is neither here nor valid waits for its parent."""
        self.payments: dict[str, Payment] = {}
        """All that it has heard of, loose or in a valid block. One that cannot be used now may be, later."""
        self.refused_payments: dict[str, Fault] = {}
        """As it judged each when it first heard it."""
        self.heard: dict[Item, None] = {}
        """Each item that came by itself, in that order."""
        self._orphans: defaultdict[str, list[Block]] = defaultdict(list)

    @cached_property
    def chain(self) -> list[Block]:
        return chain_to(self.tip.block.hash, self.blocks)

    @cached_property
    def pool(self) -> Pool:
        """Worked out afresh from the chain, so the payments of a lost block are simply back in it."""
        coins = dict(self.tip.coins)
        loose = (payment for name, payment in self.payments.items() if name not in self._heights)
        return Pool(spend_all_that_fit(loose, coins), coins)

    def confirmations(self, item: Item) -> int:
        """Its own block, and each on top. 0 if it is not on the chain."""
        height = self._heights.get(item.hash)
        return 0 if height is None else self.tip.block.height - height + 1

    def hear(self, item: Item) -> list[News]:
        self.heard[item] = None
        return self._hear_block(item) if isinstance(item, Block) else self._hear_payment(item)

    def under(self, rules: Rules) -> "Node":
        """A node that has heard the same, and judged it by other rules."""
        node = Node(rules)
        for item in self.heard:
            node.hear(item)
        return node

    @cached_property
    def _heights(self) -> dict[str, int]:
        paid = {payment.hash: block.height for block in self.chain for payment in block.payments}
        return paid | {block.hash: block.height for block in self.chain}

    def _forget(self, *worked_out: str) -> None:
        for name in worked_out:
            vars(self).pop(name, None)

    def _hear_payment(self, payment: Payment) -> list[News]:
        if payment.hash in self.payments:
            return []
        waiting, coins = self.pool
        fault = spend(payment, dict(coins))
        self.payments[payment.hash] = payment
        self._forget("pool")
        if fault is Fault.NO_COIN:
            fault = self._why_no_coin(payment, self.tip, waiting)
        if fault is None or fault is Fault.NO_COIN:  # The block that makes its coin may be on the way.
            return []
        self.refused_payments[payment.hash] = fault
        return [Refused(payment, fault)]

    def _hear_block(self, block: Block) -> list[News]:
        if block.hash in self.blocks:
            return []
        self.blocks[block.hash] = block
        if block.parent not in self.valid and block.parent not in self.refused:
            self._orphans[block.parent].append(block)
            return []
        news, ready = [], [block]
        for each in ready:
            news.append(self._judge(each))
            ready += self._orphans.pop(each.hash, [])
        return news

    def _judge(self, block: Block) -> News:
        tip = self._check(block)
        if isinstance(tip, Fault):
            self.refused[block.hash] = tip
            return Refused(block, tip)
        self.valid[block.hash] = tip
        self.payments |= {payment.hash: payment for payment in block.payments}
        self._forget("pool")
        if tip.work <= self.tip.work:  # With equal work, it stays with the branch that it heard first.
            return SetAside(block)
        old, self.tip = self.chain, tip
        self._forget("chain", "_heights")
        shared = sum(ours is theirs for ours, theirs in zip(old, self.chain, strict=False))
        return Followed(gained=self.chain[shared:], lost=old[shared:])

    def _check(self, block: Block) -> Tip | Fault:
        if not (parent := self.valid.get(block.parent)):
            return Fault.BAD_PARENT
        if block.height != parent.block.height + 1:
            return Fault.WRONG_HEIGHT
        if block.difficulty != parent.next_difficulty:
            return Fault.WRONG_DIFFICULTY
        if not block.has_work:
            return Fault.NO_WORK
        coins = dict(parent.coins)
        for index, payment in enumerate(block.payments):
            if (fault := spend(payment, coins)) is Fault.NO_COIN:
                return self._why_no_coin(payment, parent, list(block.payments[:index]))
            if fault:
                return fault
        if block.pay != self.rules.reward(block.height) + block.fees:
            return Fault.WRONG_REWARD
        if block.pay:
            coins[f"{block.hash}:0"] = Coin(block.miner, block.pay)
        difficulty = next_difficulty(block.difficulty, block.time - parent.block.time)
        return Tip(block, parent.work + block.difficulty, coins, difficulty)

    def _why_no_coin(self, payment: Payment, tip: Tip, since: list[Payment]) -> Fault:
        earlier = [each for block in chain_to(tip.block.hash, self.blocks) for each in block.payments] + since
        is_spent = any(name in each.coins for each in earlier for name in payment.coins)
        return Fault.DOUBLE_SPEND if is_spent else Fault.NO_COIN
