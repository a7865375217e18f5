"""A networkx graph, with where its nodes lie and how they look."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from blockplay.toolkit.plots.marks import BASELINE, TEXT_SIZE, Marker, Pen, Point

if TYPE_CHECKING:
    import networkx

Node: TypeAlias = Any
Edge: TypeAlias = tuple[Node, Node]

ARROW_SIZE = 18


class Graph(NamedTuple):
    graph: "networkx.Graph"
    """If it is directed, its edges are arrows."""
    places: Mapping[Node, Point]
    """In pixels from the top left."""
    labels: Mapping[Node, str]
    markers: Mapping[Node, Sequence[Marker]]
    pens: Mapping[Edge, Sequence[Pen]]
    size: tuple[float, float]
    text_size: float = TEXT_SIZE
    arrow_margin: float = 5

    def edge_layers(self) -> list[tuple[Pen, list[Edge]]]:
        """The widest pen first, so that it shows around the others."""
        layers = defaultdict(list)
        for edge in self.graph.edges:
            for pen in self.pens[edge]:
                layers[pen].append(edge)
        return sorted(layers.items(), key=lambda layer: -layer[0].width)

    def node_layers(self) -> list[tuple[Marker, list[Node]]]:
        """The largest marker first."""
        layers = defaultdict(list)
        for node in self.graph:
            for marker in self.markers[node]:
                layers[marker].append(node)
        return sorted(layers.items(), key=lambda layer: -layer[0].size)

    def arrow_gap(self) -> float:
        """How far from a node's middle an arrow stops."""
        return self.arrow_margin + max(marker.size for marker, _ in self.node_layers()) / 2

    def label_lines(self) -> Iterator[tuple[Node, Point, str]]:
        """Each line of each label, with the middle of its baseline."""
        for node in self.graph:
            (x, y), lines = self.places[node], self.labels[node].splitlines()
            if any(marker.shape == "^" for marker in self.markers[node]):
                y += 7  # A triangle's middle lies below that of its box.
            for row, line in enumerate(lines):
                yield node, (x, y + self.text_size * (BASELINE + 1.2 * (row - (len(lines) - 1) / 2))), line
