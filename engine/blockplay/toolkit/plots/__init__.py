"""Charts and graphs. Each is described once, as data, and either of two painters makes it inline SVG."""

from importlib.util import find_spec

from blockplay.toolkit.markup import Markup, tag
from blockplay.toolkit.plots import by_svg, narrow
from blockplay.toolkit.plots.chart import Chart
from blockplay.toolkit.plots.graph import Graph
from blockplay.toolkit.plots.marks import TEXT_SIZE
from blockplay.toolkit.svg import Area, picture

_SMALLEST_TEXT = 11.1


def plot(name: str, subject: Chart | Graph) -> Markup:
    """`name` is what a screen reader says. A wide plot gives way to a narrow form where it has no room."""
    wide, width = _framed(name, subject, _paint(subject)), subject.size[0]
    text_size = subject.text_size if isinstance(subject, Graph) else TEXT_SIZE
    least_width = width * _SMALLEST_TEXT / text_size
    if least_width <= narrow.LEAST_ROOM:
        return wide
    # By the quick painter, since a second figure of matplotlib's would double the wait for a click.
    small = narrow.narrowed(subject)
    forms = wide, _framed(name, small, by_svg.paint(small))
    # A container query can read no variable, but it can read an em: see base.css.
    style = f"font-size:{least_width:.0f}px;contain-intrinsic-inline-size:{width:.0f}px"
    return tag("div", forms, class_="bp-plot", style=style)


def _paint(subject: Chart | Graph) -> Markup:
    """matplotlib paints it wherever matplotlib can be had."""
    if find_spec("matplotlib"):
        from blockplay.toolkit.plots import by_matplotlib

        return by_matplotlib.paint(subject)
    return by_svg.paint(subject)


def _framed(name: str, subject: Chart | Graph, shapes: Markup) -> Markup:
    return picture(Area(0, 0, *subject.size), name, tag("g", shapes, stroke_linejoin="round"))
