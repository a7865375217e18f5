"""The square grid on which a chain lies, and a quick way to find the free places on it.

Listing moves is most of a simulation's work. So in here a cell is one number, its spot, and a step is an
addition. `Chain.misfit` states the same joining rule plainly, and a test holds the two together.
"""

from functools import lru_cache
from itertools import filterfalse
from typing import TypeAlias

from blockplay.dominoes.cards import COLOURS

Cell: TypeAlias = tuple[int, int]
"""x counts to the right, and y counts downward."""
Place: TypeAlias = tuple[Cell, Cell]
"""Two neighbouring cells, in the order of a card's colours."""
Spot: TypeAlias = int
Way: TypeAlias = int
"""A place as one number: four times its first spot, plus the direction of its second."""
Gap: TypeAlias = tuple[str, tuple[int, ...]]
"""What is asked of a half on an empty cell: its colour, and the directions of its partner."""

CHARACTER_PLACE: Place = ((-2, 0), (-1, 0))
FIRST_CELL: Cell = (0, 0)

_WIDTH = 8_191  # More than twice the length of the largest deck, laid in a line.
_STEPS = (1, _WIDTH, -1, -_WIDTH)
_OPPOSITE = (2, 3, 0, 1)
_BLOCKED: Gap = ("", ())
_FREE: Gap = ("?", (0, 1, 2, 3))
_SUITED_TO = {
    first + second: (first + second, f"{first}?", *([f"?{second}"] if first != second else []))
    for first in COLOURS
    for second in COLOURS
}


def neighbours(cell: Cell) -> tuple[Cell, ...]:
    x, y = cell
    return (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)


def beyond(start: Cell, through: Cell) -> Cell:
    """The next cell in a straight line."""
    return 2 * through[0] - start[0], 2 * through[1] - start[1]


@lru_cache(4_096)
def place_of(way: Way) -> Place:
    spot, direction = divmod(way, 4)
    y, x = divmod(spot + _WIDTH // 2, _WIDTH)
    cell = x - _WIDTH // 2, y
    return cell, neighbours(cell)[direction]


@lru_cache(4_096)
def way_of(place: Place) -> Way | None:
    """None for two cells that are not neighbours, or that no chain could reach."""
    first, _ = _spots(place)
    return next((way for way in range(4 * first, 4 * first + 4) if place_of(way) == place), None)


def _spots(place: Place) -> tuple[Spot, Spot]:
    (x, y), (other_x, other_y) = place
    return y * _WIDTH + x, other_y * _WIDTH + other_x


def _gaps_beside(colour: str, top: int) -> list[tuple[int, Gap]]:
    """The steps from a half to its three edges, and what it asks there.

    A top takes a card in any direction. A side takes only a top, so that card must point straight away.
    """
    left, right = (top + 1) % 4, (top + 3) % 4
    return [
        (_STEPS[edge], (colour, (top, left, right) if edge == top else (edge,)))
        for edge in (top, left, right)
    ]


_GAPS_BESIDE = {colour: {_STEPS[top]: _gaps_beside(colour, top) for top in range(4)} for colour in COLOURS}


@lru_cache(4_096)
def ways_near(place: Place) -> frozenset[Way]:
    """Every way that would overlap or touch a card."""
    near = {spot + step for spot in _spots(place) for step in _STEPS}
    outward = [4 * spot + direction for spot in near for direction in range(4)]
    return frozenset(outward + [_turned(way) for way in outward])


def _turned(way: Way) -> Way:
    spot, direction = divmod(way, 4)
    return 4 * (spot + _STEPS[direction]) + _OPPOSITE[direction]


class Border:
    """The gaps round a chain, and the free places that they make. A new card changes only those near it."""

    __slots__ = ("_gaps", "_ways")

    def __init__(self, gaps: dict[Spot, Gap], ways: dict[str, list[Way]]) -> None:
        self._gaps = gaps
        """A covered cell counts as a blocked gap."""
        self._ways = ways
        """By the colours that they ask for: "RB", or "R?" and "?R" where just one half touches the chain."""

    @classmethod
    def of_character(cls) -> "Border":
        gaps = {spot + step: _BLOCKED for spot in _spots(CHARACTER_PLACE) for step in _STEPS}
        outward = [way for way in range(4) if place_of(way)[1] not in CHARACTER_PLACE]
        ways = {f"{colour}?": outward for colour in COLOURS}
        return cls(gaps, ways | {f"?{colour}": list(map(_turned, outward)) for colour in COLOURS})

    def grown(self, colours: str, place: Place) -> "Border":
        first, second = _spots(place)
        gaps = self._gaps.copy()
        gaps[first] = gaps[second] = _BLOCKED
        changed = []
        for colour, half, top in (colours[0], first, first - second), (colours[1], second, second - first):
            for step, gap in _GAPS_BESIDE[colour][top]:
                spot = half + step
                gaps[spot] = _both(gaps[spot], gap) if spot in gaps else gap
                changed.append(spot)
        is_near = ways_near(place).__contains__
        ways = {asked: far for asked, old in self._ways.items() if (far := [*filterfalse(is_near, old)])}
        for spot in changed:
            colour, directions = gaps[spot]
            for direction in directions:
                partner, back = spot + _STEPS[direction], _OPPOSITE[direction]
                other, other_directions = gaps.get(partner, _FREE)
                if back in other_directions:
                    ways.setdefault(colour + other, []).append(4 * spot + direction)
                    if colour != other:
                        ways.setdefault(other + colour, []).append(4 * partner + back)
        return Border(gaps, ways)

    def ways(self, colours: str) -> list[Way]:
        """Everywhere that a card of these colours fits. A double is listed one way round only."""
        ways: list[Way] = []
        for asked in _SUITED_TO[colours]:
            ways += self._ways.get(asked, ())
        return ways


def _both(one: Gap, other: Gap) -> Gap:
    """What two cards together ask of a cell that touches both."""
    return (one[0], tuple(filter(one[1].__contains__, other[1]))) if one[0] == other[0] else _BLOCKED
