"""Really signed payments, really mined blocks at a difficulty that takes no time, and a relay."""

import json
from collections import deque
from functools import cache
from itertools import count
from random import Random

from blockplay.base.fields import Fields
from blockplay.chain.keys import KeyPair
from blockplay.network.blocks import Block, hash_of
from blockplay.network.payments import Payment, owned_by
from blockplay.network.peer import Peer
from blockplay.network.relay import Relay
from blockplay.network.rules import BLOCK_SECONDS, LEAST_DIFFICULTY, Rules
from support.scripted_pupils import FakeClock

CAST = ("Ada", "Ben", "Cleo", "Dev", "Eli")


@cache
def keys_of(name):
    return KeyPair(Random(name).getrandbits(250))


def key_of(name):
    return keys_of(name).public.hex()


RULES = Rules("test", tuple(map(key_of, CAST)), first_difficulty=LEAST_DIFFICULTY)


def lucky(block, is_lucky=True):
    tries = (block._replace(nonce=nonce) for nonce in count())
    return next(each for each in tries if (int(hash_of(each), 16) <= each.target) == is_lucky)


def mined(node, *payments, on=None, by="Eli", seconds=BLOCK_SECONDS, **changes):
    """On the node's tip, or on another block that it holds valid. It has not heard the new one."""
    parent = node.valid[on.hash] if on else node.tip
    height, time = parent.block.height + 1, parent.block.time + seconds
    pay = node.rules.reward(height) + sum(payment.fee for payment in payments)
    block = Block(parent.block.hash, height, key_of(by), pay, payments, parent.next_difficulty, time)
    return lucky(block._replace(**changes))


def grown(node, *payments, **details):
    node.hear(block := mined(node, *payments, **details))
    return block


def paid(node, payer, payee, amount, fee=0, coins=None, signer=None):
    """Of all the payer's coins, unless some are named. The node has not heard it."""
    coins = tuple(owned_by(key_of(payer), node.pool.coins) if coins is None else coins)
    return Payment(key_of(payer), coins, key_of(payee), amount, fee).signed(keys_of(signer or payer))


def find_block(peer):
    """As if its next try were lucky."""
    block = lucky(peer.next_block())
    (peer.whisper if peer.secret_node else peer.publish)(block)
    return block


def catch_up(peer):
    while peer.check_next():
        pass
    peer.tick()


class Plugged:
    """A peer, and its line to a relay. `received` and `said` hold the text of every message."""

    def __init__(self, network, name, owner):
        self.network, self.name, self.owner = network, name, owner
        self.received, self.said, self.inbox, self.is_up = [], [], deque(), False
        self.peer = Peer(keys_of(name), self._say, network.clock)
        self.connect()

    def connect(self):
        self.is_up = True
        self.peer.greet()

    def drop(self):
        self.is_up = False
        self.inbox.clear()
        self.network.relay.depart(self.peer.key)

    def _say(self, message):
        if self.is_up:
            self.said.append(json.dumps(message))
            if message["kind"] == "hello":
                self.network.relay.arrive(self.owner, self.name, message["key"], self._receive)
            else:
                self.network.relay.take(self.peer.key, Fields(json.loads(self.said[-1]), "A message", None))

    def _receive(self, message):
        self.received.append(json.dumps(message))
        self.inbox.append(self.received[-1])


class SmallNetwork:
    """It has started. Nobody mines unless told to, and time passes only in `settle`."""

    def __init__(self, names=CAST[:4]):
        self.clock, self.lines = FakeClock(), {}
        self.relay = Relay(self.clock, Random(1))
        self.peers = [self.add(name) for name in names]
        self.relay.start(LEAST_DIFFICULTY)
        self.settle()

    def add(self, name, owner=None):
        """The same name again is a reload."""
        if name in self.lines and self.lines[name].is_up:
            self.lines[name].drop()
        self.lines[name] = Plugged(self, name, owner or name)
        self.settle()
        return self.lines[name].peer

    def settle(self, seconds=0):
        self.clock.now += seconds
        while True:
            for line in self.lines.values():
                while line.inbox:
                    line.peer.take(json.loads(line.inbox.popleft()))
                catch_up(line.peer)
            self.relay.tick()
            if not any(line.inbox for line in self.lines.values()):
                return

    def mine(self, peer, blocks=1):
        """On time, so that the difficulty stays low. Returns the last."""
        for _ in range(blocks):
            self.clock.now += BLOCK_SECONDS
            block = find_block(peer)
            self.settle()
        return block

    @property
    def tips(self):
        return {line.peer.node.tip.block for line in self.lines.values()}
