"""How long blocks took, beside the exact shares."""

from collections import Counter
from itertools import pairwise

from blockplay.base.language import (
    N_,
    _,
    ngettext,
    numeral,
    pgettext,
)
from blockplay.toolkit.markup import Content, Markup, table, tag
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import Area, box, label, picture
from blockplay.topics.mining.waiting import BLOCK_MINUTES, exact_share, seen_share

_BIN_MINUTES, _BINS = 2, 25
_LEFT, _FLOOR, _TALLEST = 12, 190, 160
_SPANS = {
    N_("under 1 minute"): (0, 1),
    N_("under 10 minutes"): (0, 10),
    N_("9 to 11 minutes"): (9, 11),
    N_("over 30 minutes"): (30, float("inf")),
}


def waits_picture(waits: list[float], width: int) -> Markup:
    """A bar for every two minutes, and a last one for all longer waits. Dots show the exact shares."""
    seen = Counter(min(int(wait // _BIN_MINUTES), _BINS) for wait in waits)
    edges = [*range(0, _BIN_MINUTES * _BINS + 1, _BIN_MINUTES), float("inf")]
    exact = [exact_share(least, most) * len(waits) for least, most in pairwise(edges)]
    scale = _TALLEST / max(1, *exact, *seen.values())
    step, key = (width - 2 * _LEFT) / len(exact), width - 190
    shapes: list[Content] = []
    for place, expected in enumerate(exact):
        x, height = _LEFT + step * place, seen[place] * scale
        shapes.append(box(Area(x + 1, _FLOOR - height, step - 2, height), colour("accent")))
        shapes.append(_dot(x + step / 2, _FLOOR - expected * scale, min(5, step / 3)) if waits else None)
    average = _LEFT + step * BLOCK_MINUTES / _BIN_MINUTES
    return picture(
        Area(0, 0, width, 234),
        ngettext(
            "The waits for {count:,} block, in bars of two minutes.",
            "The waits for {count:,} blocks, in bars of two minutes.",
            len(waits),
        ),
        shapes,
        tag("path", d=f"M{_LEFT} {_FLOOR}H{width - _LEFT}", stroke=colour("quiet")),
        tag("path", d=f"M{average:g} 20V{_FLOOR}", stroke=colour("ink"), stroke_dasharray="5 4"),
        label(average, 10, _("average: {average:,}", average=BLOCK_MINUTES), room=2 * average),
        (label(_LEFT + step * place, _FLOOR + 13, _tick(place)) for place in range(0, _BINS + 1, 5)),
        label(width / 2, _FLOOR + 34, _("minutes until the next block"), room=width, fill=colour("quiet")),
        box(Area(key, 32, 16, 16), colour("accent")),
        label(
            key + 24,
            40,
            ngettext("your {count:,} block", "your {count:,} blocks", len(waits)),
            room=166,
            text_anchor="start",
        ),
        _dot(key + 8, 66, 5),
        label(key + 24, 66, _("what the sums expect"), room=166, lines=2, text_anchor="start"),
    )


def _tick(place: int) -> str:
    minutes = place * _BIN_MINUTES
    return f"{minutes}+" if place == _BINS else str(minutes)


def _dot(x: float, y: float, radius: float) -> Markup:
    return tag("circle", cx=x, cy=y, r=radius, fill=colour("gold"), stroke=colour("paper"), stroke_width=1.5)


def shares_table(waits: list[float]) -> Markup:
    rows = (
        [_(name), numeral(seen_share(waits, *span), ".1%"), numeral(exact_share(*span), ".1%")]
        for name, span in _SPANS.items()
    )
    return table([_("Blocks that took"), pgettext("blocks", "Yours"), pgettext("share", "Exact")], rows)
