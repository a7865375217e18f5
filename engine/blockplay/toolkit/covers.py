"""The frame of the picture that stands for a lesson or a game."""

from collections.abc import Callable

from blockplay.base.language import N_, _
from blockplay.toolkit.markup import Content, Markup, tag
from blockplay.toolkit.palette import SHADES
from blockplay.toolkit.svg import Area, box, picture

FRAME = Area(-140, -75, 280, 150)
_OUTLINE = SHADES["ink"].light


def cover(name: str, tint: str, *shapes: Content) -> Callable[[], Markup]:
    """Outlined shapes around the origin. The theme's ground shows through the tint, pale or deep.

    It is drawn when called, and its name is then translated.
    """
    ground = box(FRAME, tint, opacity=0.38)
    drawn = tag("g", shapes, stroke=_OUTLINE, stroke_width=3, stroke_linejoin="round", stroke_linecap="round")
    return lambda: picture(FRAME, _(name), ground, drawn, preserveAspectRatio="xMidYMid slice")


def face(x: float, y: float, scale: float = 1, mouth: str = "M-6 7Q0 14 6 7") -> Markup:
    """About 26 units wide. It smiles, unless it is given another mouth."""
    return tag(
        "g",
        tag("path", d="M-10-3v2M10-3v2", stroke_width=6),
        tag("path", d=mouth, fill="none"),
        transform=f"translate({x:g} {y:g}) scale({scale:g})",
    )


def plain_cover() -> Markup:
    block = box(Area(-36, -36, 72, 72), SHADES["gold"].dark, rx=14)
    return cover(N_("A smiling block"), SHADES["accent"].dark, block, face(0, 0, 1.4))()
