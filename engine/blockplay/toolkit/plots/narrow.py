"""A chart or a graph laid out anew, for where its wide form would shrink until it could not be read."""

import textwrap
from collections.abc import Iterator
from functools import cached_property
from itertools import combinations, pairwise

from blockplay.toolkit.plots.chart import KEY_ROW_HEIGHT, LETTER_WIDTH, Axis, Chart, key_entry, key_width
from blockplay.toolkit.plots.graph import Graph
from blockplay.toolkit.plots.marks import TEXT_SIZE, Line, Mark, Point, Region, Words
from blockplay.toolkit.svg import Area

WIDTH = 320
LEAST_ROOM = 296
"""What a phone leaves for a plot, even in a card. The narrow form can still be read there."""
_TALLEST_AXIS = 160
_GRAPH_TEXT_SIZE, _SMALLEST_NODE = 12, 26


def narrowed(subject: Chart | Graph) -> Chart | Graph:
    return _narrow_chart(subject) if isinstance(subject, Chart) else _narrow_graph(subject)


class _NarrowChart(Chart):
    """The y axis has its title above it, and the key has rows of its own at the foot."""

    @cached_property
    def inside(self) -> Area:
        (width, height), (left, top, right, bottom) = self.size, self.margins
        return Area(left, top, width - left - right, height - top - bottom)

    def captions(self) -> Iterator[Mark]:
        for row, line in enumerate(_lines(self.y.title, WIDTH)):
            yield Words((1, TEXT_SIZE + row * KEY_ROW_HEIGHT), line, "left")
        down = self.inside.y + self.inside.height + 2 * KEY_ROW_HEIGHT
        for line in _lines(self.x.title, WIDTH):
            yield Words((min(self.inside.centre[0], WIDTH - LETTER_WIDTH * len(line) / 2), down), line)
            down += KEY_ROW_HEIGHT
        for mark, (x, y) in _key(self):
            yield from key_entry(mark, x, down + y)


def _narrow_chart(chart: Chart) -> Chart:
    left = 18 + LETTER_WIDTH * max(map(len, chart.y.ticks.values()))
    right = max(8, 5 + LETTER_WIDTH * len(chart.x.ticks[max(chart.x.ticks)]) / 2)
    top = 12 + KEY_ROW_HEIGHT * len(_lines(chart.y.title, WIDTH))
    key = max((y + KEY_ROW_HEIGHT + 4 for _, (_, y) in _key(chart)), default=0)
    bottom = 6 + KEY_ROW_HEIGHT * (1 + len(_lines(chart.x.title, WIDTH))) + key
    size = WIDTH, top + min(chart.inside.height, _TALLEST_AXIS) + bottom
    x = _thinned(chart.x, WIDTH - left - right)
    return _NarrowChart(x, chart.y, chart.marks, size, (left, top, right, bottom))


def _lines(text: str, width: float) -> list[str]:
    return textwrap.wrap(text, int(width / LETTER_WIDTH), break_long_words=False)


def _key(chart: Chart) -> Iterator[tuple[Line | Region, Point]]:
    """Where each entry lies, in as many rows as are needed."""
    x, y = 1.0, 0.0
    for mark in chart.named_marks():
        if x + key_width(mark) > WIDTH - 12:
            x, y = 1, y + KEY_ROW_HEIGHT
        yield mark, (x, y)
        x += key_width(mark) + 18


def _thinned(axis: Axis, length: float) -> Axis:
    """With every second tick left out, until the numbers stand apart."""
    ticks = [*axis.ticks.items()]
    while any(
        length * (axis.fraction(next_at) - axis.fraction(at)) < 8 + LETTER_WIDTH * len(text + next_text) / 2
        for (at, text), (next_at, next_text) in pairwise(ticks)
    ):
        ticks = ticks[::2]
    return axis._replace(ticks=dict(ticks))


def _narrow_graph(graph: Graph) -> Graph:
    """The nodes move together, and shrink only as far as keeps them apart. Their labels wrap."""
    (width, height), largest = graph.size, max(marker.size for marker, _ in graph.node_layers())
    # A margin that only just holds a node is kept, and what lies between the margins is squeezed.
    least = min(min(x, width - x) for x, _ in graph.places.values())
    margin = max(least * WIDTH / width, min(least, _SMALLEST_NODE))
    squeeze = (WIDTH - 2 * margin) / max(width - 2 * least, 1)
    across = {node: WIDTH / 2 + (x - width / 2) * squeeze for node, (x, _) in graph.places.items()}
    pitches = (
        max(abs(across[one] - across[other]), abs(graph.places[one][1] - graph.places[other][1]))
        for one, other in combinations(graph.places, 2)
    )
    scale = min(1, max(0.8 * min(pitches, default=2 * margin), _SMALLEST_NODE) / largest)
    return graph._replace(
        places={node: (across[node], y * scale) for node, (_, y) in graph.places.items()},
        labels={node: _wrapped(label, largest * scale) for node, label in graph.labels.items()},
        markers={
            node: [marker._replace(size=marker.size * scale) for marker in markers]
            for node, markers in graph.markers.items()
        },
        size=(WIDTH, height * scale),
        text_size=_GRAPH_TEXT_SIZE,
        arrow_margin=0,
    )


def _wrapped(label: str, width: float) -> str:
    return "\n".join(part for line in label.splitlines() for part in _lines(line, width))
