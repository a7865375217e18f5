"""What charts and graphs are made of. Sizes are pixels. A colour is a name in the palette, or "#rrggbb"."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]
Shape: TypeAlias = Literal["o", "s", "^", "D", "v", "*", "x"]
"""As matplotlib names them: a circle, a square, a triangle, a diamond, a wedge, a star and a cross."""

SHAPES: tuple[Shape, ...] = ("o", "s", "^", "D", "v", "*")
"""One for each of the palette's series, so that lines differ by more than colour."""
DASHED, DOTTED = (3.7, 1.6), (1.0, 1.65)
TEXT_SIZE = 13
BASELINE = 0.35
"""How far a line of text stands below its middle, beside its size."""


class Pen(NamedTuple):
    ink: str
    width: float = 2.2
    dashes: tuple[float, ...] = ()
    """A dash and a gap, in widths."""
    opacity: float = 1


class Marker(NamedTuple):
    shape: Shape
    size: float
    fill: str
    edge: str | None = None
    """Without one, the edge has the colour of the fill."""
    edge_width: float = 1


class Line(NamedTuple):
    points: Sequence[Point]
    pen: Pen
    name: str = ""
    """A mark with a name is in its chart's key."""
    marker: Marker | None = None
    marked: slice = slice(None)
    """Which of the points get the marker."""


class Region(NamedTuple):
    outline: Sequence[Point]
    fill: str
    edge: str | None = None
    name: str = ""


class Words(NamedTuple):
    place: Point
    """On the baseline."""
    text: str
    align: Literal["left", "center", "right"] = "center"
    is_upright: bool = True
    """Otherwise it is read from below to above."""


Mark: TypeAlias = Line | Region | Words
