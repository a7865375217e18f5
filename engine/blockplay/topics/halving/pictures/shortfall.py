"""Where the missing satoshis go."""

from blockplay.base.text import counted
from blockplay.toolkit.markup import Markup, join, tag
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import MONO, Area, box, label, picture
from blockplay.topics.halving.supply import BITCOIN

DIGIT = 18
EDGE = 600


def dropped_halves(halvings: int) -> Markup:
    """The reward's binary digits slide off a ledge, one a halving. Each 1 that falls is half a satoshi."""
    digits = f"{BITCOIN.first_subsidy:b}"
    left = digits[: len(digits) - halvings]
    fallen = [n for n in range(1, halvings + 1) if digits[-n] == "1"]
    return picture(
        Area(0, 0, 640, 186),
        f"After {counted(halvings, 'halving')}, the tray holds {counted(len(fallen), 'half satoshi')}",
        _caption(10, "The reward in binary. Halving slides it one place to the right."),
        (_digit(digit, EDGE - DIGIT * (len(left) - n), 26) for n, digit in enumerate(left)),
        tag("path", d=f"M4 56H{EDGE}", stroke=colour("quiet"), stroke_width=3),
        _digit(digits[-halvings], EDGE + 12, 58) if halvings else None,
        _caption(86, "Each 1 that falls off is half a satoshi, dropped for good."),
        box(Area(4, 102, 632, 80), colour("panel"), rx=10, stroke=colour("line")),
        (_half_coin(40 + 56 * n, halving, halving == halvings) for n, halving in enumerate(fallen)),
    )


def _caption(y: float, text: str) -> Markup:
    return label(4, y, text, text_anchor="start", fill=colour("quiet"))


def _digit(digit: str, x: float, y: float) -> Markup:
    area = Area(x, y, DIGIT - 2, 27)
    wash, edge = ("note-wash", "gold") if digit == "1" else ("panel", "line")
    return join(
        box(area, colour(wash), rx=3, stroke=colour(edge)), label(*area.centre, digit, font_family=MONO)
    )


def _half_coin(x: float, halving: int, is_new: bool) -> Markup:
    outline = f"M{x - 23} 142a23 23 0 0 1 46 0z"
    return join(
        tag(
            "path",
            d=outline,
            fill=colour("note-wash"),
            stroke=colour("gold"),
            stroke_width=3 if is_new else 1,
        ),
        label(x, 131, "½", 16, font_weight=650),
        label(x, 156, "halving", 12, fill=colour("quiet")),
        label(x, 170, halving, 13),
    )
