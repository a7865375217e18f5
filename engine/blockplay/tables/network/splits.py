"""A split of the room, as one node lives through it."""

from typing import NamedTuple

from blockplay.network.blocks import Block, chain_to
from blockplay.network.peer import Peer


class Split(NamedTuple):
    network: str
    side: int
    """The census forgets it once the halves have met."""
    is_over: bool = False


def follow_split(split: Split | None, peer: Peer) -> Split | None:
    """The latest that this node has been in."""
    if not peer.node:
        return None
    network, side = peer.node.rules.name, peer.side
    if side is not None:
        return Split(network, side)
    return split._replace(is_over=True) if split and split.network == network else None


def branch_of(side: int, peer: Peer) -> list[Block]:
    """What that side added while they were apart, as far as it has reached this node."""
    node, names = peer.running, {name for name, each in peer.census.apart if each == side}
    tips = [tip for name, tip in node.valid.items() if name in names]
    best = max(tips, key=lambda tip: tip.work).block.hash if tips else ""
    return [block for block in chain_to(best, node.blocks) if block.hash in names]


def is_all_heard(peer: Peer) -> bool:
    return not peer.unchecked and all(name in peer.running.blocks for name, _ in peer.census.apart)
