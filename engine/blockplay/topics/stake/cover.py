"""The lesson's cover."""

from blockplay.base.language import N_
from blockplay.toolkit.covers import cover, face
from blockplay.toolkit.pen import (
    CREAM,
    GOLD,
    PURPLE,
    RED,
    SKY,
    SLATE,
    WHITE,
    disc,
    line,
    moved,
    shape,
    sparkle,
)
from blockplay.toolkit.svg import Area, box

_WHEEL = [
    shape("M0 0V-52A52 52 0 0 1 45-26Z", paint, transform=f"rotate({20 + 60 * sixth})")
    for sixth, paint in enumerate([GOLD, GOLD, GOLD, SKY, PURPLE, GOLD])
]

COVER = cover(
    N_("A wheel of luck that is mostly one colour, between a die and a pile of tokens"),
    "#ff5d8f",
    shape("M0 0L26 66H-26Z", SLATE),
    moved(0, -2, _WHEEL, disc(0, 0, 21, CREAM), face(0, -2, 0.8)),
    shape("M-10-67H10L0-46Z", RED),
    moved(
        -94,
        30,
        box(Area(-23, -23, 46, 46), WHITE, rx=10),
        line("M-11-11h0M11-11h0M-11 11h0M11 11h0", width=9),
        turn=-14,
    ),
    (box(Area(x, 48 - 12 * level, 48, 12), GOLD, rx=6) for level, x in enumerate([72, 75, 70, 74])),
    moved(98, -14, disc(0, 0, 16, GOLD), sparkle(0, 0, 10, WHITE)),
    sparkle(-92, -36, 11, WHITE),
    sparkle(116, -48, 7, WHITE),
)
