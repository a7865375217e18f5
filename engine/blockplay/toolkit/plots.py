"""Matplotlib figures as inline SVG that follows the theme."""

import io
import re
import warnings
from collections.abc import Callable
from itertools import count
from typing import TYPE_CHECKING, Any

from blockplay.toolkit.markup import Markup
from blockplay.toolkit.palette import SERIES, SHADES, colour
from blockplay.toolkit.svg import FONT, Area, picture

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MARKERS = "os^Dv*"
"""One for each of the palette's series, so that lines differ by more than colour."""

_figure_numbers = count()


def ink(name: str) -> str:
    """A palette colour to give to matplotlib. `plot` makes it follow the theme."""
    return SHADES[name].light


def plot(
    name: str,
    draw: Callable[["Axes"], object],
    *,
    size: tuple[float, float] = (620, 280),
    margins: tuple[float, float, float, float] = (64, 14, 14, 46),
    **attributes: str | float | None,
) -> Markup:
    """Let `draw` fill one pair of axes. Sizes are pixels; margins are left, top, right and bottom.

    Margins are given because working them out would draw the figure twice.
    """
    import matplotlib
    from matplotlib.figure import Figure

    (width, height), (left, top, right, bottom) = size, margins
    inside = (left / width, bottom / height, 1 - (left + right) / width, 1 - (top + bottom) / height)
    written = io.StringIO()
    with matplotlib.rc_context(_style()), warnings.catch_warnings():
        # The browser draws the text, with fonts that matplotlib lacks.
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        figure = Figure(figsize=(width / 72, height / 72))
        draw(figure.add_axes(inside))
        figure.savefig(written, format="svg", transparent=True)
    return picture(Area(0, 0, width, height), name, _inline(written.getvalue()), **attributes)


def _style() -> Any:
    from matplotlib.rcsetup import cycler

    return {
        "svg.fonttype": "none",
        "text.parse_math": False,  # A "$" in a name is a dollar sign.
        "font.size": 13,
        "axes.prop_cycle": cycler("color", [ink(name) for name in SERIES]),
        "axes.spines.top": False,
        "axes.spines.right": False,
        "grid.color": ink("line"),
        "legend.frameon": False,
        "lines.linewidth": 2.2,
        **dict.fromkeys(("text.color", "axes.labelcolor"), ink("ink")),
        **dict.fromkeys(("axes.edgecolor", "xtick.color", "ytick.color"), ink("quiet")),
    }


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

    return Markup(f'<g stroke-linejoin="round">{re.sub(r"<[^>]+>", rewrite, shapes)}</g>')
