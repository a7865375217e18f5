"""A chain as a graph. Each node lies where its card does."""

from blockplay.base.language import _, cache_by_language, ngettext, pgettext
from blockplay.dominoes.chain import Chain
from blockplay.dominoes.graph import Shape, chain_graph, chain_shape
from blockplay.tables.dominoes.pictures.chains import cells_area
from blockplay.tables.dominoes.pictures.suits import SUITS
from blockplay.toolkit.markup import Markup, tag
from blockplay.toolkit.palette import colour
from blockplay.toolkit.plots import plot
from blockplay.toolkit.plots.graph import Graph
from blockplay.toolkit.plots.marks import Marker, Pen, Point
from blockplay.toolkit.svg import Area

SCALE = 0.45
"""Pixels of a graph for each unit of the cards' picture."""
TEXT_SIZE = 16
_MARGIN = 27

_CHARACTER = Marker("s", 25, "panel", "ink", 2)
_PLAIN = Marker("o", 25, "paper", "ink", 2)
_END = Marker("^", 33, "good-wash", "good", 2)
_BRANCH = Marker("D", 23, "accent-wash", "accent", 2)
_CROSS = Marker("x", 38, "bad", edge_width=6)
_OUTLINE, _GLOW = Pen("ink", 7), Pen("purple", 17, opacity=0.4)
_NOTHING = Shape(ends=[], branches=[], loops=[], cut_cards=[], attacked=[])


def _places(chain: Chain, scale: float) -> dict[int, Point]:
    centres = [cells_area(placed.cells).centre for placed in chain.cards]
    left, top = map(min, zip(*centres, strict=True))
    return {
        node: (_MARGIN + (x - left) * scale, _MARGIN + (y - top) * scale)
        for node, (x, y) in enumerate(centres)
    }


def graph_frame(chain: Chain, scale: float = SCALE) -> Area:
    right, bottom = map(max, zip(*_places(chain, scale).values(), strict=True))
    return Area(0, 0, right + _MARGIN, bottom + _MARGIN)


def _counts(shape: Shape) -> list[str]:
    return [
        ngettext("{count:,} end", "{count:,} ends", len(shape.ends)),
        ngettext("{count:,} branch", "{count:,} branches", len(shape.branches)),
        ngettext("{count:,} loop", "{count:,} loops", len(shape.loops)),
        ngettext("{count:,} attacked", "{count:,} attacked", len(shape.attacked)),
    ]


@cache_by_language(16)
def graph_picture(
    chain: Chain,
    title: str = "",
    *,
    numbers: bool = False,
    marks: bool = True,
    without: int | None = None,
    scale: float = SCALE,
) -> Markup:
    """A node shows its card's value, or with `numbers` its index. `graph_key` explains the marks.

    `without` is a node to lift out. The rest stay where they are, and are not marked.
    """
    graph, frame = chain_graph(chain), graph_frame(chain, scale)
    graph.remove_nodes_from([without])
    facts = [
        ngettext("{count:,} dot", "{count:,} dots", graph.number_of_nodes()),
        ngettext("{count:,} line", "{count:,} lines", graph.number_of_edges()),
    ]
    shape = _NOTHING
    if marks and without is None:
        shape = chain_shape(chain)
        facts += _counts(shape)
    start = pgettext("letter on a graph's start", "S")
    labels = {node: str(node if numbers else value or start) for node, value in graph.nodes(data="value")}
    markers = {node: _markers(node, shape) for node in graph}
    pens = {(a, b): _pens({a, b}, joining, shape) for a, b, joining in graph.edges(data="colour")}
    size = 14 if numbers else TEXT_SIZE  # A number can have two digits.
    return plot(
        _("{title} as a graph: {facts}", title=title or _("A chain"), facts=", ".join(facts)),
        Graph(
            graph,
            _places(chain, scale),
            labels,
            markers,
            pens,
            size=(frame.width, frame.height),
            text_size=size,
        ),
    )


def _markers(node: int, shape: Shape) -> list[Marker]:
    roles = ((_CHARACTER, [0]), (_END, shape.ends), (_BRANCH, shape.branches))
    marker = next((marker for marker, nodes in roles if node in nodes), _PLAIN)
    return [_CROSS, marker._replace(fill="bad-wash")] if node in shape.attacked else [marker]


def _pens(ends: set[int], joining: str, shape: Shape) -> list[Pen]:
    pens = [_OUTLINE, Pen(SUITS[joining].paint, 4)]
    is_on_loop = any(ends == {loop[at - 1], node} for loop in shape.loops for at, node in enumerate(loop))
    return [_GLOW, *pens] if is_on_loop else pens


def graph_key(chain: Chain) -> Markup:
    """What the marks of a graph mean, and how many of each this one has."""
    entries = (("□", "ink"), ("△", "good"), ("◇", "accent"), ("◍", "purple"), ("✕", "bad"))
    words = (pgettext("graph", "start"), *_counts(chain_shape(chain)))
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
