"""Miners, and what their number does to the time that a block takes."""

from collections.abc import Sequence

from blockplay.base.text import counted
from blockplay.toolkit.markup import Content, Markup, join, tag
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import Area, box, label, picture
from blockplay.topics.mining.difficulty import MAX_MINERS, Period, bits_after, difficulty_of
from blockplay.topics.mining.waiting import BLOCK_MINUTES

SHOWN_PERIODS = 7
_LEFT, _COLUMN, _FLOOR, _TALLEST = 124, 72, 170, 140
_MINUTES_SHOWN = 22


def miners_picture(miners: int) -> Markup:
    across = MAX_MINERS // 2
    machines = (_machine(_LEFT + 18 * (n % across), 3 + 24 * (n // across)) for n in range(miners))
    name = counted(miners, "miner")
    caption = label(_LEFT - 12, 13, name, 17, font_weight=700, text_anchor="end")
    return picture(Area(0, 0, 704, 50), f"{name}, all equally fast.", caption, machines)


def _machine(x: float, y: float) -> Markup:
    ink = colour("accent")
    return join(
        box(Area(x, y, 15, 20), colour("accent-wash"), rx=3, stroke=ink),
        tag("circle", cx=x + 7.5, cy=y + 7.5, r=4, fill="none", stroke=ink, stroke_width=1.5),
        box(Area(x + 3, y + 15, 9, 2), ink),
    )


def periods_picture(periods: Sequence[Period], miners: int) -> Markup:
    """The latest periods as bars, and an empty place for the next one."""
    shown = list(enumerate(periods, 1))[-SHOWN_PERIODS:]
    difficulty = difficulty_of(bits_after(periods))
    aim = _FLOOR - _height(BLOCK_MINUTES)
    empty = Area(_centre(len(shown)) - 26, _FLOOR - _TALLEST, 52, _TALLEST)
    said = [
        f"Period {number}: {counted(period.miners, 'miner')}, difficulty {period.difficulty:.2f}, "
        f"{period.block_minutes:.1f} minutes a block."
        for number, period in shown
    ]
    return picture(
        Area(0, 0, 704, 246),
        " ".join([*said, f"Next: {counted(miners, 'miner')}, difficulty {difficulty:.2f}."]),
        label(_LEFT, 9, "Minutes that a block took, on average", font_weight=700, text_anchor="start"),
        (
            _heading(y, text)
            for y, text in (
                (aim, f"aim: {BLOCK_MINUTES}"),
                (186, "period"),
                (210, "miners"),
                (234, "difficulty"),
            )
        ),
        tag("path", d=f"M{_LEFT} {aim:g}H704", stroke=colour("gold"), stroke_width=2, stroke_dasharray="7 5"),
        (
            [
                _bar(place, period.block_minutes),
                _figures(place, str(number), period.miners, period.difficulty),
            ]
            for place, (number, period) in enumerate(shown)
        ),
        box(empty, rx=5, stroke=colour("quiet"), stroke_dasharray="4 4"),
        label(empty.centre[0], _FLOOR - 30, "?", 26, fill=colour("quiet"), font_weight=700),
        _figures(len(shown), "next", miners, difficulty),
        tag("path", d=f"M{_LEFT} {_FLOOR}H704", stroke=colour("quiet")),
    )


def _centre(place: int) -> float:
    return _LEFT + _COLUMN * (place + 0.5)


def _height(minutes: float) -> float:
    return _TALLEST * min(minutes / _MINUTES_SHOWN, 1)


def _heading(y: float, text: str) -> Markup:
    return label(_LEFT - 12, y, text, fill=colour("quiet"), text_anchor="end")


def _bar(place: int, minutes: float) -> Content:
    """A bar too tall for the picture ends in an arrowhead."""
    x, height = _centre(place), _height(minutes)
    top, ink = _FLOOR - height, colour("accent")
    is_cut, has_room = minutes > _MINUTES_SHOWN, height > 26
    return [
        box(Area(x - 26, top, 52, height), ink),
        tag("path", d=f"M{x - 26:g} {top + 0.5:g}l26 -11l26 11z", fill=ink) if is_cut else None,
        label(
            x,
            top + (14 if has_room else -11),
            f"{minutes:.1f}",
            15,
            font_weight=700,
            fill=colour("paper" if has_room else "ink"),
        ),
    ]


def _figures(place: int, period: str, miners: int, difficulty: float) -> Content:
    x = _centre(place)
    return [
        label(x, 186, period, fill=colour("quiet")),
        label(x, 210, miners, 15, font_weight=700),
        label(x, 234, f"× {difficulty:.2f}", 15, font_weight=700, fill=colour("purple")),
    ]
