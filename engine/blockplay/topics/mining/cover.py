"""The lesson's cover."""

from blockplay.base.language import N_
from blockplay.toolkit.covers import cover, face
from blockplay.toolkit.pen import (
    BROWN,
    GOLD,
    GREY,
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

COVER = cover(
    N_("A computer in a miner's helmet swings a pick at a block, and finds zeros"),
    "#ff6a3d",
    moved(
        -66,
        14,
        shape("M-10 28H10L14 42H26V50H-26V42H-14Z", GREY),
        box(Area(-42, -32, 84, 64), SLATE, rx=10),
        box(Area(-34, -24, 68, 48), SKY, rx=5),
        face(2, 1, 1.25),
        shape("M-36-34C-36-78 36-78 36-34Z", GOLD),
        box(Area(-47, -38, 94, 10), GOLD, rx=5),
        disc(0, -51, 9, WHITE),
    ),
    moved(
        -16,
        26,
        box(Area(-4, -76, 8, 84), BROWN, rx=4),
        shape("M-36-56Q0-92 36-56Q0-72-36-56Z", WHITE),
        disc(0, -8, 8, SKY),
        turn=38,
    ),
    shape("M46 62L42 22L60 2H106L124 24L120 62Z", GREY),
    line("M70 2L76 11L70 18", width=2.5),
    box(Area(54, 24, 58, 27), GOLD, rx=7),
    (box(Area(x, 30, 10, 15), rx=5) for x in (62, 78, 94)),
    sparkle(84, -20, 11, WHITE),
    sparkle(108, -38, 8),
    sparkle(116, -12, 5, WHITE),
)
