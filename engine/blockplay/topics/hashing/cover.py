"""The lesson's cover."""

from blockplay.base.language import N_
from blockplay.toolkit.covers import cover, face
from blockplay.toolkit.pen import (
    CREAM,
    GOLD,
    ORANGE,
    PINK,
    PURPLE,
    WHITE,
    disc,
    dot,
    line,
    moved,
    shape,
    sparkle,
)
from blockplay.toolkit.svg import Area, box

_RIDGES = (
    "M-27 4V-2A27 27 0 0 1 14-25M21-19A27 27 0 0 1 27-2V10"
    "M-23 21Q-18 14-18-2A18 18 0 0 1 18-2Q18 16 14 28"
    "M-14 28Q-9 16-9 8M-9 0V-2A9 9 0 0 1 9-2Q9 18 3 31M0-1Q0 16-5 28"
)

COVER = cover(
    N_("A letter, and its fingerprint under a magnifying glass"),
    "#9a62ff",
    moved(
        -72,
        6,
        box(Area(-44, -32, 88, 64), CREAM, rx=8),
        shape("M-41-29L0-4L41-29Q39-32 36-32H-36Q-39-32-41-29Z", PINK),
        face(0, 12),
        turn=-9,
    ),
    moved(50, -8, box(Area(46, -8, 46, 16), ORANGE, rx=8), turn=42),
    moved(50, -8, disc(0, 0, 52, GOLD), disc(0, 0, 43, WHITE), line(_RIDGES, PURPLE, 4)),
    (dot(x, 0, 3, WHITE) for x in (-20, -11)),
    sparkle(118, -52, 9, WHITE),
    sparkle(-112, -50, 7, WHITE),
)
