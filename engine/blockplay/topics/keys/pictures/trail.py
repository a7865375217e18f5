"""The public ledger as a map: a card for each coin, and a dot for each payment."""

from collections.abc import Mapping
from statistics import mean

from blockplay.base.language import _
from blockplay.base.text import listed
from blockplay.toolkit.diagram import Point, arrow, card, digits, heading
from blockplay.toolkit.markup import Markup, join, tag
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import NARROW, Area, picture
from blockplay.topics.keys.tracing import COINS, KNOWN, LEDGER, Transaction

FRAME = Area(0, 0, NARROW, 366)
_CELLS = {
    **{"x2fq": (0, 0), "h3vn": (1.5, 0)},
    **{"m7tz": (0, 1), "q8js": (1, 1), "t6pa": (2, 1)},
    **{"b4ke": (0, 2), "r9wd": (1, 2), "k5yc": (2, 2)},
    **{"d2ug": (1, 3), "w7ne": (2, 3)},
}
PLACES = {
    address: Area(2 + 108 * across, 2 + 102 * down, 100, 56) for address, (across, down) in _CELLS.items()
}


def trail_picture(names: Mapping[str, str]) -> Markup:
    payments = (
        _("From {spent} to {made}.", spent=listed(each.spent), made=listed(each.made)) for each in LEDGER
    )
    return picture(
        FRAME,
        " ".join([_("A ledger of {payments} payments.", payments=len(LEDGER)), *payments]),
        map(_payment, LEDGER),
        (_coin(address, names.get(address)) for address in COINS),
    )


def _payment(payment: Transaction) -> Markup:
    starts = [(PLACES[each].centre[0], PLACES[each].y + PLACES[each].height) for each in payment.spent]
    ends = [(PLACES[each].centre[0], PLACES[each].y - 3) for each in payment.made]
    x, y = mean(start[0] for start in starts), starts[0][1] + 18
    return join(
        (_line((x, y), start) for start in starts),
        (
            [_line((x, y), (across, down - 8)), arrow((across, down - 8), (across, down))]
            for across, down in ends
        ),
        tag("circle", cx=x, cy=y, r=6, fill=colour("ink")),
    )


def _line(dot: Point, end: Point) -> Markup:
    """It leaves the dot sideways, and turns to meet a card square on."""
    (x1, y1), (x2, y2) = dot, end
    outline = f"M{x1:g} {y1:g}Q{x2:g} {y1:g} {x2:g} {y2:g}"
    return tag("path", d=outline, fill="none", stroke=colour("quiet"), stroke_width=2.5)


def _coin(address: str, name: str | None) -> Markup:
    area = PLACES[address]
    if name is None:
        ground, edge, ink = "panel", "line", "quiet"
    elif address in KNOWN:
        ground, edge, ink = "accent-wash", "accent", "accent"
    else:
        ground, edge, ink = "note-wash", "gold", "gold"
    return join(
        card(area, ground, edge),
        heading(area.centre[0], area.y + 19, name or "?", ink, 13, room=area.width - 4, lines=2),
        digits(area.x + 9, area.y + 43, f"{address}…", size=14, text_anchor="start"),
        heading(area.x + area.width - 9, area.y + 43, COINS[address], text_anchor="end"),
    )
