"""The project's cover."""

from blockplay.base.language import N_
from blockplay.toolkit.covers import cover, face
from blockplay.toolkit.pen import GOLD, GREY, SKY, WHITE, disc, line, sparkle
from blockplay.toolkit.svg import Area, box

COVER = cover(
    N_("A chain of blocks that forks, and a new coin at the end of one branch"),
    "#f7931a",
    line("M-96 6H-44L8-26H70M-44 6L8 38", width=5),
    (box(Area(x - 18, y - 18, 36, 36), SKY, rx=8) for x, y in [(-96, 6), (-44, 6), (8, -26)]),
    box(Area(-10, 20, 36, 36), GREY, rx=8),
    disc(80, -16, 38, GOLD),
    disc(80, -16, 30, GOLD, stroke_width=2),
    face(80, -18, 1.25),
    sparkle(104, 44, 10, WHITE),
    sparkle(-84, -44, 8, WHITE),
)
