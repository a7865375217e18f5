"""The four colours. Each has its own symbol, so that the game also works without colour."""

from typing import NamedTuple

from blockplay.base.language import N_
from blockplay.toolkit.markup import Markup
from blockplay.toolkit.pen import BLUE, GOLD, GREEN, INK, RED, WHITE, moved, shape


class Suit(NamedTuple):
    paint: str
    contrast: str
    """The paint for whatever is drawn on `paint`."""
    symbol_name: str
    outline: str
    """The symbol, within 10 units of the origin."""


SUITS = {
    "R": Suit(
        paint=RED, contrast=WHITE, symbol_name=N_("heart"), outline="M0 9.5C-18-3-6-14 0-5C6-14 18-3 0 9.5Z"
    ),
    "B": Suit(
        paint=BLUE,
        contrast=WHITE,
        symbol_name=N_("moon"),
        outline="M1-10A10 10 0 1 0 9.5 4A8.2 8.2 0 0 1 1-10Z",
    ),
    "G": Suit(paint=GREEN, contrast=WHITE, symbol_name=N_("tree"), outline="M0-11L9.5 6H2.5V10H-2.5V6H-9.5Z"),
    "Y": Suit(
        paint=GOLD,
        contrast=INK,
        symbol_name=N_("star"),
        outline="M0-10L3-3.2L10.4-2.4L4.8 2.6L6.4 10L0 6.2L-6.4 10L-4.8 2.6L-10.4-2.4L-3-3.2Z",
    ),
}


def symbol(colour: str, x: float, y: float, radius: float) -> Markup:
    """A colour's symbol, to stand on that colour."""
    suit = SUITS[colour]
    return moved(x, y, shape(suit.outline, suit.contrast, stroke="none"), scale=radius / 10)
