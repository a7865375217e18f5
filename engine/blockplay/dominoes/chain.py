"""One player's chain: cards on a square grid, and where the next one fits."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from blockplay.dominoes.cards import COLOURS, Card

Cell: TypeAlias = tuple[int, int]
"""x counts to the right, and y counts downward."""
Place: TypeAlias = tuple[Cell, Cell]
"""Two neighbouring cells, in the order of a card's colours."""
Misfit: TypeAlias = Literal["apart", "overlap", "loose", "character", "frozen", "colour", "side-to-side"]

CHARACTER_PLACE: Place = ((-2, 0), (-1, 0))
FIRST_CELL: Cell = (0, 0)


class Placed(NamedTuple):
    """A card that lies on a chain."""

    card: Card
    cells: Place
    attack: Card | None = None


class Join(NamedTuple):
    """Two cards that touch, as indexes into `Chain.cards`, the older one first."""

    older: int
    newer: int
    colour: str


class Gap(NamedTuple):
    """What the cards around an empty cell ask of a half that would lie there."""

    colours: str
    """The colours that it may have: none, if the cell is blocked."""
    partners: tuple[Cell, ...]
    """Where its other half may lie."""


BLOCKED = Gap("", ())


class Chain:
    """A character and the point cards laid after it, oldest first. Every change gives a new chain."""

    __slots__ = ("_gaps", "_owners", "_places", "cards", "stack")

    def __init__(self, cards: Iterable[Placed] = ()) -> None:
        self.cards: tuple[Placed, ...] = ()
        self.stack = 0
        """The sum of the point cards that are not under attack."""
        self._owners: dict[Cell, int] = {}
        self._gaps: dict[Cell, Gap] = {}
        self._places: dict[str, list[Place]] = {}
        for placed in cards:
            self._add(placed)

    @classmethod
    def starting_with(cls, character: Card) -> "Chain":
        return cls([Placed(character, CHARACTER_PLACE)])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Chain) and self.cards == other.cards

    def __hash__(self) -> int:
        return hash(self.cards)

    def __repr__(self) -> str:
        return f"<Chain {' '.join(placed.card.name for placed in self.cards)}, stack {self.stack}>"

    def __getitem__(self, cell: Cell) -> Placed:
        """The card on a cell that is known to be covered."""
        return self.cards[self._owners[cell]]

    def at(self, cell: Cell) -> Placed | None:
        """The card that covers a cell, if there is one."""
        return self[cell] if cell in self._owners else None

    def attacked(self) -> list[Placed]:
        return [placed for placed in self.cards if placed.attack]

    def touching(self, placed: Placed) -> list[Placed]:
        """The cards that share an edge with this one."""
        owners = self._owners
        return [self.cards[owners[cell]] for cell in _around(placed.cells) if cell in owners]

    def is_end(self, placed: Placed) -> bool:
        return placed.card.kind == "point" and len(self.touching(placed)) == 1

    def available_ends(self) -> list[Placed]:
        """The cards that can be stolen or given."""
        return [placed for placed in self.cards if not placed.attack and self.is_end(placed)]

    def joins(self) -> Iterator[Join]:
        for newer, placed in enumerate(self.cards):
            for colour, cell in zip(placed.card.colours, placed.cells, strict=False):
                for neighbour in neighbours(cell):
                    if (older := self._owners.get(neighbour, newer)) < newer:
                        yield Join(older, newer, colour)

    def places(self, card: Card) -> list[Place]:
        """Everywhere that a point card fits. A double is listed one way round only."""
        if card.colours not in self._places:
            self._places[card.colours] = self._find_places(*card.colours)
        return self._places[card.colours]

    def misfit(self, card: Card, place: Place) -> Misfit | None:
        """Why a point card may not lie in a place, or None if it may."""
        if place[1] not in neighbours(place[0]):
            return "apart"
        if any(cell in self._owners for cell in place):
            return "overlap"
        faults = [
            self._edge_misfit(colour, cell, partner, neighbour)
            for colour, cell, partner in zip(card.colours, place, reversed(place), strict=True)
            for neighbour in neighbours(cell)
            if neighbour in self._owners
        ]
        return next(filter(None, faults), None) if faults else "loose"

    def with_card(self, card: Card, place: Place) -> "Chain":
        grown = Chain()
        grown.cards, grown.stack = self.cards, self.stack
        grown._owners, grown._gaps = self._owners.copy(), self._gaps.copy()
        grown._add(Placed(card, place))
        return grown

    def without(self, gone: Placed) -> "Chain":
        return Chain(placed for placed in self.cards if placed != gone)

    def with_attack(self, target: Placed, attack: Card | None) -> "Chain":
        """This chain with an attack put on one card, or with None, taken off it."""
        return Chain(placed._replace(attack=attack) if placed == target else placed for placed in self.cards)

    def cleared(self) -> "Chain":
        return Chain(Placed(placed.card, placed.cells) for placed in self.cards)

    def _edge_misfit(self, colour: str, cell: Cell, partner: Cell, neighbour: Cell) -> Misfit | None:
        """The joining rule, for one edge that a new half shares with the half on `neighbour`."""
        card, cells, attack = self.cards[self._owners[neighbour]]
        if card.kind == "character":
            return None if cell == FIRST_CELL else "character"
        half = cells.index(neighbour)
        if attack:
            return "frozen"
        if card.colours[half] != colour:
            return "colour"
        is_a_top = _beyond(partner, cell) == neighbour or _beyond(cells[1 - half], neighbour) == cell
        return None if is_a_top else "side-to-side"

    def _add(self, placed: Placed) -> None:
        for cell in placed.cells:
            self._owners[cell] = len(self.cards)
            self._gaps.pop(cell, None)
        self.cards += (placed,)
        self.stack += 0 if placed.attack else placed.card.value
        for cell, gap in _gaps_around(placed):
            if cell not in self._owners:
                self._gaps[cell] = _both(self._gaps[cell], gap) if cell in self._gaps else gap

    def _find_places(self, first: str, second: str) -> list[Place]:
        """The joining rule again, but read off the gaps, which is many times faster than trying cells."""
        gaps, owners = self._gaps, self._owners
        places = []
        for cell, (colours, partners) in gaps.items():
            if first not in colours and second not in colours:
                continue
            for partner in partners:
                if partner in gaps:
                    # Both halves touch the chain, so this place comes up again from the partner's side.
                    fits = first in colours and second in gaps[partner].colours
                    if fits and cell in gaps[partner].partners and (first != second or cell < partner):
                        places.append((cell, partner))
                elif partner not in owners:
                    if first in colours:
                        places.append((cell, partner))
                    if second in colours and first != second:
                        places.append((partner, cell))
        return places


