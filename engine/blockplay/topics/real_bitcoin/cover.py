"""The lesson's cover."""

from blockplay.base.language import N_
from blockplay.toolkit.covers import cover, face
from blockplay.toolkit.pen import (
    CREAM,
    GOLD,
    PINK,
    SKY,
    WHITE,
    coin,
    disc,
    line,
    moved,
    shape,
    sparkle,
)
from blockplay.toolkit.svg import Area, box

_LANDS = (
    "M-44-28Q-30-50-8-51Q2-40-10-33Q-14-22-27-22Q-33-8-44-14Z"
    "M22-47Q44-36 51-12Q38-4 33-18Q18-20 22-32Q14-40 22-47Z"
    "M-38 22Q-22 18-16 32Q-4 38-10 51Q-34 44-38 22Z"
    "M28 22Q38 12 48 20Q42 38 26 44Q20 34 28 22Z"
)

COVER = cover(
    N_("A bitcoin flies round the Earth, with a chain of blocks for a tail"),
    "#00a8d6",
    moved(0, -8, disc(0, 0, 52, SKY), shape(_LANDS, "#4cc27a", stroke="none"), disc(0, 0, 52, "none")),
    face(0, -12, 1.3),
    moved(
        0,
        6,
        line("M-108 0A108 36 0 0 0 108 0", WHITE, 4),
        (
            box(Area(x - 12, y - 12, 24, 24), paint, rx=6)
            for x, y, paint in [(-104, 6, PINK), (-62, 29, GOLD), (-10, 36, CREAM), (44, 33, GOLD)]
        ),
        coin(100, 6, 25),
        turn=-10,
    ),
    sparkle(-100, -44, 10, WHITE),
    sparkle(84, -54, 7, WHITE),
    sparkle(104, 52, 6, WHITE),
)
