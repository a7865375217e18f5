"""One player's chain: cards on a square grid, and where the next one fits."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import filterfalse
from typing import Literal, NamedTuple, TypeAlias

from blockplay.base.drawing import DrawsItself
from blockplay.dominoes.cards import Card
from blockplay.dominoes.grid import (
    CHARACTER_PLACE,
    FIRST_CELL,
    Border,
    Cell,
    Place,
    Ways,
    beyond,
    neighbours,
    place_of,
    ways_near,
)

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


class Chain(DrawsItself):
    """A character and the point cards laid after it, oldest first. Every change gives a new chain."""

    __slots__ = ("_attacked", "_border", "_ends", "_owners", "_ways", "cards", "stack")

    def __init__(
        self,
        cards: tuple[Placed, ...],
        owners: dict[Cell, int],
        border: Border,
        attacked: tuple[Placed, ...],
        stack: int,
    ) -> None:
        """Begin with `starting_with`. All but `cards` follows from them, and is handed on to save work."""
        self.cards = cards
        self._owners = owners
        self._border = border
        self._attacked = attacked
        self.stack = stack
        """The sum of the point cards that are not under attack."""
        self._ends: tuple[Placed, ...] | None = None
        self._ways: dict[str, Ways] = {}
        """The ends, and the ways for each pair of colours, are kept once they have been asked for."""

    @staticmethod
    @cache
    def starting_with(character: Card) -> "Chain":
        return Chain(
            cards=(Placed(character, CHARACTER_PLACE),),
            owners=dict.fromkeys(CHARACTER_PLACE, 0),
            border=Border.of_character(),
            attacked=(),
            stack=0,
        )

    @staticmethod
    def of(cards: tuple[Placed, ...]) -> "Chain":
        """The chain with these `cards`, laid again from its character on."""
        character, *points = cards
        chain = Chain.starting_with(character.card)
        for placed in points:
            chain = chain.with_card(placed.card, placed.cells)
        return chain._with_attacks(cards)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Chain) and self.cards == other.cards

    def __hash__(self) -> int:
        return hash(self.cards)

    def __repr__(self) -> str:
        # Not translated: it is for programmers.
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
        return [self.cards[owners[cell]] for cell in _around(placed.cells) if cell in owners]

    def is_end(self, placed: Placed) -> bool:
        return placed.card.kind == "point" and len(self._owners.keys() & _around(placed.cells)) == 1

    def available_ends(self) -> tuple[Placed, ...]:
        """The cards that can be stolen or given."""
        if self._ends is None:
            self._ends = tuple(placed for placed in self.cards if not placed.attack and self.is_end(placed))
        return self._ends

    def joins(self) -> Iterator[Join]:
        for newer, placed in enumerate(self.cards):
            for colour, cell in zip(placed.card.colours, placed.cells, strict=False):
                for neighbour in neighbours(cell):
                    if (older := self._owners.get(neighbour, newer)) < newer:
                        yield Join(older, newer, colour)

    def places(self, card: Card) -> list[Place]:
        """Everywhere that a point card fits. A double is listed one way round only."""
        return list(map(place_of, self.ways(card)))

    def ways(self, card: Card) -> Ways:
        """The same places, each as a number."""
        ways = self._ways.get(card.colours)
        if ways is None:
            ways = self._border.ways(card.colours)
            for placed in self._attacked:
                near = ways_near(placed.cells)
                if not near.isdisjoint(ways):
                    ways = tuple(filterfalse(near.__contains__, ways))
            self._ways[card.colours] = ways
        return ways

    def misfit(self, card: Card, place: Place) -> Misfit | None:
        """Why a point card may not lie in a place, or None if it may."""
        if place[1] not in neighbours(place[0]):
            return "apart"
        if any(cell in self._owners for cell in place):
            return "overlap"
        faults = [
            self.edge_misfit(colour, cell, partner, neighbour)
            for colour, cell, partner in zip(card.colours, place, reversed(place), strict=True)
            for neighbour in neighbours(cell)
            if neighbour in self._owners
        ]
        return next(filter(None, faults), None) if faults else "loose"

    def edge_misfit(self, colour: str, cell: Cell, partner: Cell, neighbour: Cell) -> Misfit | None:
        """The joining rule, for one edge that a new half shares with the half on `neighbour`."""
        placed = self[neighbour]
        if placed.card.kind == "character":
            return None if cell == FIRST_CELL else "character"
        half = placed.cells.index(neighbour)
        if placed.attack:
            return "frozen"
        if placed.card.colours[half] != colour:
            return "colour"
        is_a_top = beyond(partner, cell) == neighbour or beyond(placed.cells[1 - half], neighbour) == cell
        return None if is_a_top else "side-to-side"

    def with_card(self, card: Card, place: Place) -> "Chain":
        owners = self._owners.copy()
        owners[place[0]] = owners[place[1]] = len(self.cards)
        cards = (*self.cards, Placed(card, place))
        border = _grown(self._border, card.colours, place)
        stack = self.stack + card.value
        return Chain(cards, owners, border, self._attacked, stack)

    def without(self, gone: Placed) -> "Chain":
        return Chain.of(tuple(placed for placed in self.cards if placed != gone))

    def with_attack(self, target: Placed, attack: Card | None) -> "Chain":
        """This chain with an attack put on one card, or with None, taken off it."""
        cards = list(self.cards)
        cards[self._owners[target.cells[0]]] = Placed(target.card, target.cells, attack)
        return self._with_attacks(tuple(cards))

    def cleared(self) -> "Chain":
        return self._with_attacks(tuple(Placed(placed.card, placed.cells) for placed in self.cards))

    def _with_attacks(self, cards: tuple[Placed, ...]) -> "Chain":
        """The same cards in the same places, so the two chains can share their geometry."""
        attacked = tuple([placed for placed in cards if placed.attack])
        stack = sum([placed.card.value for placed in cards if not placed.attack])
        return Chain(cards, self._owners, self._border, attacked, stack)


_grown = lru_cache(1_024)(Border.grown)
"""A chain that loses a card is laid again from its start, so recent borders come up again."""


@lru_cache(4_096)
def _around(place: Place) -> tuple[Cell, ...]:
    """The six cells that share an edge with a card."""
    return tuple(neighbour for cell in place for neighbour in neighbours(cell) if neighbour not in place)
