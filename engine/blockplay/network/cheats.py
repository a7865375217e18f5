"""Ways to cheat. Nothing here decides how they end: that is up to each node's own checks."""

from typing import NamedTuple

from blockplay.base.errors import BadInput
from blockplay.base.language import _
from blockplay.network.blocks import Block, work_in
from blockplay.network.payments import Payment, enough_for, owned_by, worth
from blockplay.network.peer import Peer, Plot

GREED = 1000


def forge(peer: Peer, victim: str) -> Payment:
    """Pay oneself out of the victim's coins, and sign with the only key that one has."""
    theirs = owned_by(victim, peer.running.pool.coins)
    if victim == peer.key or not theirs:
        raise BadInput(_("Choose someone else, who has coins to take."))
    coins = enough_for(worth(theirs), theirs)
    payment = Payment(victim, tuple(coins), peer.key, worth(coins), fee=0).signed(peer.keys)
    peer.publish(payment)
    return payment


def overspend(peer: Peer, payee: str) -> Payment:
    coins = enough_for(GREED, peer.spendable())
    payment = Payment(peer.key, tuple(coins), payee, worth(coins) + GREED, fee=0).signed(peer.keys)
    peer.publish(payment)
    return payment


def pay_too_much(peer: Peer) -> None:
    """The next block that it finds takes more than the reward."""
    peer.miner.extra_pay, peer.miner.is_on = GREED, True


def skip_the_work(peer: Peer) -> Block:
    """Send a block with an unlucky hash."""
    block = peer.miner.next_block(peer.running, peer.now)
    while block.has_work:
        block = block._replace(nonce=block.nonce + 1)
    peer.publish(block)
    return block


class Twins(NamedTuple):
    """Two payments of the same coins. No chain can hold both."""

    to_victim: Payment
    to_self: Payment


def double_spend(peer: Peer, victim: str, amount: int) -> Twins:
    """In the secret team, the payment to oneself goes only to the friends."""
    if victim == peer.key:
        raise BadInput(_("Choose someone else to pay."))
    purse, secret = peer.spendable(), peer.secret_node
    if secret:
        purse = {name: coin for name, coin in purse.items() if name in secret.pool.coins}
    to_victim = peer.payment(victim, amount, fee=0, purse=purse)
    twins = Twins(to_victim, to_victim._replace(payee=peer.key).signed(peer.keys))
    peer.publish(twins.to_victim)
    (peer.whisper if secret else peer.publish)(twins.to_self)
    return twins


def join_team(peer: Peer) -> None:
    peer.tell("team", step="join", tip=peer.running.tip.block.hash)
    peer.miner.is_on = True


def leave_team(peer: Peer) -> None:
    peer.tell("team", step="leave")


def reveal(peer: Peer) -> None:
    """Send the secret branch to everyone. That ends the team."""
    peer.tell("team", step="reveal")


class Race(NamedTuple):
    """The team's branch and the node's own chain, since the last block that they share."""

    secret: list[Block]
    public: list[Block]

    @property
    def lead(self) -> int:
        """In work. The team wins only with more than 0."""
        return work_in(self.secret) - work_in(self.public)


def race(peer: Peer, plot: Plot) -> Race:
    """Once the node has switched to the team's branch, nothing of it is left in `secret`."""
    secret, public = plot.node.chain, peer.running.chain
    shared = sum(ours == theirs for ours, theirs in zip(secret, public, strict=False))
    return Race(secret[shared:], public[shared:])
