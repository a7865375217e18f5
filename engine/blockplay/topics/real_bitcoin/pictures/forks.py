"""A tree of blocks, as a graph."""

from collections.abc import Mapping

from blockplay.toolkit.markup import Markup
from blockplay.toolkit.plots import plot
from blockplay.toolkit.plots.graph import Graph
from blockplay.toolkit.plots.marks import Marker, Pen
from blockplay.topics.real_bitcoin.forks import BlockTree

_WIDTH, _HEIGHT = 660, 230


def fork_picture(
    tree: BlockTree, captions: Mapping[str, str], rows: Mapping[str, int], columns: int, name: str
) -> Markup:
    """`captions` and `rows` (1 above, 0 in the middle, -1 below) are by hash. The best chain is ticked."""
    graph, side = tree.graph(), min(92, 0.62 * _WIDTH / columns)
    places, labels, markers = {}, {}, {}
    on_best, beside = Marker("s", side, "good-wash", "good", 3), Marker("s", side, "panel", "quiet")
    for block, facts in graph.nodes(data=True):
        places[block] = _WIDTH * (facts["depth"] + 0.5) / columns, _HEIGHT * (2 - rows[block]) / 4
        labels[block] = f"{'✓' if facts['is_best'] else '–'}\n{captions[block]}"
        markers[block] = [on_best if facts["is_best"] else beside]
    pens = {link: [Pen("quiet", 2)] for link in graph.edges}
    return plot(name, Graph(graph, places, labels, markers, pens, size=(_WIDTH, _HEIGHT)))
