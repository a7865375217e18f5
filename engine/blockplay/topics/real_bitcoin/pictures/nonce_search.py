"""How the search for a real nonce is going."""

from collections import Counter

from blockplay.base.text import counted
from blockplay.toolkit.diagram import heading, words
from blockplay.toolkit.markup import Markup, join
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import Area, box, picture

_COLUMNS, _LEFT, _FLOOR, _TALLEST = 11, 8, 122, 96


def zeros_picture(tally: Counter[int], needed: int, width: int) -> Markup:
    """How many of the tries began with no zero, one zero, two zeros, and so on."""
    most = max(tally.values(), default=1)
    step = (width - _LEFT) / _COLUMNS
    edge = _LEFT + needed * step

    def bar(zeros: int) -> Markup:
        x, height = _LEFT + zeros * step, max(3.0, _TALLEST * tally[zeros] / most)
        ink = "good" if zeros >= needed else "accent"
        return join(
            words(x + step / 2, _FLOOR + 13, zeros),
            [
                box(Area(x + step / 8, _FLOOR - height, step * 3 / 4, height), colour(ink), rx=2),
                heading(x + step / 2, _FLOOR - height - 11, f"{tally[zeros]:,}", ink, 13),
            ]
            if tally[zeros]
            else None,
        )

    told = "; ".join(f"{count:,} with {counted(zeros, 'zero')}" for zeros, count in sorted(tally.items()))
    return picture(
        Area(0, 0, width, 166),
        f"Tries so far: {told}" if tally else "Tries so far: none",
        box(Area(edge, 4, width - edge, _FLOOR - 4), colour("good-wash"), rx=6),
        (
            heading((edge + width) / 2, 22 + 17 * row, line, "good", 14)
            for row, line in enumerate(f"Needed:\n{needed} or more".splitlines())
        ),
        box(Area(0, _FLOOR, width, 1), colour("quiet")),
        map(bar, range(_COLUMNS)),
        words(width / 2, _FLOOR + 34, "Zeros at the front of the hash", "quiet"),
    )
