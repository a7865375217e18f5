"""Marks on a pair of axes. Ticks, margins and the key are settled here, so that the painters agree."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from blockplay.base.language import ngettext, numeral
from blockplay.toolkit.lettering import width_of, wrapped
from blockplay.toolkit.plots.marks import BASELINE, TEXT_SIZE, Line, Mark, Point, Region, Words
from blockplay.toolkit.svg import Area

LETTER_WIDTH = 7.5
"""A little above the usual, since only the browser knows its fonts."""
_SAMPLE_WIDTH, KEY_ROW_HEIGHT, _TITLE_LINE = 26, 17, 15
_BEFORE_ITS_PLACE = {"left": 0, "center": 0.5, "right": 1}


class Axis(NamedTuple):
    title: str
    low: float
    high: float
    ticks: Mapping[float, str]

    def fraction(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low)


def from_zero(title: str, high: float, most_steps: int, *, is_whole: bool = True) -> Axis:
    """An axis with ticks at round numbers."""
    high = max(high, 1) if is_whole else high
    least_step = max(high / most_steps, 1) if is_whole else high / most_steps
    power = 10.0 ** math.floor(math.log10(least_step))
    step = next(digit * power for digit in (1, 2, 5, 10) if digit * power >= least_step)
    ticks = (count * step for count in range(int(high / step) + 1))
    return Axis(title, 0, high, {tick: _worded(tick) for tick in ticks})


def _worded(number: float) -> str:
    if number >= 1e12:
        return ngettext("{count:g} trillion", "{count:g} trillion", number / 1e12)
    if number >= 1e9:
        return ngettext("{count:g} billion", "{count:g} billion", number / 1e9)
    if number >= 1e6:
        return ngettext("{count:g} million", "{count:g} million", number / 1e6)
    return numeral(Decimal(f"{number:g}"), ",f")


@dataclass(frozen=True)
class Chart:
    x: Axis
    y: Axis
    marks: Sequence[Mark]
    """From the back to the front, in the axes' units. Nothing cuts them off at the axes' ends."""
    size: tuple[float, float]
    margins: tuple[float, float, float, float]
    """Left, top, right and bottom. They grow for long numbers, titles and keys."""
    key_at: Point = (0, 0)
    """Where the key starts, in pixels from the top left. It keeps to the right of the y axis."""
    key_is_row: bool = False

    @cached_property
    def inside(self) -> Area:
        """The pixels between the axes' ends."""
        (width, height), (left, top, right, bottom) = self.size, self.margins
        left = max(left, 28 + LETTER_WIDTH * max(map(len, self.y.ticks.values())))
        left += _TITLE_LINE * (len(self._y_title) - 1)
        if self.key_is_row:
            top += KEY_ROW_HEIGHT * max((row for _mark, _x, row in self._key(left)), default=0)
        last = max(self.x.ticks, default=self.x.low)
        beyond = (width - left - right) * (1 - self.x.fraction(last))
        right = max(right, width_of(self.x.ticks.get(last, ""), TEXT_SIZE) / 2 - beyond)
        return Area(left, top, width - left - right, height - top - bottom)

    def pixel(self, point: Point) -> Point:
        left, top, width, height = self.inside
        return left + width * self.x.fraction(point[0]), top + height * (1 - self.y.fraction(point[1]))

    def drawn_marks(self) -> Iterator[Mark]:
        """Words move sideways as far as keeps them in the picture."""
        for mark in self.marks:
            if isinstance(mark, Words) and mark.is_upright:
                width, (x, y) = width_of(mark.text, TEXT_SIZE), mark.place
                start = self.pixel(mark.place)[0] - width * _BEFORE_ITS_PLACE[mark.align]
                shift = _within(start, width, self.size[0]) - start
                mark = mark._replace(place=(x + shift * (self.x.high - self.x.low) / self.inside.width, y))
            yield mark

    def captions(self) -> Iterator[Mark]:
        """The axes' titles and the key, in pixels."""
        (width, height), (across, down) = self.size, self.inside.centre
        yield Words((_centred(across, self.x.title, width), height - 6), self.x.title)
        for row, line in enumerate(self._y_title):
            yield Words((TEXT_SIZE + row * _TITLE_LINE, _centred(down, line, height)), line, is_upright=False)
        for mark, x, row in self._key(self.inside.x):
            yield from key_entry(mark, x, self.key_at[1] + row * KEY_ROW_HEIGHT)

    @property
    def _y_title(self) -> list[str]:
        return wrapped(self.y.title, self.size[1], TEXT_SIZE) or [""]

    def _key(self, left: float) -> Iterator[tuple[Line | Region, float, int]]:
        """Where each entry starts, and in which row."""
        named, edge = self.named_marks(), self.size[0] + 17
        widths = [key_width(mark) + 17 for mark in named]
        needed = sum(widths) if self.key_is_row else max(widths, default=0)
        x = start = max(min(self.key_at[0], edge - needed), left + 12)
        row = 0
        for mark, width in zip(named, widths, strict=True):
            if x > start and (not self.key_is_row or x + width > edge):
                x, row = start, row + 1
            yield mark, x, row
            x += width

    def named_marks(self) -> list[Line | Region]:
        return [mark for mark in self.marks if not isinstance(mark, Words) and mark.name]


def _within(start: float, length: float, room: float) -> float:
    return max(0, min(start, room - length))


def _centred(middle: float, text: str, room: float) -> float:
    length = width_of(text, TEXT_SIZE)
    return _within(middle - length / 2, length, room) + length / 2


def key_entry(mark: Line | Region, x: float, y: float) -> Iterator[Mark]:
    yield _sample(mark, x, y)
    yield Words((x + _SAMPLE_WIDTH + 9, y + BASELINE * TEXT_SIZE), mark.name, "left")


def key_width(mark: Line | Region) -> float:
    return _SAMPLE_WIDTH + 9 + LETTER_WIDTH * len(mark.name)


def _sample(mark: Line | Region, left: float, y: float) -> Mark:
    right = left + _SAMPLE_WIDTH
    if isinstance(mark, Line):
        return mark._replace(points=[(left, y), ((left + right) / 2, y), (right, y)], marked=slice(1, 2))
    return mark._replace(outline=[(left, y - 5), (right, y - 5), (right, y + 5), (left, y + 5)])
