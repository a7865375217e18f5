"""The cheats that a learner has tried, and what the network has made of each."""

from dataclasses import dataclass, field
from enum import Enum

from blockplay.base.errors import BadInput
from blockplay.base.language import N_, _
from blockplay.network import cheats
from blockplay.network.blocks import Block, Item, chain_to
from blockplay.network.payments import Payment
from blockplay.network.peer import Peer, Plot
from blockplay.network.rules import Fault

AMOUNT = 5
"""Of a double spend."""


class Cheat(Enum):
    FORGE = N_("Forge a signature")
    OVERSPEND = N_("Spend more than I have")
    GREED = N_("Pay myself too much")
    NO_WORK = N_("Skip the work")
    DOUBLE_SPEND = N_("Spend a coin twice")


@dataclass
class Attempt:
    cheat: Cheat
    victim: str
    tries_before: int
    sent: Item | None
    """The item that breaks the rules. A greedy block has to be mined first."""
    bait: Payment | None = None
    """The other half of a double spend."""


@dataclass
class Heist:
    """The learner's time in the secret team."""

    plot: Plot
    base: Block
    """The last public block under the secret ones."""

    @property
    def branch(self) -> list[Block]:
        return self.plot.node.chain[self.base.height + 1 :]

    @property
    def kept_back(self) -> list[Payment]:
        """What members have paid to themselves in secret, the newest first."""
        secret = self.plot.node
        earlier = {payment for block in secret.chain[: self.base.height + 1] for payment in block.payments}
        newer = (each for each in reversed(secret.payments.values()) if each not in earlier)
        return [each for each in newer if each.payer == each.payee]

    def twins(self, peer: Peer) -> cheats.Twins | None:
        """Found among the payments, so that a reload loses nothing."""
        for own in self.kept_back:
            if own.payer == peer.key:
                for other in peer.running.payments.values():
                    if other.coins == own.coins and other.payer == peer.key != other.payee:
                        return cheats.Twins(other, own)
        return None

    def beaten(self, peer: Peer) -> list[Block]:
        """The longest open branch that grew from the base, and is not on the chain."""
        node = peer.running
        others = (tip.block for name, tip in node.valid.items() if name not in self.plot.node.blocks)
        lost = {block.hash: block for block in others if not node.confirmations(block)}
        branches = (chain_to(name, lost) for name in lost)
        return max((each for each in branches if each[0].parent == self.base.hash), key=len, default=[])


@dataclass
class Attempts:
    peer: Peer
    network: str
    latest: dict[Cheat, Attempt] = field(default_factory=dict)
    """Of each kind, the newest last."""
    heist: Heist | None = None

    def make(self, cheat: Cheat, victim: str) -> Attempt:
        peer, before = self.peer, self.latest.get(cheat)
        if peer.secret_node:
            raise BadInput(_("You are in the secret team. Reveal its blocks or give up first."))
        attempt = Attempt(cheat, victim, peer.miner.tries, sent=None)
        match cheat:
            case Cheat.FORGE:
                attempt.sent = cheats.forge(peer, victim)
            case Cheat.OVERSPEND:
                attempt.sent = cheats.overspend(peer, victim)
            case Cheat.DOUBLE_SPEND:
                attempt.bait, attempt.sent = cheats.double_spend(peer, victim, AMOUNT)
            case Cheat.GREED:
                attempt = before if before and not before.sent else attempt
                cheats.pay_too_much(peer)
            case Cheat.NO_WORK:  # One for each tip, or a class would bury the tree.
                sent = before.sent if before else None
                is_same = isinstance(sent, Block) and sent.parent == peer.running.tip.block.hash
                attempt.sent = sent if is_same else cheats.skip_the_work(peer)
        self._put_last(attempt)
        return attempt

    def join_team(self) -> None:
        """A greedy block would spoil the team's branch, so that cheat is called off."""
        if self.peer.miner.extra_pay:
            self.peer.miner.extra_pay = 0
            self.latest.pop(Cheat.GREED, None)
        cheats.join_team(self.peer)

    def follow(self) -> None:
        """Take note of a greedy block that has been found, and of a new secret team."""
        peer, plot = self.peer, self.peer.plot
        if (greed := self.latest.get(Cheat.GREED)) and not greed.sent:
            blocks = (item for item in peer.sent.values() if isinstance(item, Block) and item.has_work)
            greed.sent = next((block for block in blocks if block.nonce >= greed.tries_before), None)
            if greed.sent:
                self._put_last(greed)
        if plot and not peer.unchecked and not (self.heist and self.heist.plot is plot):
            public = [block for block in plot.node.chain if block.hash in peer.running.blocks]
            self.heist = Heist(plot, public[-1])

    def refusals(self, item: Item | None) -> dict[str, Fault]:
        """By the keys of the other nodes."""
        said = self.peer.refusals.get(item.hash, {}) if item else {}
        return {key: fault for key, fault in said.items() if key != self.peer.key}

    def is_settled(self, attempt: Attempt) -> bool:
        """A double spend is settled by a block. Any other, once all who can hear have answered."""
        peer = self.peer
        if attempt.bait and attempt.sent:
            return any(map(peer.running.confirmations, (attempt.bait, attempt.sent)))
        in_earshot = {each.key for each in peer.census.nodes if each.is_here and each.side == peer.side}
        return bool(attempt.sent) and in_earshot <= {peer.key, *self.refusals(attempt.sent)}

    def _put_last(self, attempt: Attempt) -> None:
        self.latest.pop(attempt.cheat, None)
        self.latest[attempt.cheat] = attempt
