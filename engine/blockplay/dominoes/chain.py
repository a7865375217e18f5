"""One player's chain: cards on a square grid, and where the next one fits."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, TypeAlias

from blockplay.dominoes.cards import Card
from blockplay.dominoes.grid import (
    BLOCKED,
    CHARACTER_PLACE,
    FIRST_CELL,
    Cell,
    Gap,
    Openings,
    Place,
    around,
    beyond,
    both,
    gaps_around,
    neighbours,
)

__all__ = ["CHARACTER_PLACE", "FIRST_CELL", "Cell", "Chain", "Join", "Place", "Placed", "neighbours"]

Misfit: TypeAlias = Literal["apart", "overlap", "loose", "character", "frozen", "colour", "side-to-side"]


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


class Chain:
    """A character and the point cards laid after it, oldest first. Every change gives a new chain."""

    __slots__ = ("_attacked", "_gaps", "_openings", "_owners", "cards", "stack")

    def __init__(self, cards: Iterable[Placed] = ()) -> None:
        self.cards: tuple[Placed, ...] = ()
        self.stack = 0
        """The sum of the point cards that are not under attack."""
        self._attacked: tuple[Placed, ...] = ()
        self._owners: dict[Cell, int] = {}
        self._gaps: dict[Cell, Gap] = {}
        self._openings: Openings | None = None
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

    def attacked(self) -> tuple[Placed, ...]:
        return self._attacked

    def touching(self, placed: Placed) -> list[Placed]:
        """The cards that share an edge with this one."""
        owners = self._owners
        return [self.cards[owners[cell]] for cell in around(placed.cells) if cell in owners]

    def is_end(self, placed: Placed) -> bool:
        return placed.card.kind == "point" and len(self.touching(placed)) == 1

    def available_ends(self) -> list[Placed]:
        """The cards that can be stolen or given."""
        covered = self._owners.keys()
        return [
            placed
            for placed in self.cards[1:]
            if len(covered & around(placed.cells)) == 1 and not placed.attack
        ]

    def joins(self) -> Iterator[Join]:
        for newer, placed in enumerate(self.cards):
            for colour, cell in zip(placed.card.colours, placed.cells, strict=False):
                for neighbour in neighbours(cell):
                    if (older := self._owners.get(neighbour, newer)) < newer:
                        yield Join(older, newer, colour)

    def places(self, card: Card) -> list[Place]:
        """Everywhere that a point card fits. A double is listed one way round only."""
        if self._openings is None:
            gaps = self._gaps
            for placed in self._attacked:
                gaps = gaps | dict.fromkeys(around(placed.cells), BLOCKED)
            self._openings = Openings(gaps, self._owners)
        return self._openings.places(card.colours)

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
        grown.cards, grown.stack, grown._attacked = self.cards, self.stack, self._attacked
        grown._owners, grown._gaps = self._owners.copy(), self._gaps.copy()
        grown._add(Placed(card, place))
        return grown

    def without(self, gone: Placed) -> "Chain":
        return Chain(placed for placed in self.cards if placed != gone)

    def with_attack(self, target: Placed, attack: Card | None) -> "Chain":
        """This chain with an attack put on one card, or with None, taken off it."""
        index = self._owners[target.cells[0]]
        return self._with_attacks(
            (*self.cards[:index], Placed(target.card, target.cells, attack), *self.cards[index + 1 :])
        )

    def cleared(self) -> "Chain":
        return self._with_attacks(tuple(Placed(placed.card, placed.cells) for placed in self.cards))

    def _with_attacks(self, cards: tuple[Placed, ...]) -> "Chain":
        """The same cards in the same places, so the two chains can share their geometry."""
        changed = Chain()
        changed.cards, changed._owners, changed._gaps = cards, self._owners, self._gaps
        changed.stack = sum([placed.card.value for placed in cards if not placed.attack])
        changed._attacked = tuple([placed for placed in cards if placed.attack])
        return changed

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
        is_a_top = beyond(partner, cell) == neighbour or beyond(cells[1 - half], neighbour) == cell
        return None if is_a_top else "side-to-side"

    def _add(self, placed: Placed) -> None:
        card, cells, attack = placed
        gaps, owners = self._gaps, self._owners
        for cell in cells:
            owners[cell] = len(self.cards)
            gaps.pop(cell, None)
        for cell, gap in gaps_around(card, cells):
            if cell not in owners:
                gaps[cell] = both(gaps[cell], gap) if cell in gaps else gap
        self.cards += (placed,)
        if attack:
            self._attacked += (placed,)
        else:
            self.stack += card.value
