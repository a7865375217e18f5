"""A split of the room, as one node lives through it."""

from dataclasses import dataclass
from typing import NamedTuple

from blockplay.network.blocks import Block, chain_to
from blockplay.network.node import Node
from blockplay.network.peer import Peer


class Branches(NamedTuple):
    """What each side mined while they were apart, since the last block that they share."""

    ours: list[Block]
    theirs: list[Block]


@dataclass
class Split:
    network: str
    side: int
    heard_before: frozenset[str]
    home: str
    """The last tip that the node took from its own side."""
    others: frozenset[str] = frozenset()
    """The keys on the other side."""
    ended: float | None = None

    def branches(self, node: Node) -> Branches:
        """`theirs` holds only what has reached the node."""
        from_afar = (
            tip
            for name, tip in node.valid.items()
            if name not in self.heard_before
            and tip.block.miner in self.others
            and (self.ended is None or tip.block.time <= self.ended)
        )
        ours = chain_to(self.home, node.blocks)
        if best := max(from_afar, key=lambda tip: tip.work, default=None):
            theirs = chain_to(best.block.hash, node.blocks)
        else:
            theirs = [block for block in ours if block.hash in self.heard_before]
        shared = sum(one == other for one, other in zip(ours, theirs, strict=False))
        return Branches(ours[shared:], theirs[shared:])


def follow_split(split: Split | None, peer: Peer) -> Split | None:
    """The record so far, brought up to date."""
    node, nodes = peer.node, peer.census.nodes
    if split and not (node and node.rules.name == split.network):
        split = None
    if not node or peer.unchecked:
        return split
    side = next((each.side for each in nodes if each.key == peer.key), None)
    if side is None:
        if split and split.ended is None:
            split.ended = peer.now
        return split
    if not split or split.ended is not None or split.side != side:
        split = Split(node.rules.name, side, frozenset(node.valid), home=node.tip.block.hash)
    split.others = frozenset(each.key for each in nodes if each.side == 1 - side)
    if node.tip.block.miner not in split.others:  # Their blocks may come before the news of the reunion.
        split.home = node.tip.block.hash
    return split
