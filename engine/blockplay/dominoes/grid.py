"""The square grid on which a chain lies, and a quick way to find the free places on it.

Listing moves is most of a simulation's work. So in here a cell is one number, its spot, and a step is an
addition. `Chain.misfit` states the same joining rule plainly, and a test holds the two together.
"""

from functools import lru_cache
from itertools import combinations_with_replacement, filterfalse
from operator import neg
from typing import TypeAlias

from blockplay.dominoes.cards import COLOURS

Cell: TypeAlias = tuple[int, int]
"""x counts to the right, and y counts downward."""
Place: TypeAlias = tuple[Cell, Cell]
"""Two neighbouring cells, in the order of a card's colours."""
Spot: TypeAlias = int
Way: TypeAlias = int
"""A place as one number. The same two cells the other way round are `-way`."""
Ways: TypeAlias = tuple[Way, ...]
Exits: TypeAlias = dict[Spot, Way]
"""Where the partner of a half may lie, and the way that this makes, with the half first."""
Gap: TypeAlias = tuple[str, Exits]
"""What is asked of a half on an empty cell: its colour, and where its partner lies."""

CHARACTER_PLACE: Place = ((-2, 0), (-1, 0))
FIRST_CELL: Cell = (0, 0)

_WIDTH = 8_191  # More than twice the length of the largest deck, laid in a line.
_RIGHT, _DOWN = 1, _WIDTH
_STEPS = (_RIGHT, _DOWN, -_RIGHT, -_DOWN)
"""The four directions, in the order of `neighbours`."""
_BLOCKED: Gap = ("", {})
_PAIRS = {first + second for first, second in combinations_with_replacement(COLOURS, 2)}
"""Two colours in the order in which a card has them."""


def neighbours(cell: Cell) -> tuple[Cell, ...]:
    x, y = cell
    return (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)


def beyond(start: Cell, through: Cell) -> Cell:
    """The next cell in a straight line."""
    return 2 * through[0] - start[0], 2 * through[1] - start[1]


def _spot(cell: Cell) -> Spot:
    x, y = cell
    return (y + _WIDTH // 2) * _WIDTH + x + _WIDTH // 2


def _cell(spot: Spot) -> Cell:
    y, x = divmod(spot, _WIDTH)
    return x - _WIDTH // 2, y - _WIDTH // 2


def _way(first: Spot, second: Spot) -> Way:
    """Twice the left spot of a card that lies across, or one more than twice the upper spot of an upright."""
    if second < first:
        return -_way(second, first)
    return 2 * first if second == first + _RIGHT else 2 * first + 1


@lru_cache(4_096)
def place_of(way: Way) -> Place:
    spot, is_upright = divmod(abs(way), 2)
    first, second = _cell(spot), _cell(spot + (_DOWN if is_upright else _RIGHT))
    return (first, second) if way > 0 else (second, first)


@lru_cache(4_096)
def way_of(place: Place) -> Way | None:
    """None for two cells that are not neighbours, or that no chain could reach."""
    way = _way(_spot(place[0]), _spot(place[1]))
    return way if place_of(way) == place else None


@lru_cache(4_096)
def ways_near(place: Place) -> frozenset[Way]:
    """Every way that would overlap or touch a card."""
    near = {spot + step for spot in map(_spot, place) for step in _STEPS}
    across = [2 * left for spot in near for left in (spot, spot - _RIGHT)]
    upright = [2 * upper + 1 for spot in near for upper in (spot, spot - _DOWN)]
    return frozenset([*across, *upright, *map(neg, across + upright)])


@lru_cache(4_096)
def _surroundings(place: Place) -> tuple[tuple[Spot, dict[Spot, Exits]], ...]:
    """The spot of each half of a card, and the cells beside that half."""
    first, second = map(_spot, place)
    return (first, _beside(first, second)), (second, _beside(second, first))


def _beside(half: Spot, other: Spot) -> dict[Spot, Exits]:
    """The three cells beside a half, its top first, and how a new card may lie on each.

    A top takes a card in any direction. A side takes only a top, so that card must point straight away.
    """
    turn = _STEPS.index(half - other)
    top, right, left = _STEPS[turn], _STEPS[(turn + 1) % 4], _STEPS[turn - 1]
    return {
        half + top: _exits(half + top, top, right, left),
        half + right: _exits(half + right, right),
        half + left: _exits(half + left, left),
    }


def _exits(spot: Spot, *steps: int) -> Exits:
    return {spot + step: _way(spot, spot + step) for step in steps}


class Border:
    """The gaps round a chain, and the free places that they make. A new card changes only those near it."""

    __slots__ = ("_gaps", "_ways")

    def __init__(self, gaps: dict[Spot, Gap], ways: dict[str, Ways]) -> None:
        self._gaps = gaps
        """A covered cell counts as a blocked gap."""
        self._ways = ways
        """By the colours that they ask for: "RB", or "R" where just the first half touches the chain."""

    @classmethod
    def of_character(cls) -> "Border":
        back, front = map(_spot, CHARACTER_PLACE)
        gaps = {spot + step: _BLOCKED for spot in (back, front) for step in _STEPS}
        at_the_top = _beside(front, back)[_spot(FIRST_CELL)]
        return cls(gaps, dict.fromkeys(COLOURS, tuple(at_the_top.values())))

    def grown(self, colours: str, place: Place) -> "Border":
        """Drop every way near a new card, then add those that join one of its halves."""
        gaps, ways, near = self._gaps.copy(), self._ways.copy(), ways_near(place)
        for asked, old in self._ways.items():
            if old and not near.isdisjoint(old):
                ways[asked] = tuple(filterfalse(near.__contains__, old))
        (first, beside_first), (second, beside_second) = _surroundings(place)
        gaps[first] = gaps[second] = _BLOCKED
        for colour, beside in (colours[0], beside_first), (colours[1], beside_second):
            for spot, exits in beside.items():
                if spot in gaps:  # Another card touches this cell too, and both must be suited.
                    asked, old_exits = gaps[spot]
                    if asked != colour:
                        gaps[spot] = _BLOCKED
                        continue
                    exits = {partner: way for partner, way in exits.items() if partner in old_exits}
                gaps[spot] = (colour, exits)
                for partner in exits:
                    if partner not in gaps:  # The other half touches nothing, so it may have any colour.
                        ways[colour] += (exits[partner],)
                        continue
                    partners_colour, partners_exits = gaps[partner]
                    if spot in partners_exits:  # Both halves touch, and each allows the other.
                        pair, way = colour + partners_colour, exits[partner]
                        if pair not in _PAIRS:
                            pair, way = pair[::-1], -way
                        ways[pair] = (*ways.get(pair, ()), way)
        return Border(gaps, ways)

    def ways(self, colours: str) -> Ways:
        """Everywhere that a card of these colours fits. A double is listed one way round only."""
        first, second, ways = colours[0], colours[1], self._ways
        if first == second:
            return ways[first] + ways.get(colours, ())
        return (*ways[first], *map(neg, ways[second]), *ways.get(colours, ()))
