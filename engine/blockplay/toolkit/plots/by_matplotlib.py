"""The painter for notebooks: matplotlib draws a chart, and networkx a graph."""

import io
import re
import warnings
from itertools import count
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.transforms import Affine2D, Transform

from blockplay.toolkit.markup import Markup
from blockplay.toolkit.palette import SHADES, colour
from blockplay.toolkit.plots.chart import Chart
from blockplay.toolkit.plots.graph import ARROW_SIZE, Graph
from blockplay.toolkit.plots.marks import TEXT_SIZE, Line, Mark, Pen, Region, Words
from blockplay.toolkit.svg import FONT

_STYLE: Any = {
    "svg.fonttype": "none",
    "text.parse_math": False,  # A "$" in a name is a dollar sign.
    "path.simplify": False,
    "font.size": TEXT_SIZE,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "text.color": SHADES["ink"].light,
    **dict.fromkeys(("axes.edgecolor", "xtick.color", "ytick.color"), SHADES["quiet"].light),
}
_figure_numbers = count()


def paint(subject: Chart | Graph) -> Markup:
    (width, height), written = subject.size, io.StringIO()
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        # The browser draws the text, with fonts that matplotlib lacks.
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        figure = Figure(figsize=(width / 72, height / 72))
        if isinstance(subject, Chart):
            _chart(subject, figure)
        else:
            _graph(subject, figure)
        figure.savefig(written, format="svg", transparent=True)
    return _inline(written.getvalue())


def _chart(chart: Chart, figure: Figure) -> None:
    (width, height), inside = chart.size, chart.inside
    bottom = 1 - (inside.y + inside.height) / height
    axes = figure.add_axes((inside.x / width, bottom, inside.width / width, inside.height / height))
    for drawn, axis in ((axes.xaxis, chart.x), (axes.yaxis, chart.y)):
        drawn.set_ticks([*axis.ticks], [*axis.ticks.values()])
    axes.set(xlim=(chart.x.low, chart.x.high), ylim=(chart.y.low, chart.y.high))
    for mark in chart.drawn_marks():
        _mark(mark, axes, axes.transData)
    pixels = Affine2D().scale(1 / width, -1 / height).translate(0, 1) + figure.transFigure
    for mark in chart.captions():
        _mark(mark, axes, pixels)


def _mark(mark: Mark, axes: Axes, units: Transform) -> None:
    # With one zorder for all, they are drawn in their own order, and over the axes.
    common: dict[str, Any] = {"transform": units, "clip_on": False, "zorder": 3}
    match mark:
        case Line(points, pen, _, marker, marked):
            if marker:
                common |= {"marker": marker.shape, "markersize": marker.size, "markevery": marked}
                common |= {"mfc": _ink(marker.fill), "mec": _ink(marker.edge or marker.fill)}
                common |= {"mew": marker.edge_width}
            look = {"color": _ink(pen.ink), "lw": pen.width, "ls": _dashes(pen), "alpha": pen.opacity}
            axes.plot([x for x, _ in points], [y for _, y in points], **look | common)
        case Region(outline, fill, edge):
            axes.fill(*zip(*outline, strict=True), fc=_ink(fill), ec=_ink(edge or "none"), **common)
        case Words(place, text, align, is_upright):
            turn = 0 if is_upright else 90
            axes.text(*place, text, ha=align, rotation=turn, rotation_mode="anchor", **common)


def _graph(subject: Graph, figure: Figure) -> None:
    import networkx

    graph, places, (width, height) = subject.graph, subject.places, subject.size
    axes = figure.add_axes((0, 0, 1, 1), xlim=(0, width), ylim=(height, 0), autoscale_on=False)
    axes.set_axis_off()
    arrows = {"arrowsize": ARROW_SIZE, "node_size": 0, "min_target_margin": subject.arrow_gap()}
    for pen, edges in subject.edge_layers():
        networkx.draw_networkx_edges(
            graph,
            places,
            edges,
            edge_color=_ink(pen.ink),
            width=pen.width,
            style=_dashes(pen),
            alpha=pen.opacity,
            ax=axes,
            **(arrows if graph.is_directed() else {}),
        )
    for marker, nodes in subject.node_layers():
        networkx.draw_networkx_nodes(
            graph,
            places,
            nodes,
            node_shape=marker.shape,
            node_size=marker.size**2,
            node_color=_ink(marker.fill),
            edgecolors=marker.edge and _ink(marker.edge),
            linewidths=marker.edge_width,
            ax=axes,
        )
    # Line by line, since matplotlib would centre several by the widths of a font that the browser lacks.
    for node, place, line in subject.label_lines():
        networkx.draw_networkx_labels(
            graph,
            {node: place},
            {node: line},
            font_size=subject.text_size,
            font_color=_ink("ink"),
            verticalalignment="baseline",
            ax=axes,
        )


def _ink(name: str) -> str:
    """`_inline` makes a colour of the palette follow the theme again."""
    return SHADES[name].light if name in SHADES else name


def _dashes(pen: Pen) -> Any:
    return (0, pen.dashes) if pen.dashes else "solid"


def _inline(document: str) -> Markup:
    """A figure's shapes, with no style or id that could reach the rest of the page."""
    shapes = document[document.index('<g id="figure_1">') : document.rindex("</svg>")]
    shapes = re.sub(r"<!--.*?-->", "", shapes, flags=re.DOTALL)
    scope = f"bp{next(_figure_numbers)}-"
    themed = {shades.light: colour(name) for name, shades in SHADES.items()}

    def rewrite(element: re.Match[str]) -> str:
        text = re.sub(r'(\bid="|href="#|url\(#)', rf"\g<1>{scope}", element[0].replace("xlink:", ""))
        text = re.sub(r"'DejaVu Sans'[^;\"]*", FONT, text)
        return re.sub(r"#[0-9a-f]{6}\b", lambda found: themed.get(found[0], found[0]), text)

    return Markup(re.sub(r"<[^>]+>", rewrite, shapes))
