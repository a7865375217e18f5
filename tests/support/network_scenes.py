"""States of a network, block by block, with no mining: the pictures judge no block."""

from blockplay.network.blocks import Block, chain_to, first_block
from blockplay.network.messages import Census, Neighbour
from blockplay.network.overview import Overview
from blockplay.network.payments import Payment
from blockplay.network.rules import Rules

CAST = ("Ada", "Ben", "Cleo", "Dev")
SUN, MOON = 0, 1


class Scene:
    """A node's key is its name. In a split, every other node is on the Moon side."""

    def __init__(self, names=CAST):
        self.names, self.rules = names, Rules("a scene", tuple(names))
        self.first = first_block(self.rules).hash
        self.blocks, self.refused, self.secret, self.apart = {}, {}, {}, {}
        self.tips, self.is_split = dict.fromkeys(names, self.first), False

    def mine(self, parent, miner, count=1, *, work=100, payments=0, side=None, fault=None, is_secret=False):
        """Returns the hash of the last."""
        for _ in range(count):
            known = self.blocks | self.secret
            height, time = known[parent].height + 1 if parent in known else 1, len(known) + 1
            paid = tuple(Payment(miner, (), miner, time, fee) for fee in range(payments))
            block = Block(parent, height, miner, self.rules.reward(height), paid, work, time)
            (self.secret if is_secret else self.blocks)[parent := block.hash] = block
            if side is not None:
                self.apart[parent] = side
            if fault:
                self.refused[parent] = fault
        return parent

    def believe(self, *tips):
        """They are dealt out in turn."""
        self.tips = {name: tips[place % len(tips)] for place, name in enumerate(self.names)}
        return self

    def overview(self):
        nodes = tuple(
            Neighbour(name, name, True, place % 3 != 2, place % 2 if self.is_split else None)
            for place, name in enumerate(self.names)
        )
        census = Census(nodes, is_split=self.is_split, apart=tuple(self.apart.items()))
        return Overview(
            self.rules, dict(self.blocks), dict(self.refused), dict(self.secret), self.tips, census
        )

    def seen_by(self, name):
        whole, tip = self.overview(), self.tips[name]
        if self.is_split:
            blocks = {block.hash: block for block in chain_to(tip, self.blocks)}
            apart = tuple(each for each in whole.census.apart if each[0] in blocks)
            whole = whole._replace(blocks=blocks, census=whole.census._replace(apart=apart))
        return whole._replace(tips={name: tip})
