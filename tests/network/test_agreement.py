"""Honest and cheating nodes, and a post that delays, reorders, repeats and partitions all that they send.

The post is this file's own, and so is the audit, which shares only SHA-256 and BIP 340 with the engine.
"""

import json
from collections import Counter
from contextlib import suppress
from copy import deepcopy
from functools import cache, partial
from random import Random

import pytest

from blockplay.base.errors import BadInput
from blockplay.chain.keys import verify
from blockplay.chain.sha256 import sha256
from blockplay.network import cheats
from blockplay.network.blocks import Block, first_block
from blockplay.network.messages import item_from, written
from blockplay.network.node import Followed, Refused
from blockplay.network.payments import Payment, owned_by
from blockplay.network.peer import Peer
from blockplay.network.rules import Fault
from support.small_networks import CAST, RULES, catch_up, find_block, keys_of, lucky

ROUNDS = 130
QUICK_SEEDS = range(4)


class Audit:
    """Replays a chain from block 0, and keeps every coin that ever was."""

    def __init__(self, rules):
        self.halvings, self.last = rules.halvings, first_block(rules)
        self.made = {f"{self.last.hash}:{n}": (key, 20) for n, key in enumerate(rules.founders)}
        self.spent, self.supply = set(), 20 * len(rules.founders)
        self.work, self.difficulty = 0, rules.first_difficulty

    @classmethod
    def of(cls, rules, chain):
        """None if the chain breaks a rule."""
        audit = cls(rules)
        return audit if all(map(audit.adds, chain)) else None

    @property
    def unspent(self):
        return {name: coin for name, coin in self.made.items() if name not in self.spent}

    def adds(self, block):
        reward = 50 // 2 ** (
            block.height // 30 + len([each for each in self.halvings if each <= block.height])
        )
        expected = self.last.hash, self.last.height + 1, self.difficulty
        if (block.parent, block.height, block.difficulty) != expected:
            return False
        if int(block.hash, 16) * block.difficulty >= 2**256 or not all(map(self.pays, block.payments)):
            return False
        if block.pay:
            self.made[f"{block.hash}:0"] = block.miner, block.pay
        late = sorted([-100, block.time - self.last.time - 20, 100])[1]
        self.difficulty = max(round(self.difficulty * 0.99**late), 20)
        self.last, self.work, self.supply = block, self.work + block.difficulty, self.supply + reward
        return block.pay == reward + sum(payment.fee for payment in block.payments)

    def pays(self, payment):
        held = 0
        for name in payment.coins:
            if name in self.spent or self.made.get(name, [None])[0] != payment.payer:
                return False
            self.spent.add(name)
            held += self.made[name][1]
        name, is_signed = examined(payment)
        self.made[f"{name}:0"] = payment.payee, payment.amount
        if change := held - payment.amount - payment.fee:
            self.made[f"{name}:1"] = payment.payer, change
        return is_signed and change >= 0


@cache
def examined(payment):
    message = json.dumps([*payment[:-1], ""]).encode()
    is_signed = verify(bytes.fromhex(payment.payer), message, bytes.fromhex(payment.signature))
    return sha256(json.dumps(payment).encode()).hex(), is_signed


