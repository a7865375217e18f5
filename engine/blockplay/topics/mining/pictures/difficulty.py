"""Miners, and what their number does to the time that a block takes."""

from collections.abc import Sequence

from blockplay.base.language import (
    _,
    ngettext,
    numeral,
    pgettext,
)
from blockplay.toolkit.markup import Content, Markup, join, tag
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import NARROW, WIDE, Area, box, label, picture
from blockplay.topics.mining.difficulty import MAX_MINERS, Period, bits_after, difficulty_of
from blockplay.topics.mining.waiting import BLOCK_MINUTES

_LEFT, _FLOOR, _TALLEST, _BAR = 72, 170, 140, 44
_MINUTES_SHOWN = 22


def miners_picture(miners: int, width: int) -> Markup:
    across = MAX_MINERS // (4 if width == NARROW else 2)
    step = width / across
    machines = (_machine(1 + step * (n % across), 25 + 23 * (n // across)) for n in range(miners))
    name = _crowd(miners)
    caption = label(0, 11, name, 17, font_weight=700, text_anchor="start")
    frame = Area(0, 0, width, 24 + 23 * MAX_MINERS // across)
    return picture(frame, _("{miners}, all equally fast.", miners=name), caption, machines)


def _crowd(miners: int) -> str:
    return ngettext("{count} miner", "{count} miners", miners)


def _machine(x: float, y: float) -> Markup:
    ink = colour("accent")
    return join(
        box(Area(x, y, 15, 20), colour("accent-wash"), rx=3, stroke=ink),
        tag("circle", cx=x + 7.5, cy=y + 7.5, r=4, fill="none", stroke=ink, stroke_width=1.5),
        box(Area(x + 3, y + 15, 9, 2), ink),
    )


def periods_picture(periods: Sequence[Period], miners: int, width: int = WIDE) -> Markup:
    """The latest periods as bars, and an empty place for the next one."""
    places = 4 if width == NARROW else 8
    centres = [_LEFT + (width - _LEFT) * (place + 0.5) / places for place in range(places)]
    shown = list(enumerate(periods, 1))[1 - places :]
    difficulty = difficulty_of(bits_after(periods))
    aim = _FLOOR - _height(BLOCK_MINUTES)
    empty = Area(centres[len(shown)] - _BAR / 2, _FLOOR - _TALLEST, _BAR, _TALLEST)
    said = [
        _(
            "Period {period}: {miners}, difficulty {difficulty:.2f}, {minutes:.1f} minutes a block.",
            period=number,
            miners=_crowd(period.miners),
            difficulty=period.difficulty,
            minutes=period.block_minutes,
        )
        for number, period in shown
    ]
    return picture(
        Area(0, 0, width, 246),
        " ".join(
            [
                *said,
                _(
                    "Next: {miners}, difficulty {difficulty:.2f}.",
                    miners=_crowd(miners),
                    difficulty=difficulty,
                ),
            ]
        ),
        label(
            0, 9, _("Minutes that a block took, on average"), room=width, font_weight=700, text_anchor="start"
        ),
        (
            _heading(y, text)
            for y, text in (
                (aim, _("aim: {minutes}", minutes=BLOCK_MINUTES)),
                (186, _("period")),
                (210, _("miners")),
                (234, _("difficulty")),
            )
        ),
        tag(
            "path",
            d=f"M{_LEFT} {aim:g}H{width}",
            stroke=colour("gold"),
            stroke_width=2,
            stroke_dasharray="7 5",
        ),
        (
            [_bar(x, period.block_minutes), _figures(x, str(number), period.miners, period.difficulty)]
            for x, (number, period) in zip(centres, shown, strict=False)
        ),
        box(empty, rx=5, stroke=colour("quiet"), stroke_dasharray="4 4"),
        label(empty.centre[0], _FLOOR - 30, "?", 26, fill=colour("quiet"), font_weight=700),
        _figures(empty.centre[0], pgettext("period", "next"), miners, difficulty),
        tag("path", d=f"M{_LEFT} {_FLOOR}H{width}", stroke=colour("quiet")),
    )


def _height(minutes: float) -> float:
    return _TALLEST * min(minutes / _MINUTES_SHOWN, 1)


def _heading(y: float, text: str) -> Markup:
    return label(_LEFT - 6, y, text, fill=colour("quiet"), text_anchor="end", room=_LEFT - 6)


def _bar(x: float, minutes: float) -> Content:
    """A bar too tall for the picture ends in an arrowhead."""
    height = _height(minutes)
    top, ink = _FLOOR - height, colour("accent")
    is_cut, has_room = minutes > _MINUTES_SHOWN, height > 26
    return [
        box(Area(x - _BAR / 2, top, _BAR, height), ink),
        tag("path", d=f"M{x:g} {top - 10.5:g}l{_BAR / 2:g} 11h{-_BAR}z", fill=ink) if is_cut else None,
        label(
            x,
            top + (14 if has_room else -11),
            numeral(minutes, ".1f"),
            15,
            font_weight=700,
            fill=colour("paper" if has_room else "ink"),
        ),
    ]


def _figures(x: float, period: str, miners: int, difficulty: float) -> Content:
    return [
        label(x, 186, period, fill=colour("quiet"), room=60),
        label(x, 210, miners, 15, font_weight=700),
        label(x, 234, f"×{numeral(difficulty, '.2f')}", 14, font_weight=700, fill=colour("purple")),
    ]
