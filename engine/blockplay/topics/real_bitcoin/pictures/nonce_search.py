"""How the search for a real nonce is going."""

from collections import Counter

from blockplay.base.text import counted
from blockplay.toolkit.diagram import heading, words
from blockplay.toolkit.markup import Markup, join
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import Area, box, picture

_COLUMNS, _COLUMN, _FLOOR, _TALLEST = 11, 60, 122, 96


def zeros_picture(tally: Counter[int], needed: int) -> Markup:
    """How many of the tries began with no zero, one zero, two zeros, and so on."""
    most = max(tally.values(), default=1)
    edge = needed * _COLUMN

    def bar(zeros: int) -> Markup:
        x, height = zeros * _COLUMN, max(3.0, _TALLEST * tally[zeros] / most)
        ink = "good" if zeros >= needed else "accent"
        return join(
            words(x + _COLUMN / 2, _FLOOR + 13, zeros),
            [
                box(Area(x + 8, _FLOOR - height, _COLUMN - 16, height), colour(ink), rx=2),
                heading(x + _COLUMN / 2, _FLOOR - height - 11, f"{tally[zeros]:,}", ink, 14),
            ]
            if tally[zeros]
            else None,
        )

    told = "; ".join(f"{count:,} with {counted(zeros, 'zero')}" for zeros, count in sorted(tally.items()))
    return picture(
        Area(0, 0, _COLUMNS * _COLUMN, 166),
        f"Tries so far: {told}" if tally else "Tries so far: none",
        box(Area(edge, 4, _COLUMNS * _COLUMN - edge, _FLOOR - 4), colour("good-wash"), rx=6),
        heading((edge + _COLUMNS * _COLUMN) / 2, 22, f"Needed: {needed} or more", "good", 14),
        box(Area(0, _FLOOR, _COLUMNS * _COLUMN, 1), colour("quiet")),
        map(bar, range(_COLUMNS)),
        words(_COLUMNS * _COLUMN / 2, _FLOOR + 34, "Zeros at the front of the hash", "quiet"),
    )
