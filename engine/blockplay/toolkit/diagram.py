"""Cards and arrows, for drawings of how one thing leads to another."""

from math import atan2, degrees
from typing import Any

from blockplay.toolkit.markup import Content, Markup, tag
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import MONO, Area, box, label

Point = tuple[float, float]


def card(area: Area, ground: str = "panel", edge: str = "line", *, dashed: bool = False) -> Markup:
    dashes = "6 5" if dashed else None
    return box(area, colour(ground), rx=10, stroke=colour(edge), stroke_width=2, stroke_dasharray=dashes)


def arrow(start: Point, end: Point, ink: str = "quiet", *, dashed: bool = False) -> Markup:
    (x1, y1), (x2, y2) = start, end
    turn = degrees(atan2(y2 - y1, x2 - x1))
    return tag(
        "g",
        tag("line", x1=x1, y1=y1, x2=x2, y2=y2, stroke_dasharray="4 6" if dashed else None),
        tag("path", d="M-8-6L0 0L-8 6", transform=f"translate({x2:g} {y2:g}) rotate({turn:.0f})"),
        fill="none",
        stroke=colour(ink),
        stroke_width=2.5,
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def words(x: float, y: float, text: Content, ink: str = "ink", size: float = 14, **attributes: Any) -> Markup:
    return label(x, y, text, size, fill=colour(ink), **attributes)


def heading(
    x: float, y: float, text: Content, ink: str = "ink", size: float = 16, **attributes: Any
) -> Markup:
    return words(x, y, text, ink, size, font_weight="700", **attributes)


def digits(
    x: float, y: float, text: Content, ink: str = "ink", size: float = 14, **attributes: Any
) -> Markup:
    return words(x, y, text, ink, size, font_family=MONO, **attributes)
