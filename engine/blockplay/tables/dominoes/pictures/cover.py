"""The game's cover. It imports no engine, so that a list of games shows quickly."""

from blockplay.base.language import N_
from blockplay.tables.dominoes.pictures.characters import PORTRAITS
from blockplay.tables.dominoes.pictures.suits import SUITS, symbol
from blockplay.toolkit.covers import cover
from blockplay.toolkit.markup import Markup, join
from blockplay.toolkit.pen import (
    CREAM,
    INK,
    ORANGE,
    WHITE,
    coin,
    disc,
    moved,
    shape,
    sparkle,
)
from blockplay.toolkit.svg import Area, box, label


def small_domino(colours: str, points: int) -> Markup:
    """80 units by 40, around the origin."""
    left, right = colours[0], colours[1]
    return join(
        shape("M0-20H-33q-7 0-7 7V13q0 7 7 7H0Z", SUITS[left].paint),
        shape("M0-20H33q7 0 7 7V13q0 7-7 7H0Z", SUITS[right].paint),
        disc(0, 0, 12, CREAM, stroke_width=2),
        symbol(left, -26, 0, 9),
        symbol(right, 26, 0, 9),
        label(0, 0, points, 19, fill=INK, stroke="none", font_weight=800),
    )


_SATOSHI = PORTRAITS["satoshi"]

INVITATION = N_("Match colours, grow your chain, and fend off attacks.")
COVER = cover(
    N_("A stranger in a hat, in a fan of coloured cards"),
    ORANGE,
    moved(-72, 17, small_domino("GY", 1), scale=1.15, turn=55),
    moved(72, 17, small_domino("YB", 4), scale=1.15, turn=-55),
    moved(-44, -3, small_domino("BR", 2), scale=1.25, turn=73),
    moved(44, -3, small_domino("GR", 3), scale=1.25, turn=-73),
    box(Area(-37, -58, 74, 116), CREAM, rx=10),
    moved(0, -15, _SATOSHI.art, scale=0.72),
    coin(0, 38, 12),
    sparkle(-108, -46, 11, WHITE),
    sparkle(112, -42, 9, WHITE),
    sparkle(96, -58, 5, WHITE),
    sparkle(-118, 48, 6, WHITE),
)
