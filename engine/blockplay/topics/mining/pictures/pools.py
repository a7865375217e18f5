"""A year's pay, alone and in a pool, and who found the blocks."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from statistics import fmean

from blockplay.base.language import (
    _,
    ngettext,
    numeral,
    pgettext,
)
from blockplay.toolkit.markup import Markup, join, table, tag
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import Area, box, label, picture
from blockplay.topics.mining.pools import REWARD, WEEKS_IN_A_YEAR, Week

_LEFT, _TALLEST, _ROW = 34, 84, 122
_POOL_INKS = {"A": "accent", "B": "purple", "C": "teal"}


def _pay(weeks: Sequence[Week]) -> Mapping[str, Sequence[float]]:
    return {
        pgettext("mining", "Alone"): [week.alone for week in weeks],
        _("Pool A"): [week.in_the_pool for week in weeks],
    }


def pay_picture(weeks: Sequence[Week], width: int) -> Markup:
    """The latest year, with a bar for each week. Both rows have the same scale."""
    pay = _pay(weeks[-WEEKS_IN_A_YEAR:])
    most = max([REWARD, *(week.alone for week in weeks[-WEEKS_IN_A_YEAR:])])
    rows = (
        _bars(name, amounts, ink, Area(_LEFT, 30 + _ROW * row, width - _LEFT - 4, _TALLEST), most)
        for row, ((name, amounts), ink) in enumerate(zip(pay.items(), ("gold", "accent"), strict=True))
    )
    paid = " ".join(
        ngettext(
            "{way}: paid in {count} week.", "{way}: paid in {count} weeks.", sum(map(bool, each)), way=name
        )
        for name, each in pay.items()
    )
    return picture(
        Area(0, 0, width, 2 * _ROW + 28),
        " ".join([_("Your pay in the latest year."), paid]),
        rows,
        label(
            width / 2,
            2 * _ROW + 6,
            _("coins in each week of the latest year"),
            13,
            room=width,
            fill=colour("quiet"),
        ),
    )


def _bars(name: str, amounts: Sequence[float], ink: str, area: Area, most: float) -> Markup:
    step, floor, scale = area.width / WEEKS_IN_A_YEAR, area.y + area.height, area.height / most
    return join(
        label(area.x, area.y - 16, name, text_anchor="start", font_weight=700, fill=colour(ink)),
        (label(area.x - 5, floor - tick * scale, f"{tick:g}", 13, text_anchor="end") for tick in (0, most)),
        tag("path", d=f"M{area.x} {area.y}V{floor}h{area.width}", fill="none", stroke=colour("quiet")),
        (
            box(Area(area.x + step * (week + 0.1), floor - pay * scale, step * 0.8, pay * scale), colour(ink))
            for week, pay in enumerate(amounts)
        ),
    )


def pay_table(weeks: Sequence[Week]) -> Markup:
    pay = _pay(weeks)
    return table(
        [_("In {weeks:,} weeks", weeks=len(weeks)), *pay],
        [
            [_("Average week"), *(numeral(fmean(each), ".1f") for each in pay.values())],
            [_("Best week"), *(f"{max(each):.0f}" for each in pay.values())],
            [_("Unpaid weeks"), *(numeral(each.count(0)) for each in pay.values())],
        ],
    )


def finders_picture(shares: Sequence[float], width: int) -> Markup:
    """All the blocks as one bar: each pool's part, and then everyone else's."""
    whole, names = width - 2, [*_POOL_INKS, pgettext("miners", "others")]
    starts = accumulate(shares[:-1], initial=0.0)
    areas = [
        Area(1 + whole * start, 24, whole * share, 30) for start, share in zip(starts, shares, strict=True)
    ]
    found = ", ".join(f"{name} {share:.0%}" for name, share in zip(names, shares, strict=True))
    return picture(
        Area(0, 0, width, 78),
        _("Who picked the payments: {shares}", shares=found),
        label(1, 10, _("Who picked the payments"), room=whole, text_anchor="start", font_weight=700),
        (
            join(
                box(area, colour(_POOL_INKS.get(name, "quiet")), stroke=colour("paper"), stroke_width=2),
                label(
                    *area.centre,
                    name,
                    13,
                    room=max(area.width - 4, 12),
                    fill=colour("paper"),
                    font_weight=700,
                ),
            )
            for name, area in zip(names, areas, strict=True)
        ),
        label(width / 2, 66, "▲", 13),
        label(
            width / 2 + 10,
            67,
            _("half of all blocks"),
            13,
            room=width / 2 - 10,
            text_anchor="start",
            fill=colour("quiet"),
        ),
    )
