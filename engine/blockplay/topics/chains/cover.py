"""The lesson's cover."""

from blockplay.base.language import N_
from blockplay.tables.dominoes.pictures.cover import small_domino
from blockplay.toolkit.covers import cover, face
from blockplay.toolkit.pen import GOLD, PINK, WHITE, disc, dot, line, moved, sparkle

COVER = cover(
    N_("Cards joined colour to colour, like a caterpillar"),
    "#2f9bff",
    (line(f"M{x} {y}v10h5", WHITE, 4) for x, y in [(-102, 54), (-74, 54), (-30, 54), (14, 18), (42, 18)]),
    moved(-80, 36, small_domino("YG", 3), scale=0.9),
    moved(-26, 18, small_domino("BG", 1), scale=0.9, turn=90),
    moved(28, 0, small_domino("BR", 2), scale=0.9),
    line("M82-36Q80-52 70-56M100-36Q104-52 114-55"),
    disc(70, -56, 5, GOLD),
    disc(114, -55, 5, GOLD),
    disc(91, -10, 29, GOLD),
    face(92, -12, 1.1),
    (dot(x, -3, 4.5, PINK) for x in (74, 110)),
    sparkle(-100, -14, 11, WHITE),
    sparkle(-44, -44, 6, WHITE),
    sparkle(84, 48, 8, WHITE),
)
