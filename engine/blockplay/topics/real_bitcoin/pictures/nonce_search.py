"""How the search for a real nonce is going."""

from collections import Counter

from blockplay.base.language import _, ngettext, numeral, pgettext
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
                heading(x + step / 2, _FLOOR - height - 11, numeral(tally[zeros]), ink, 13),
            ]
            if tally[zeros]
            else None,
        )

    told = "; ".join(
        ngettext("{tries:,} with {count} zero", "{tries:,} with {count} zeros", zeros, tries=count)
        for zeros, count in sorted(tally.items())
    )
    return picture(
        Area(0, 0, width, 166),
        _("Tries so far: {tally}", tally=told) if tally else _("Tries so far: none"),
        box(Area(edge, 4, width - edge, _FLOOR - 4), colour("good-wash"), rx=6),
        (
            heading((edge + width) / 2, 22 + 17 * row, line, "good", 14, room=width - edge - 2)
            for row, line in enumerate((pgettext("zeros", "Needed:"), _("{zeros} or more", zeros=needed)))
        ),
        box(Area(0, _FLOOR, width, 1), colour("quiet")),
        map(bar, range(_COLUMNS)),
        words(width / 2, _FLOOR + 34, _("Zeros at the front of the hash"), "quiet", room=width),
    )
