"""Charts and graphs. Each is described once, as data, and either of two painters makes it inline SVG."""

from importlib.util import find_spec

from blockplay.toolkit.markup import Markup, tag
from blockplay.toolkit.plots import by_svg
from blockplay.toolkit.plots.chart import Chart
from blockplay.toolkit.plots.graph import Graph
from blockplay.toolkit.svg import Area, picture


def plot(name: str, subject: Chart | Graph) -> Markup:
    """matplotlib paints it wherever matplotlib can be had. `name` is what a screen reader says."""
    if find_spec("matplotlib"):
        from blockplay.toolkit.plots import by_matplotlib

        shapes = by_matplotlib.paint(subject)
    else:
        shapes = by_svg.paint(subject)
    return picture(Area(0, 0, *subject.size), name, tag("g", shapes, stroke_linejoin="round"))
