"""The lesson's cover."""

from blockplay.base.language import N_
from blockplay.toolkit.covers import cover, face
from blockplay.toolkit.markup import Markup
from blockplay.toolkit.pen import CREAM, GOLD, PINK, SKY, WHITE, line, moved, shape, sparkle
from blockplay.toolkit.svg import Area, box

_WIRES = "M-98 30L-52-36H52L98 30L0 38Z"


def _node(x: float, y: float, paint: str, turn: float) -> Markup:
    keyboard = shape("M-23 14H23L29 24H-29Z", WHITE)
    return moved(x, y, box(Area(-23, -20, 46, 34), paint, rx=7), keyboard, face(0, -6, 0.95), turn=turn)


def _block(x: float, y: float, turn: float) -> Markup:
    return moved(x, y, box(Area(-9, -9, 18, 18), GOLD, rx=5), turn=turn)


COVER = cover(
    N_("Five smiling computers pass blocks round a ring"),
    "#cf4fd8",
    line(_WIRES, width=9),
    line(_WIRES, WHITE, 4),
    _node(-98, 30, PINK, -8),
    _node(-52, -38, SKY, -5),
    _node(52, -38, PINK, 5),
    _node(98, 30, SKY, 8),
    _node(0, 38, CREAM, 0),
    _block(0, -36, 12),
    _block(-49, 34, -10),
    _block(49, 34, 10),
    sparkle(0, -3, 9, WHITE),
    sparkle(-112, -44, 10, WHITE),
    sparkle(110, -40, 7, WHITE),
)
