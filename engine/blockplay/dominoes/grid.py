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
Ways: TypeAlias = tuple[Way, ...]
Exits: TypeAlias = dict[Spot, tuple[Way, Way]]
"""Where the partner of a half may lie, and the way that this makes: the half first, and the half second."""
Gap: TypeAlias = tuple[str, Exits]
"""What is asked of a half on an empty cell: its colour, and where its partner lies."""

CHARACTER_PLACE: Place = ((-2, 0), (-1, 0))
FIRST_CELL: Cell = (0, 0)

_WIDTH = 8_191  # More than twice the length of the largest deck, laid in a line.
_STEPS = (1, _WIDTH, -1, -_WIDTH)
"""The four directions, in the order of `neighbours`: right, down, left and up."""
_OPPOSITE = (2, 3, 0, 1)
_BLOCKED: Gap = ("", {})
_AS_FIRST = {colour: f"{colour}?" for colour in COLOURS}
_AS_SECOND = {colour: f"?{colour}" for colour in COLOURS}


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


@lru_cache(4_096)
def _exits(half: Spot, other: Spot) -> tuple[tuple[Spot, Exits], ...]:
    """The three cells beside a half, and how a new card may lie on each.

    A top takes a card in any direction. A side takes only a top, so that card must point straight away.
    """
    top = _STEPS.index(half - other)
    edges = (top, (top + 1) % 4, (top + 3) % 4)
    return tuple(
        (half + _STEPS[edge], _exits_from(half + _STEPS[edge], edges if edge == top else (edge,)))
        for edge in edges
    )


def _exits_from(spot: Spot, directions: tuple[int, ...]) -> Exits:
    return {spot + _STEPS[each]: (4 * spot + each, _turned(4 * spot + each)) for each in directions}


@lru_cache(4_096)
def ways_near(place: Place) -> frozenset[Way]:
    """Every way that would overlap or touch a card."""
    near = {spot + step for spot in _spots(place) for step in _STEPS}
    outward = [4 * spot + direction for spot in near for direction in range(4)]
    return frozenset(outward + [_turned(way) for way in outward])


def _turned(way: Way) -> Way:
    """The same two cells, the other way round."""
    spot, direction = divmod(way, 4)
    return 4 * (spot + _STEPS[direction]) + _OPPOSITE[direction]


class Border:
    """The gaps round a chain, and the free places that they make. A new card changes only those near it."""

    __slots__ = ("_gaps", "_ways")

    def __init__(self, gaps: dict[Spot, Gap], ways: dict[str, Ways]) -> None:
        self._gaps = gaps
        """A covered cell counts as a blocked gap."""
        self._ways = ways
        """By the colours that they ask for: "RB", or "R?" and "?R" where just one half touches the chain."""

    @classmethod
    def of_character(cls) -> "Border":
        gaps = {spot + step: _BLOCKED for spot in _spots(CHARACTER_PLACE) for step in _STEPS}
        back, front = _spots(CHARACTER_PLACE)
        (_, at_the_top), *_ = _exits(front, back)
        as_first, as_second = zip(*at_the_top.values(), strict=True)
        ways = dict.fromkeys(_AS_FIRST.values(), as_first) | dict.fromkeys(_AS_SECOND.values(), as_second)
        return cls(gaps, ways)

    def grown(self, colours: str, place: Place) -> "Border":
        """Drop every way near a new card, then add those that join one of its halves."""
        first, second = _spots(place)
        gaps, ways, near = self._gaps.copy(), self._ways.copy(), ways_near(place)
        gaps[first] = gaps[second] = _BLOCKED
        for asked, old in self._ways.items():
            if not near.isdisjoint(old):
                ways[asked] = tuple(filterfalse(near.__contains__, old))
        for colour, half, other in (colours[0], first, second), (colours[1], second, first):
            as_first, as_second = _AS_FIRST[colour], _AS_SECOND[colour]
            for spot, exits in _exits(half, other):
                if spot in gaps:
                    exits = _narrowed(gaps[spot], colour, exits)
                gaps[spot] = (colour, exits)
                for partner, (way, turned) in exits.items():
                    if partner not in gaps:  # The other half touches nothing, so it may have any colour.
                        ways[as_first] += (way,)
                        ways[as_second] += (turned,)
                    elif spot in gaps[partner][1]:  # Both halves touch, and each allows the other.
                        pair = colour + gaps[partner][0]
                        ways[pair] = (*ways.get(pair, ()), way)
                        if pair != pair[::-1]:
                            ways[pair[::-1]] = (*ways.get(pair[::-1], ()), turned)
        return Border(gaps, ways)

    def ways(self, colours: str) -> Ways:
        """Everywhere that a card of these colours fits. A double is listed one way round only."""
        first, second, ways = colours[0], colours[1], self._ways
        turned = () if first == second else ways[_AS_SECOND[second]]
        return ways[_AS_FIRST[first]] + turned + ways.get(colours, ())


def _narrowed(gap: Gap, colour: str, exits: Exits) -> Exits:
    """What is left of a gap when a second card touches its cell."""
    asked, old_exits = gap
    if asked != colour:
        return {}
    return {partner: ways for partner, ways in exits.items() if partner in old_exits}
