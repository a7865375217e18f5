"""Marks on a pair of axes. Ticks, margins and the key are settled here, so that the painters agree."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from blockplay.toolkit.plots.marks import BASELINE, TEXT_SIZE, Line, Mark, Point, Region, Words
from blockplay.toolkit.svg import Area

LETTER_WIDTH = 7.5
"""A little above the usual, since only the browser knows its fonts."""
_SAMPLE_WIDTH, KEY_ROW_HEIGHT = 26, 17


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
    for size, wording in ((1e12, "{:g} trillion"), (1e9, "{:g} billion"), (1e6, "{:g} million")):
        if number >= size:
            return wording.format(number / size)
    return f"{Decimal(f'{number:g}'):,f}"


@dataclass(frozen=True)
class Chart:
    x: Axis
    y: Axis
    marks: Sequence[Mark]
    """From the back to the front, in the axes' units. Nothing cuts them off at the axes' ends."""
    size: tuple[float, float]
    margins: tuple[float, float, float, float]
    """Left, top, right and bottom. The left one grows for long numbers."""
    key_at: Point = (0, 0)
    """Where the key starts, in pixels from the top left. It keeps to the right of the y axis."""
    key_is_row: bool = False

    @cached_property
    def inside(self) -> Area:
        """The pixels between the axes' ends."""
        (width, height), (left, top, right, bottom) = self.size, self.margins
        left = max(left, 28 + LETTER_WIDTH * max(map(len, self.y.ticks.values())))
        return Area(left, top, width - left - right, height - top - bottom)

    def pixel(self, point: Point) -> Point:
        left, top, width, height = self.inside
        return left + width * self.x.fraction(point[0]), top + height * (1 - self.y.fraction(point[1]))

    def captions(self) -> Iterator[Mark]:
        """The axes' titles and the key, in pixels."""
        across, down = self.inside.centre
        yield Words((across, self.size[1] - 6), self.x.title)
        yield Words((TEXT_SIZE, down), self.y.title, is_upright=False)
        x, y = max(self.key_at[0], self.inside.x + 12), self.key_at[1]
        for mark in self.named_marks():
            yield from key_entry(mark, x, y)
            if self.key_is_row:
                x += key_width(mark) + 17
            else:
                y += KEY_ROW_HEIGHT

    def named_marks(self) -> list[Line | Region]:
        return [mark for mark in self.marks if not isinstance(mark, Words) and mark.name]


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
