"""A chain as a graph, drawn by networkx. Each node lies where its card does."""

from functools import lru_cache, partial
from typing import TYPE_CHECKING, NamedTuple

from blockplay.base.text import counted
from blockplay.dominoes.chain import Chain
from blockplay.dominoes.graph import Shape, chain_graph, chain_shape
from blockplay.tables.dominoes.pictures.cards import CELL
from blockplay.tables.dominoes.pictures.chains import cells_area
from blockplay.tables.dominoes.pictures.suits import SUITS
from blockplay.toolkit.markup import Markup, tag
from blockplay.toolkit.palette import colour
from blockplay.toolkit.plots import ink, plot
from blockplay.toolkit.svg import Area

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from networkx import Graph

_SCALE = 0.45
"""Pixels of a graph for each unit of the cards' picture."""
_NODE_AREA = 620


class _Style(NamedTuple):
    marker: str
    fill: str
    edge: str
    size: float = 1.0
    """Beside a plain node's."""


_STYLES = {
    "character": _Style(marker="s", fill="panel", edge="ink"),
    "plain": _Style(marker="o", fill="paper", edge="ink"),
    "end": _Style(marker="^", fill="good-wash", edge="good", size=1.75),
    "branch": _Style(marker="D", fill="accent-wash", edge="accent", size=0.85),
}
_NOTHING = Shape(ends=[], branches=[], loops=[], cut_cards=[], attacked=[])


def _centres(chain: Chain) -> dict[int, tuple[float, float]]:
    centres = (cells_area(placed.cells).centre for placed in chain.cards)
    return {node: (x * _SCALE, y * _SCALE) for node, (x, y) in enumerate(centres)}


def graph_frame(chain: Chain) -> Area:
    xs, ys = zip(*_centres(chain).values(), strict=True)
    margin = 1.5 * CELL * _SCALE
    return Area(0, 0, max(xs) - min(xs) + margin, max(ys) - min(ys) + margin)


def _counts(shape: Shape) -> list[str]:
    return [
        counted(len(shape.ends), "end"),
        counted(len(shape.branches), "branch", "branches"),
        counted(len(shape.loops), "loop"),
        f"{len(shape.attacked)} attacked",
    ]


@lru_cache(maxsize=16)
def graph_picture(
    chain: Chain,
    title: str = "A chain",
    *,
    numbers: bool = False,
    marks: bool = True,
    without: int | None = None,
) -> Markup:
    """A node shows its card's value, or with `numbers` its index. `graph_key` explains the marks.

    `without` is a node to lift out. The rest stay where they are, and are not marked.
    """
    graph, frame = chain_graph(chain), graph_frame(chain)
    graph.remove_nodes_from([without])
    facts = [counted(graph.number_of_nodes(), "node"), counted(graph.number_of_edges(), "edge")]
    shape = _NOTHING
    if marks and without is None:
        shape = chain_shape(chain)
        facts += _counts(shape)
    return plot(
        f"{title} as a graph: {', '.join(facts)}",
        partial(_draw, chain, graph, shape, numbers),
        size=(frame.width, frame.height),
        margins=(0, 0, 0, 0),
    )


def _draw(chain: Chain, graph: "Graph", shape: Shape, numbers: bool, axes: "Axes") -> None:
    import networkx

    centres = _centres(chain)
    edges = partial(networkx.draw_networkx_edges, graph, centres, ax=axes)
    nodes = partial(networkx.draw_networkx_nodes, graph, centres, ax=axes)
    axes.set_axis_off()

    if shape.loops:
        ring = {
            frozenset(pair) for loop in shape.loops for pair in networkx.utils.pairwise(loop, cyclic=True)
        }
        edges([tuple(pair) for pair in ring], width=17, edge_color=ink("purple"), alpha=0.4)
    edges(width=7, edge_color=ink("ink"))
    edges(width=4, edge_color=[SUITS[joining].paint for *_, joining in graph.edges(data="colour")])
    if shape.attacked:
        nodes(shape.attacked, node_shape="x", node_size=_NODE_AREA * 2.3, node_color=ink("bad"), linewidths=6)

    roles = dict.fromkeys(graph, "plain") | {0: "character"}
    roles |= dict.fromkeys(shape.ends, "end") | dict.fromkeys(shape.branches, "branch")
    for role, style in _STYLES.items():
        if members := [node for node in graph if roles[node] == role]:
            fills = [ink("bad-wash" if node in shape.attacked else style.fill) for node in members]
            look = {"node_color": fills, "edgecolors": ink(style.edge), "linewidths": 2}
            nodes(members, node_shape=style.marker, node_size=_NODE_AREA * style.size, **look)
    for node, value in graph.nodes(data="value"):
        # A triangle's middle lies below that of its box.
        x, y = centres[node][0], centres[node][1] + (7 if roles[node] == "end" else 1)
        axes.text(x, y, str(node if numbers else value or "S"), ha="center", va="center", size=14)

    xs, ys = zip(*centres.values(), strict=True)
    frame = graph_frame(chain)
    middle_x, middle_y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    axes.set_xlim(middle_x - frame.width / 2, middle_x + frame.width / 2)
    axes.set_ylim(middle_y + frame.height / 2, middle_y - frame.height / 2)


def graph_key(chain: Chain) -> Markup:
    """What the marks of a graph mean, and how many of each this one has."""
    entries = (("□", "ink"), ("△", "good"), ("◇", "accent"), ("◍", "purple"), ("✕", "bad"))
    words = ("start", *_counts(chain_shape(chain)))
    return tag(
        "p",
        (
            (
                tag(
                    "span",
                    tag("b", sign, style=f"color:{colour(paint)}", aria_hidden="true"),
                    f" {text}",
                    style="white-space:nowrap;margin-right:8px",
                ),
                " ",
            )
            for (sign, paint), text in zip(entries, words, strict=True)
        ),
        class_="bp-graph-key",
    )
