"""The lesson's cover."""

from blockplay.base.language import N_
from blockplay.toolkit.covers import cover, face
from blockplay.toolkit.pen import GOLD, ORANGE, WHITE, disc, moved, shape, sparkle

COVER = cover(
    N_("A whole coin, then a half, a quarter, an eighth and a sixteenth"),
    "#62d12f",
    moved(-84, 2, disc(0, 0, 46, ORANGE), disc(0, 0, 37, GOLD, stroke="none"), face(0, 0, 1.5)),
    moved(
        -29,
        48,
        shape("M0 0V-92A46 46 0 0 1 0 0Z", ORANGE),
        shape("M2-9V-83A37 37 0 0 1 2-9Z", GOLD, stroke="none"),
        face(19, -46, 0.9),
    ),
    moved(
        26,
        48,
        shape("M0 0V-46A46 46 0 0 1 46 0Z", ORANGE),
        shape("M2-2V-37A37 37 0 0 1 37-2Z", GOLD, stroke="none"),
        face(17, -17, 0.65),
    ),
    moved(92, 48, shape("M0 0L-17.6-42.5A46 46 0 0 1 17.6-42.5Z", GOLD), face(0, -32, 0.5)),
    moved(123, 48, shape("M0 0L-9-45A46 46 0 0 1 9-45Z", GOLD)),
    sparkle(66, -38, 12, WHITE),
    sparkle(94, -22, 6, WHITE),
)
