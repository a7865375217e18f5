"""A tree of blocks, drawn by networkx."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from blockplay.toolkit.markup import Markup
from blockplay.toolkit.plots import ink, plot
from blockplay.topics.real_bitcoin.forks import BlockTree

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_WIDTH, _HEIGHT = 660, 230


def fork_picture(
    tree: BlockTree, captions: Mapping[str, str], rows: Mapping[str, int], columns: int, name: str
) -> Markup:
    """`captions` and `rows` (1 above, 0 in the middle, -1 below) are by hash. The best chain is ticked."""
    import networkx

    graph = tree.graph()
    places = {block: (depth, rows[block]) for block, depth in graph.nodes(data="depth")}
    on_best = [is_best for _, is_best in graph.nodes(data="is_best")]
    side = min(92, 0.62 * _WIDTH / columns)

    def draw(axes: "Axes") -> None:
        axes.set(xlim=(-0.5, columns - 0.5), ylim=(-2, 2), autoscale_on=False)
        axes.set_axis_off()
        common = {"ax": axes, "node_size": side**2}
        networkx.draw_networkx_nodes(
            graph,
            places,
            node_shape="s",
            node_color=[ink("good-wash" if is_best else "panel") for is_best in on_best],
            edgecolors=[ink("good" if is_best else "quiet") for is_best in on_best],
            linewidths=[3 if is_best else 1 for is_best in on_best],
            **common,
        )
        networkx.draw_networkx_edges(
            graph,
            places,
            edge_color=ink("quiet"),
            width=2,
            arrowsize=18,
            min_target_margin=side / 2 + 5,
            **common,
        )
        labels = {
            block: f"{'✓' if is_best else '–'}\n{captions[block]}"
            for block, is_best in zip(graph, on_best, strict=True)
        }
        networkx.draw_networkx_labels(graph, places, labels, ax=axes, font_size=13, font_color=ink("ink"))

    return plot(name, draw, size=(_WIDTH, _HEIGHT), margins=(0, 0, 0, 0))
