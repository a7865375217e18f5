"""The painter for where matplotlib cannot be had. It writes the SVG itself."""

import cmath
import math
from collections.abc import Callable, Iterable, Iterator

from blockplay.toolkit.markup import Markup, join, tag
from blockplay.toolkit.palette import SHADES, colour
from blockplay.toolkit.plots.chart import Chart
from blockplay.toolkit.plots.graph import ARROW_SIZE, Graph
from blockplay.toolkit.plots.marks import BASELINE, TEXT_SIZE, Line, Mark, Marker, Pen, Point, Region, Words

_TICK = 3.5
_ANCHORS = {"left": "start", "center": None, "right": "end"}
_STAR = [cmath.rect(0.191 if step % 2 else 0.5, math.tau * (step / 10 - 0.25)) for step in range(10)]
_CORNERS = {
    "s": [(-0.5, 0.5), (0.5, 0.5), (0.5, -0.5), (-0.5, -0.5)],
    "^": [(0, -0.5), (-0.5, 0.5), (0.5, 0.5)],
    "D": [(0, 0.707), (0.707, 0), (0, -0.707), (-0.707, 0)],
    "v": [(0, 0.5), (0.5, -0.5), (-0.5, -0.5)],
    "*": [(corner.real, corner.imag) for corner in _STAR],
}


def paint(subject: Chart | Graph) -> Markup:
    shapes, size = (
        (_chart(subject), TEXT_SIZE) if isinstance(subject, Chart) else (_graph(subject), subject.text_size)
    )
    return tag("g", shapes, fill=colour("ink"), font_size=size, text_anchor="middle")


def _chart(chart: Chart) -> Iterator[Markup]:
    left, top, width, height = chart.inside
    bottom = top + height
    strokes, numbers = [[(left, bottom), (left, top)], [(left, bottom), (left + width, bottom)]], []
    for tick, text in chart.x.ticks.items():
        x, _ = chart.pixel((tick, 0))
        strokes.append([(x, bottom), (x, bottom + _TICK)])
        numbers.append(Words((x, bottom + _TICK + TEXT_SIZE), text))
    for tick, text in chart.y.ticks.items():
        _, y = chart.pixel((0, tick))
        strokes.append([(left, y), (left - _TICK, y)])
        numbers.append(Words((left - 2 * _TICK, y + BASELINE * TEXT_SIZE), text, "right"))
    yield _stroke(strokes, Pen("quiet", 0.8))
    yield tag("g", map(_mark, numbers), fill=colour("quiet"))
    yield from (_mark(mark, chart.pixel) for mark in chart.drawn_marks())
    yield from map(_mark, chart.captions())


def _graph(graph: Graph) -> Iterator[Markup]:
    for pen, edges in graph.edge_layers():
        ends = [(graph.places[start], graph.places[end]) for start, end in edges]
        yield _arrows(ends, pen, graph.arrow_gap()) if graph.graph.is_directed() else _stroke(ends, pen)
    for marker, nodes in graph.node_layers():
        yield _markers([graph.places[node] for node in nodes], marker)
    for _, place, line in graph.label_lines():
        yield _mark(Words(place, line))


def _mark(mark: Mark, pixel: Callable[[Point], Point] = lambda point: point) -> Markup:
    match mark:
        case Line():
            points = [*map(pixel, mark.points)]
            return join(
                _stroke([points], mark.pen), mark.marker and _markers(points[mark.marked], mark.marker)
            )
        case Region():
            return _filled(f"{_path(map(pixel, mark.outline))}z", mark.fill, mark.edge)
        case Words():
            x, y = pixel(mark.place)
            turn = None if mark.is_upright else f"rotate(-90 {x:g} {y:g})"
            return tag("text", mark.text, x=x, y=y, text_anchor=_ANCHORS[mark.align], transform=turn)


def _arrows(ends: Iterable[tuple[Point, Point]], pen: Pen, gap: float) -> Markup:
    shafts, heads = [], []
    for start, end in ends:
        # As complex numbers, since multiplying by one turns a shape.
        forward = cmath.rect(1, cmath.phase(complex(*end) - complex(*start)))
        tip = complex(*end) - forward * (gap + pen.width)
        head = [tip + forward * ARROW_SIZE * corner for corner in (-0.4 + 0.2j, 0, -0.4 - 0.2j)]
        shafts.append([start, (tip.real, tip.imag)])
        heads.append(f"{_path((corner.real, corner.imag) for corner in head)}z")
    return join(_stroke(shafts, pen), _filled("".join(heads), pen.ink, pen.ink, pen.width))


def _markers(places: Iterable[Point], marker: Marker) -> Markup:
    outlines = "".join(_outline(x, y, marker) for x, y in places)
    return _filled(outlines, marker.fill, marker.edge or marker.fill, marker.edge_width)


def _outline(x: float, y: float, marker: Marker) -> str:
    size, half = marker.size, marker.size / 2
    if marker.shape == "o":
        arcs = "".join(f"a{half:.3g} {half:.3g} 0 0 0 {across:.3g} 0" for across in (size, -size))
        return f"{_path([(x - half, y)])}{arcs}z"
    if marker.shape == "x":
        return "".join(_path([(x - half, y + rise), (x + half, y - rise)]) for rise in (half, -half))
    return f"{_path((x + size * across, y + size * down) for across, down in _CORNERS[marker.shape])}z"


def _stroke(lines: Iterable[Iterable[Point]], pen: Pen) -> Markup:
    return tag(
        "path",
        d="".join(map(_path, lines)),
        fill="none",
        stroke=_colour(pen.ink),
        stroke_width=pen.width,
        stroke_dasharray=" ".join(f"{length * pen.width:g}" for length in pen.dashes) or None,
        stroke_opacity=pen.opacity if pen.opacity < 1 else None,
    )


def _filled(outlines: str, fill: str, edge: str | None, edge_width: float = 1) -> Markup:
    return tag("path", d=outlines, fill=_colour(fill), stroke=edge and _colour(edge), stroke_width=edge_width)


def _path(points: Iterable[Point]) -> str:
    numbers = " ".join(f"{x:.1f} {y:.1f}" for x, y in points).replace(".0", "")
    return numbers and f"M{numbers}"


def _colour(name: str) -> str:
    return colour(name) if name in SHADES else name
