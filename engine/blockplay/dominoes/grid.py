"""The square grid on which a chain lies, and a quick way to find the free places on it.

Listing moves is most of a simulation's work. So in here a cell is one number, its spot, and a step is an
addition. `Chain.misfit` states the same joining rule plainly, and a test holds the two together.
"""

from functools import lru_cache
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
"""What is asked of a half on an empty cell: the colours it may have, and the directions of its partner."""

CHARACTER_PLACE: Place = ((-2, 0), (-1, 0))
FIRST_CELL: Cell = (0, 0)

_WIDTH = 8_191  # More than twice the length of the largest deck, laid in a line.
_STEPS = (1, _WIDTH, -1, -_WIDTH)
_OPPOSITE = (2, 3, 0, 1)
_BLOCKED: Gap = ("", ())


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


_GAPS_BESIDE = {
    colour: {_STEPS[top]: _gaps_beside(colour, top) for top in range(4)} for colour in (*COLOURS, COLOURS)
}


class Border:
    """The cells that a chain covers, and the gaps all round them."""

    __slots__ = ("_covered", "_gaps")

    def __init__(self, covered: set[Spot], gaps: dict[Spot, Gap]) -> None:
        self._covered, self._gaps = covered, gaps

    @classmethod
    def of_character(cls) -> "Border":
        back, front = _spots(CHARACTER_PLACE)
        top, gap = _GAPS_BESIDE[COLOURS][front - back][0]
        blocked = {spot + step: _BLOCKED for spot in (back, front) for step in _STEPS}
        return cls({back, front}, blocked | {front + top: gap})

    def grown(self, colours: str, place: Place) -> "Border":
        first, second = spots = _spots(place)
        covered, gaps = self._covered.union(spots), self._gaps.copy()
        for colour, half, top in (colours[0], first, first - second), (colours[1], second, second - first):
            gaps.pop(half, None)
            for step, gap in _GAPS_BESIDE[colour][top]:
                spot = half + step
                if spot in gaps:
                    gaps[spot] = _both(gaps[spot], gap)
                elif spot not in covered:
                    gaps[spot] = gap
        return Border(covered, gaps)

    def frozen(self, places: list[Place]) -> "Border":
        """This border with nothing allowed to touch the cards in some places."""
        blocked = {spot + step: _BLOCKED for place in places for spot in _spots(place) for step in _STEPS}
        return Border(self._covered, self._gaps | blocked)

    def ways(self, colours: str) -> list[Way]:
        """Everywhere that a card of these colours fits. A double is listed one way round only."""
        gaps, covered = self._gaps, self._covered
        first, second = colours
        is_double = first == second
        wanted = {first, second, COLOURS}
        ways = []
        for spot, (asked, directions) in gaps.items():
            if asked not in wanted:
                continue
            for direction in directions:
                partner = spot + _STEPS[direction]
                if partner in gaps:
                    # Both halves touch the chain, so this place comes up from the partner's side as well.
                    partner_asked, partner_directions = gaps[partner]
                    is_listed_here = asked + partner_asked == colours and (spot < partner or not is_double)
                    if is_listed_here and _OPPOSITE[direction] in partner_directions:
                        ways.append(4 * spot + direction)
                elif partner not in covered:
                    if first in asked:
                        ways.append(4 * spot + direction)
                    if second in asked and not is_double:
                        ways.append(4 * partner + _OPPOSITE[direction])
        return ways


def _both(one: Gap, other: Gap) -> Gap:
    """What two cards together ask of a cell that touches both."""
    return (one[0], tuple(filter(one[1].__contains__, other[1]))) if one[0] == other[0] else _BLOCKED
