"""Lists of moves that make each move only when it is asked for. Chance and a careless bot want just one."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import overload

from blockplay.dominoes.cards import CARDS, Card
from blockplay.dominoes.grid import Cell, Way, Ways, place_of
from blockplay.dominoes.moves import Move, Verb, unchecked_move
from blockplay.dominoes.pile import BY_CODE, Pile
from blockplay.play.game import Seat

_MINES = [Move("mine", card) for card in BY_CODE]
EXCHANGES = {card: Move("exchange", card) for card in CARDS.values()}


@lru_cache(4_096)
def placing(card: Card, way: Way) -> Move:
    return unchecked_move("place", card, cells=place_of(way))


@lru_cache(4_096)
def aimed(verb: Verb, card: Card, rival: Seat | None = None, cells: tuple[Cell, ...] = ()) -> Move:
    """A move that is aimed at a rival, or at a card on a chain, which it names by its first cell."""
    return unchecked_move(verb, card, target=rival, cells=cells[:1])


class Mines(Sequence[Move]):
    """A move for each card of a pile."""

    __slots__ = ("_pile",)

    def __init__(self, pile: Pile) -> None:
        self._pile = pile

    def __len__(self) -> int:
        return len(self._pile)

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | list[Move]:
        return list(self)[index] if isinstance(index, slice) else _MINES[self._pile[index]]


class TurnMoves(Sequence[Move]):
    """The ways to place each point card, and then all other moves. It reads and compares like a tuple."""

    __slots__ = ("_length", "_others", "_ways")

    def __init__(self, ways: dict[Card, Ways], others: list[Move]) -> None:
        self._ways, self._others = ways, others
        self._length = sum(map(len, ways.values())) + len(others)

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Move]:
        return iter([placing(card, way) for card, ways in self._ways.items() for way in ways] + self._others)

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Move, ...]: ...
    def __getitem__(self, index: int | slice) -> Move | tuple[Move, ...]:
        if isinstance(index, slice) or index < 0:
            return tuple(self)[index]
        for card, ways in self._ways.items():
            if index < len(ways):
                return placing(card, ways[index])
            index -= len(ways)
        return self._others[index]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, TurnMoves | tuple) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return repr(tuple(self))
