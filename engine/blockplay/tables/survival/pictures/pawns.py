"""The players' pieces. Each seat has its own shape and number, as well as its own colour."""

from blockplay.base.language import _
from blockplay.play.game import Seat
from blockplay.toolkit.markup import Markup, tag
from blockplay.toolkit.palette import SERIES, colour
from blockplay.toolkit.svg import Area, label, picture

_OUTLINES = (
    "M0-12a12 12 0 1 0 .01 0z",
    "M-8-11h16a3 3 0 0 1 3 3v16a3 3 0 0 1-3 3h-16a3 3 0 0 1-3-3v-16a3 3 0 0 1 3-3z",
    "M0-13 13-3 8 11H-8L-13-3z",
)


def pawn(x: float, y: float, seat: Seat, scale: float = 1) -> Markup:
    return tag(
        "g",
        tag("path", d=_OUTLINES[seat], fill=colour(SERIES[seat]), stroke=colour("paper"), stroke_width=1.5),
        label(0, 0, seat + 1, 15, fill=colour("paper"), font_weight=700),
        transform=f"translate({x:g} {y:g}) scale({scale:g})",
    )


def lone_pawn(seat: Seat) -> Markup:
    return picture(Area(-14, -14, 28, 28), _("Seat {seat}", seat=seat + 1), pawn(0, 0, seat))
