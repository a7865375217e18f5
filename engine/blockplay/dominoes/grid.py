"""The square grid on which a chain lies, and what a card asks of the cells around it."""

from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from blockplay.dominoes.cards import COLOURS, Card

Cell: TypeAlias = tuple[int, int]
"""x counts to the right, and y counts downward."""
Place: TypeAlias = tuple[Cell, Cell]
"""Two neighbouring cells, in the order of a card's colours."""

CHARACTER_PLACE: Place = ((-2, 0), (-1, 0))
FIRST_CELL: Cell = (0, 0)

REMEMBERED = 2**14
"""The size of each cache of geometry. All chains grow from one spot, so the same cells keep coming up."""


class Gap(NamedTuple):
    """What the cards around an empty cell ask of a half that would lie there."""

    colours: str
    """The colours that it may have: none, if the cell is blocked."""
    partners: tuple[Cell, ...]
    """Where its other half may lie."""


BLOCKED = Gap("", ())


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
    top = Gap(COLOURS, neighbours(FIRST_CELL))
    return tuple((cell, top if cell == FIRST_CELL else BLOCKED) for cell in around(CHARACTER_PLACE))


@lru_cache(REMEMBERED)
def _gaps_around_half(colour: str, half: Cell, other: Cell) -> tuple[tuple[Cell, Gap], ...]:
    """A top takes a card in any direction. Only a top may meet a side, so there it must point straight away."""
    top = beyond(other, half)
    return tuple(
        (cell, Gap(colour, neighbours(cell) if cell == top else (beyond(half, cell),)))
        for cell in neighbours(half)
        if cell != other
    )


def both(one: Gap, other: Gap) -> Gap:
    """What two point cards together ask of a cell that touches both."""
    if one.colours != other.colours:
        return BLOCKED
    return Gap(one.colours, tuple(cell for cell in one.partners if cell in other.partners))
