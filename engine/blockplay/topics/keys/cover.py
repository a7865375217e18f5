"""The lesson's cover."""

from blockplay.base.language import N_
from blockplay.toolkit.covers import cover, face
from blockplay.toolkit.pen import (
    GOLD,
    PINK,
    SKY,
    WHITE,
    coin,
    disc,
    dot,
    line,
    moved,
    shape,
    sparkle,
)
from blockplay.toolkit.svg import Area, box

COVER = cover(
    N_("A golden key, and a padlock that guards a coin"),
    "#4f6bff",
    moved(
        -80,
        4,
        shape("M24-8H94V24H82V15H74V24H62V8H24Z", GOLD),
        disc(0, 0, 33, GOLD),
        face(0, -1, 1.15),
        (dot(x, 9, 4.5, PINK) for x in (-20, 20)),
        turn=-10,
    ),
    moved(
        74,
        16,
        line("M-24-22V-42A24 24 0 0 1 24-42V-22", width=17),
        line("M-24-22V-42A24 24 0 0 1 24-42V-22", WHITE, 11),
        box(Area(-41, -26, 82, 68), SKY, rx=14),
        coin(0, 8, 23),
        turn=6,
    ),
    sparkle(-8, -44, 11, WHITE),
    sparkle(-26, 48, 7, WHITE),
    sparkle(-118, -48, 6, WHITE),
)
