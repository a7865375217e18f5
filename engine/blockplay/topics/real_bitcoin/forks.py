"""Choosing between branches: the valid chain with the most work wins."""

from typing import TYPE_CHECKING, NamedTuple

from blockplay.base.errors import BadInput
from blockplay.base.language import _
from blockplay.chain.headers import Header, nonce_tries
from blockplay.chain.hexadecimal import write_hash
from blockplay.chain.sha256 import sha256
from blockplay.chain.targets import bits_of

if TYPE_CHECKING:
    import networkx


class Branch(NamedTuple):
    """A chain from a tree's first block to one of its later ones."""

    headers: tuple[Header, ...]

    @property
    def tip(self) -> Header:
        return self.headers[-1]

    @property
    def work(self) -> int:
        return sum(header.work for header in self.headers)


class BlockTree(NamedTuple):
    """What one node has heard: the branch that ends at each block, in the order of arrival.

    It checks links and work. Whether a block's target is the one due is for `next_bits` to say.
    """

    branches: tuple[Branch, ...] = ()

    def with_block(self, header: Header) -> "BlockTree":
        if not header.meets_target:
            raise BadInput(_("This block's hash is above its target, so it is not valid."))
        if not self.branches:
            return BlockTree((Branch((header,)),))
        by_tip = {branch.tip.hash: branch for branch in self.branches}
        if header.hash in by_tip:
            return self
        if header.previous not in by_tip:
            raise BadInput(_("This block links to a block that is not in the tree."))
        return BlockTree((*self.branches, Branch((*by_tip[header.previous].headers, header))))

    @property
    def ends(self) -> list[Branch]:
        """The branches that no block builds on."""
        built_on = {branch.tip.previous for branch in self.branches}
        return [branch for branch in self.branches if branch.tip.hash not in built_on]

    @property
    def best(self) -> Branch:
        """Most work wins. In a tie a node keeps the branch that it heard first."""
        return max(self.branches, key=lambda branch: branch.work)

    @property
    def is_tied(self) -> bool:
        return [branch.work for branch in self.ends].count(self.best.work) > 1

    def graph(self) -> "networkx.DiGraph":
        """A dot for each hash, with its depth, work and whether it is on the best chain.

        Each edge points from a block to the one before it, as the link in its header does.
        """
        import networkx

        graph = networkx.DiGraph()
        best = self.best.headers
        for branch in self.branches:
            block = branch.tip
            graph.add_node(block.hash, depth=len(branch.headers) - 1, work=block.work, is_best=block in best)
            if len(branch.headers) > 1:
                graph.add_edge(block.hash, block.previous)
        return graph


def practice_block(previous: str, note: str, work: int) -> Header:
    """A made-up block, really mined, whose target is so easy that it takes about `work` tries."""
    unmined = Header(
        version=1,
        previous=previous,
        merkle_root=write_hash(sha256(note.encode())),
        time=0,
        bits=bits_of(2**256 // work - 1),
        nonce=0,
    )
    *_failed, mined = nonce_tries(unmined, 0)
    return mined