class Run:
    """The last two peers cheat. They are the secret team too."""

    def __init__(self, seed):
        self.chance, self.seconds, self.rules = Random(seed), 0, RULES._replace(name=str(seed))
        self.letters, self.published, self.secret, self.happened = [], [], [], Counter()
        self.peers = [Peer(keys_of(name), partial(self.post, n), self.now) for n, name in enumerate(CAST)]
        self.cheaters, self.sides = self.peers[-2:], [0] * len(CAST)
        for peer in self.peers:
            peer.take(written("welcome", rules=self.rules, now=0, items=[], secret=None))
        deeds = {
            self.pay: 8,
            self.mine: 9,
            self.cheat: 4,
            self.mine_a_cheat: 4,
            self.partition: 1,
            self.plot: 3,
        }
        for round_ in range(ROUNDS):
            self.seconds += self.chance.randint(0, 30)
            if round_ in (ROUNDS // 3, ROUNDS // 2):
                self.hold_halving()
            with suppress(BadInput):  # It had too few coins for that.
                self.chance.choices(list(deeds), list(deeds.values()))[0]()
            self.deliver()
        self.heal()

    def now(self):
        return self.seconds

    # The post

    def post(self, sender, message):
        if message["kind"] == "item" and message["is_secret"]:
            self.secret.append(item_from(message["item"]))
            for friend in self.cheaters:
                friend.take(written("items", items=[message["item"]], is_secret=True))
        elif message["kind"] == "item":
            self.published.append(item_from(message["item"]))
            self.send(sender, written("items", items=[message["item"]], is_secret=False))

    def send(self, sender, message):
        for receiver in range(len(self.peers)):
            for _ in range(self.chance.choice([1, 1, 2, 3])):
                due = self.seconds + self.chance.choice([0, 10, 40, 300]) * self.chance.random()
                self.letters.append((due, sender, receiver, message))

    def deliver(self):
        self.chance.shuffle(self.letters)
        letters, self.letters = self.letters, []
        for letter in letters:
            due, sender, receiver, message = letter
            if due > self.seconds or self.sides[sender] != self.sides[receiver]:
                self.letters.append(letter)
            else:  # None stands for the latest rules: one line never brings older ones after newer.
                self.peers[receiver].take(message or written("halving", rules=self.rules))
        for peer in self.peers:
            catch_up(peer)
            self.note_news(peer)
            self.check_meanwhile(peer.node)

    def note_news(self, peer):
        while peer.news:
            match peer.news.popleft():
                case Refused(item, fault):
                    self.happened[type(item), fault] += 1
                case Followed(gained, lost) if lost:
                    waiting = set(peer.node.pool.payments)
                    self.happened["a reorganisation"] += 1
                    self.happened["a deep one"] += len(lost) >= 3
                    self.happened["a secret branch won"] += any(block in self.secret for block in gained)
                    self.happened["a payment came back"] += any(waiting & set(each.payments) for each in lost)

    def check_meanwhile(self, node):
        """What holds at every moment, however little a node has heard."""
        supply = 20 * len(CAST) + sum(node.rules.reward(block.height) for block in node.chain[1:])
        assert sum(coin.value for coin in node.tip.coins.values()) == supply
        work = {}
        for name in node.valid:
            block = node.blocks[name]
            work[name] = work.get(block.parent, 0) + block.difficulty
            assert not any(set(payment.coins) <= node.pool.coins.keys() for payment in block.payments)
        assert node.tip.block.hash == max(work, key=work.get)

    def partition(self):
        self.sides = [self.chance.randrange(self.chance.randint(1, 3)) for _ in self.peers]

    def heal(self):
        """All is delivered, and one more block breaks any tie."""
        self.sides = [0] * len(self.peers)
        self.reveal()
        for is_last in (False, True):
            self.seconds += 300
            self.deliver()
            if not is_last:
                find_block(self.peers[0])

    # The nodes

    def pay(self):
        payer, payee = self.chance.sample(self.peers, 2)
        payer.pay(payee.key, self.chance.randint(1, 30), self.chance.randint(0, 3))

    def mine(self):
        find_block(self.chance.choice(self.peers))

    def hold_halving(self):
        """Without the relay's care: it may be heard too late, and make good blocks bad."""
        height = max(peer.node.tip.block.height for peer in self.peers) + self.chance.randint(0, 2)
        self.rules = self.rules._replace(halvings=(*self.rules.halvings, height))
        self.send(0, None)

    def cheat(self):
        cheater, victim = self.chance.choice(self.cheaters), self.chance.choice(self.peers[:-2]).key
        match self.chance.randrange(5):
            case 0:
                cheats.forge(cheater, victim)
            case 1:
                cheats.overspend(cheater, victim)
            case 2:
                cheats.double_spend(cheater, victim, self.chance.randint(1, 10))
            case 3:
                cheats.skip_the_work(cheater)
            case 4:
                cheater.miner.extra_pay = cheats.GREED
                find_block(cheater)
                cheater.miner.extra_pay = 0

    def mine_a_cheat(self):
        """With real work, and at times with a child."""
        cheater = self.chance.choice(self.cheaters)
        node, key = cheater.node, cheater.key
        block = cheater.miner.next_block(node, self.seconds)
        block = block._replace(payments=(), pay=block.pay - block.fees)
        own = tuple(owned_by(key, node.tip.coins))[:1]
        theirs = tuple(name for name, coin in node.tip.coins.items() if coin.owner != key)[:1]
        old = tuple(payment for each in node.chain for payment in each.payments)[-1:]

        def holding(coins, amount, payer=key):
            return {"payments": (Payment(payer, coins, key, amount, 0).signed(cheater.keys),)}

        changes = self.chance.choice(
            [
                lambda: {"height": block.height + 1},
                lambda: {"difficulty": block.difficulty + self.chance.choice([-10, 50])},
                lambda: {"time": self.seconds + self.chance.choice([1000, -min(self.seconds, 30)])},
                lambda: {"payments": old, "pay": block.pay + sum(payment.fee for payment in old)},
                lambda: holding(theirs, 1),
                lambda: holding(theirs, 1, payer=node.tip.coins[theirs[0]].owner),
                lambda: holding(own, 1000),
                lambda: holding(own * 2, 2),
                lambda: holding(("0" * 64 + ":0",), 1),
            ]
        )()
        cheater.publish(block := lucky(block._replace(**changes)))
        if self.chance.random() < 0.5:
            cheater.publish(lucky(block._replace(parent=block.hash, height=block.height + 1, payments=())))

    def plot(self):
        leader = self.cheaters[0]
        if not leader.secret_node:
            for friend in self.cheaters:
                friend.take(written("team", secret=leader.node.chain[1:]))
                catch_up(friend)
            cheats.double_spend(leader, self.peers[0].key, 5)
        elif cheats.race(leader, leader.plot).lead > 0 or self.chance.random() < 0.1:
            self.reveal()
        else:
            find_block(leader)

    def reveal(self):
        for friend in self.cheaters:
            if friend.secret_node:
                friend.take(written("team", secret=None, is_revealed=True))
                for block in list(friend.plot.node.blocks.values())[1:]:
                    friend.publish(block)


run_of = cache(Run)


def chain_ending(block, blocks):
    return [*chain_ending(blocks[block.parent], blocks), block] if block.parent in blocks else [block]


@pytest.mark.parametrize(
    "seed", [*QUICK_SEEDS, *(pytest.param(n, marks=pytest.mark.slow) for n in range(4, 8))]
)
def test_all_nodes_end_on_the_valid_chain_with_the_most_work(seed):
    run = run_of(seed)
    blocks = {item.hash: item for item in run.published if isinstance(item, Block)}
    audits = {name: Audit.of(run.rules, chain_ending(block, blocks)) for name, block in blocks.items()}
    best, second, *_ = sorted(filter(None, audits.values()), key=lambda audit: -audit.work)
    assert best.work > second.work

    chain = chain_ending(best.last, blocks)
    spent = [name for block in chain for payment in block.payments for name in payment.coins]
    assert len(spent) == len(set(spent)) > 0
    assert sum(value for _, value in best.unspent.values()) == best.supply
    for peer in run.peers:
        assert peer.node.chain[1:] == chain
        assert peer.node.tip.coins == best.unspent
        assert peer.node.refused.keys() == {name for name, audit in audits.items() if not audit}

        # The pool could all be mined, and no payment that could be is missing from it.
        after = Audit.of(run.rules, chain)
        assert all(map(after.pays, peer.node.pool.payments))
        valid = (blocks[name] for name, audit in audits.items() if audit)
        loose = (item for item in run.published if isinstance(item, Payment))
        for payment in {*loose, *(each for block in valid for each in block.payments)}:
            assert not deepcopy(after).pays(payment)


def test_those_runs_had_reorganisations_and_every_kind_of_refusal():
    happened = sum((run_of(seed).happened for seed in QUICK_SEEDS), Counter())
    assert happened.keys() == {
        *((Block, fault) for fault in Fault),
        *((Payment, fault) for fault in (Fault.FORGED, Fault.DOUBLE_SPEND, Fault.OVERSPENT)),
        *("a reorganisation", "a deep one", "a secret branch won", "a payment came back"),
    }
    assert all(run_of(seed).happened["a reorganisation"] >= 5 for seed in QUICK_SEEDS)
