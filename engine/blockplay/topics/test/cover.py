"""The test's cover."""

from blockplay.base.language import N_
from blockplay.toolkit.covers import cover, face
from blockplay.toolkit.pen import GOLD, SLATE, WHITE, disc, line, moved, sparkle
from blockplay.toolkit.svg import Area, box

COVER = cover(
    N_("A sheet with three ticks, beside a smiling coin"),
    "#3ecf8e",
    moved(
        -32,
        4,
        box(Area(-44, -56, 88, 112), WHITE, rx=10),
        box(Area(-18, -63, 36, 15), SLATE, rx=6),
        (line(f"M-30 {y}l6 7l11-14M-2 {y}h32", width=5) for y in (-24, 4, 32)),
        turn=-6,
    ),
    moved(68, 22, disc(0, 0, 32, GOLD), face(0, -2, 1.1)),
    sparkle(-108, -34, 10, WHITE),
    sparkle(96, -40, 12, WHITE),
)
