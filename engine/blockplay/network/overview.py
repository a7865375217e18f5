"""The tree of blocks as someone knows it: the relay for the projector, or one node for its own screen."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from blockplay.network.blocks import Block, first_block
from blockplay.network.messages import Census
from blockplay.network.rules import Fault, Rules

if TYPE_CHECKING:
    import networkx


class Overview(NamedTuple):
    rules: Rules
    blocks: Mapping[str, Block]
    """In the order in which they were heard."""
    refused: Mapping[str, Fault]
    secret: Mapping[str, Block]
    """The secret team's, if they may be known."""
    tips: Mapping[str, str]
    """Which block each node believes in, by its key. A node knows only its own."""
    census: Census

    def tree(self) -> "networkx.DiGraph":
        """An arrow leads from each block to those built on it. Each has a `block`, and its chain's `work`."""
        import networkx

        first = first_block(self.rules)
        blocks = {first.hash: first, **self.blocks, **self.secret}
        links = networkx.DiGraph((block.parent, name) for name, block in blocks.items())
        tree = networkx.DiGraph()
        tree.add_node(first.hash, block=first, work=0)
        for parent, name in networkx.bfs_edges(links, first.hash):
            tree.add_node(name, block=blocks[name], work=tree.nodes[parent]["work"] + blocks[name].difficulty)
            tree.add_edge(parent, name)
        return tree