def neighbours(cell: Cell) -> tuple[Cell, ...]:
    x, y = cell
    return (x + 1, y), (x, y + 1), (x, y - 1), (x - 1, y)


def _beyond(start: Cell, through: Cell) -> Cell:
    """The next cell in a straight line."""
    return 2 * through[0] - start[0], 2 * through[1] - start[1]


@lru_cache(maxsize=4096)
def _around(place: Place) -> tuple[Cell, ...]:
    return tuple(neighbour for cell in place for neighbour in neighbours(cell) if neighbour not in place)


@lru_cache(maxsize=4096)
def _gaps_around(placed: Placed) -> tuple[tuple[Cell, Gap], ...]:
    """What one card asks of the six cells around it."""
    gaps = dict.fromkeys(_around(placed.cells), BLOCKED)
    if placed.card.kind == "character":
        gaps[FIRST_CELL] = Gap(COLOURS, neighbours(FIRST_CELL))
    elif not placed.attack:
        for colour, half, other in zip(placed.card.colours, placed.cells, placed.cells[::-1], strict=True):
            for cell in neighbours(half):
                if cell == _beyond(other, half):
                    gaps[cell] = Gap(colour, neighbours(cell))
                elif cell != other:
                    # Only a top may meet a side, so the new card must point straight away.
                    gaps[cell] = Gap(colour, (_beyond(half, cell),))
    return tuple(gaps.items())


def _both(one: Gap, other: Gap) -> Gap:
    colours = "".join(colour for colour in one.colours if colour in other.colours)
    return (
        Gap(colours, tuple(cell for cell in one.partners if cell in other.partners)) if colours else BLOCKED
    )
