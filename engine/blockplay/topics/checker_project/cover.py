"""The project's cover."""

from blockplay.base.language import N_
from blockplay.toolkit.covers import cover
from blockplay.toolkit.pen import GOLD, GREEN, SKY, WHITE, disc, line, moved, sparkle
from blockplay.toolkit.svg import Area, box

_TREE = {(-44, -42): GOLD, (-80, 0): SKY, (-8, 0): GOLD}
_TREE |= {(-98, 42): WHITE, (-62, 42): WHITE, (-26, 42): GOLD, (10, 42): SKY}

COVER = cover(
    N_("A Merkle tree with one path lit, and a magnifying glass that shows a tick"),
    "#8a5cf5",
    line("M-98 42L-80 0L-62 42M-26 42L-8 0L10 42M-80 0L-44-42L-8 0", width=4),
    (box(Area(x - 14, y - 13, 28, 26), paint, rx=7) for (x, y), paint in _TREE.items()),
    moved(
        70,
        -12,
        line("M22 26L42 52", width=15),
        disc(0, 0, 36, SKY),
        disc(0, 0, 28, WHITE),
        line("M-14 1L-4 12L15-11", GREEN, 8),
    ),
    sparkle(-106, -44, 9, WHITE),
    sparkle(14, -52, 6, WHITE),
)
