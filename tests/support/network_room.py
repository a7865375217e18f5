"""Lesson 9's labs in a class with no socket. The test moves every clock, and makes every tick."""

import asyncio
from functools import wraps

from blockplay.base.language import ENGLISH, speaking
from blockplay.tables.network import in_class
from blockplay.topics.network.labs import try_to_cheat
from support.class_in_process import ClassInProcess

EASY = 20
"""The least difficulty."""


class Room(ClassInProcess):
    def __init__(self, folder, monkeypatch):
        super().__init__(folder)
        self.relay = self.laptop.network.relay
        monkeypatch.setattr(in_class, "_open", {})
        monkeypatch.setattr(in_class, "running_loop", lambda: None)
        for module in (in_class, try_to_cheat):
            monkeypatch.setattr(module, "monotonic", self.clock)

    def open(self, kind, name, language=ENGLISH):
        tab = self.tab(name, language)
        with speaking(language):
            lab = kind(tab.workspace)
        lab.tab = tab
        return lab

    async def start(self, kind, *names):
        labs = [self.open(kind, name) for name in names]
        await self.run()
        self.relay.start(EASY)
        await self.run()
        return labs

    async def run(self, seconds=2):
        for _ in range(seconds * 2):
            await self.settle(0.5)
            for tab in self.tabs:
                self.tick(tab)

    def tick(self, tab):
        if node := in_class._open.get(tab.line):
            with speaking(tab.language):
                node.tick()

    async def mine(self, lab, blocks=1):
        """Only this lab mines, so luck decides nothing."""
        peer = lab.peer
        node = peer.secret_node or peer.node
        goal, peer.miner.is_on = node.tip.block.height + blocks, True
        while node.tip.block.height < goal:
            await self.settle(0.2)
            self.tick(lab.tab)
        peer.miner.is_on = False
        await self.run()


def in_a_loop(test):
    return wraps(test)(lambda **fixtures: asyncio.run(test(**fixtures)))
