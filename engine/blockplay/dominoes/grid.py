"""The square grid on which a chain lies, and what a card asks of the cells around it."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TypeAlias

from blockplay.dominoes.cards import COLOURS, Card

Cell: TypeAlias = tuple[int, int]
"""x counts to the right, and y counts downward."""
Place: TypeAlias = tuple[Cell, Cell]
"""Two neighbouring cells, in the order of a card's colours."""

CHARACTER_PLACE: Place = ((-2, 0), (-1, 0))
FIRST_CELL: Cell = (0, 0)

REMEMBERED = 2**14
"""The size of each cache of geometry. All chains grow from one spot, so the same cells keep coming up."""


@dataclass(frozen=True, slots=True)
class Gap:
    """What the cards around an empty cell ask of a half that would lie there."""

    colours: str
    """The colours that it may have: none, if the cell is blocked."""
    partners: Mapping[Cell, tuple[Place, Place]]
    """Where its other half may lie, and the place that this makes: this cell first, and turned round."""


BLOCKED = Gap("", {})


def neighbours(cell: Cell) -> tuple[Cell, ...]:
    x, y = cell
    return (x + 1, y), (x, y + 1), (x, y - 1), (x - 1, y)


def beyond(start: Cell, through: Cell) -> Cell:
    """The next cell in a straight line."""
    return 2 * through[0] - start[0], 2 * through[1] - start[1]


@lru_cache(REMEMBERED)
def around(place: Place) -> tuple[Cell, ...]:
    """The six cells that share an edge with a card."""
    return tuple(neighbour for cell in place for neighbour in neighbours(cell) if neighbour not in place)


def gaps_around(card: Card, place: Place) -> tuple[tuple[Cell, Gap], ...]:
    if card.kind == "character":
        return _gaps_around_character()
    first, second = place
    return _gaps_around_half(card.colours[0], first, second) + _gaps_around_half(
        card.colours[1], second, first
    )


@cache
def _gaps_around_character() -> tuple[tuple[Cell, Gap], ...]:
    top = _gap(COLOURS, FIRST_CELL, _other_neighbours(FIRST_CELL, CHARACTER_PLACE[1]))
    return tuple((cell, top if cell == FIRST_CELL else BLOCKED) for cell in around(CHARACTER_PLACE))


@lru_cache(REMEMBERED)
def _gaps_around_half(colour: str, half: Cell, other: Cell) -> tuple[tuple[Cell, Gap], ...]:
    """A top takes a card in any direction. A side takes only a top, so the card must point straight away."""
    top = beyond(other, half)
    return tuple(
        (cell, _gap(colour, cell, _other_neighbours(cell, half) if cell == top else [beyond(half, cell)]))
        for cell in _other_neighbours(half, other)
    )


def _other_neighbours(cell: Cell, but: Cell) -> list[Cell]:
    return [neighbour for neighbour in neighbours(cell) if neighbour != but]


def _gap(colours: str, cell: Cell, partners: Iterable[Cell]) -> Gap:
    return Gap(colours, {partner: ((cell, partner), (partner, cell)) for partner in partners})


def both(one: Gap, other: Gap) -> Gap:
    """What two point cards together ask of a cell that touches both."""
    if one.colours != other.colours:
        return BLOCKED
    return Gap(one.colours, {cell: places for cell, places in one.partners.items() if cell in other.partners})


class Openings:
    """Every free place beside a chain: the joining rule read off the gaps, far faster than trying cells."""

    __slots__ = ("_both_touch", "_first_touches", "_second_touches")

    def __init__(self, gaps: Mapping[Cell, Gap], covered: Container[Cell]) -> None:
        # Each is kept by the colours that are asked of the halves that touch.
        first: dict[str, list[Place]] = defaultdict(list)
        second: dict[str, list[Place]] = defaultdict(list)
        self._first_touches, self._second_touches = first, second
        self._both_touch: list[tuple[str, Place]] = []
        for cell, gap in gaps.items():
            for partner, (place, turned) in gap.partners.items():
                if partner in gaps:
                    if cell in gaps[partner].partners:
                        self._both_touch.append((gap.colours + gaps[partner].colours, place))
                elif partner not in covered:
                    first[gap.colours].append(place)
                    second[gap.colours].append(turned)
        if COLOURS in first:
            for colour in COLOURS:
                first[colour], second[colour] = first[COLOURS], second[COLOURS]

    def places(self, pair: str) -> list[Place]:
        first, second = pair
        places = self._first_touches[first] + (self._second_touches[second] if first != second else [])
        for colours, place in self._both_touch:
            if colours == pair and (first != second or place[0] < place[1]):
                places.append(place)
        return places
