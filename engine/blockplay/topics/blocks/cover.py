"""The lesson's cover."""

from blockplay.base.language import N_
from blockplay.toolkit.covers import cover, face
from blockplay.toolkit.markup import Markup, join
from blockplay.toolkit.pen import (
    GOLD,
    INK,
    PINK,
    SKY,
    WHITE,
    dot,
    line,
    moved,
    shape,
    sparkle,
)
from blockplay.toolkit.svg import Area, box


def _block(paint: str) -> Markup:
    return join(
        shape("M-28-22L-17-34H37V20L26 32H-28Z", paint),
        shape("M-28-22L-17-34H37L26-22Z", WHITE, fill_opacity=0.55),
        shape("M26-22L37-34V20L26 32Z", INK, fill_opacity=0.18),
    )


def _link(x: float, y: float, turn: float) -> Markup:
    ring = Area(-19, -7, 38, 14)
    return moved(
        x, y, box(ring, rx=7, stroke_width=9), box(ring, rx=7, stroke=WHITE, stroke_width=4), turn=turn
    )


COVER = cover(
    N_("Three linked blocks. The one in the middle wears a robber's mask"),
    "#12bfb0",
    moved(-92, 14, _block(GOLD), face(-1, 3), turn=-5),
    moved(
        -4,
        -8,
        _block(PINK),
        shape("M-28-10H26V6H5L-1 2L-7 6H-28Z", INK),
        (moved(x, -2, dot(0, 0, 5.5, WHITE), dot(2, 0, 2.8)) for x in (-12, 10)),
        line("M-6 19Q3 22 9 14"),
        turn=4,
    ),
    moved(85, 14, _block(SKY), face(-1, 3, mouth="M0 8a4 5 0 1 0 .1 0"), turn=-3),
    _link(-44, 9, -14),
    _link(43, 11, 18),
    sparkle(-60, -48, 8, WHITE),
    sparkle(104, -48, 10, WHITE),
)
