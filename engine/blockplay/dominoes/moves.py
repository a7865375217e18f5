"""What a seat, chance or the table can do."""

import operator
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Literal, NamedTuple, Self, TypeAlias

from blockplay.base.errors import IllegalMove
from blockplay.base.language import _
from blockplay.dominoes.cards import NO_CARD, Card
from blockplay.dominoes.grid import Cell
from blockplay.play.game import Seat

Verb: TypeAlias = Literal[
    "mine", "take",
    "place", "attack", "defend", "exchange", "play", "offer", "discard", "end",
    "nyet", "pass", "give",
    "call",
]  # fmt: skip


class _Parts(NamedTuple):
    verb: Verb
    card: Card = NO_CARD
    target: Seat | None = None
    """The rival at whom an attack, Hacker, Pizza or Lost Keys is aimed."""
    cells: tuple[Cell, ...] = ()
    """Two for a card that is placed. One, either of its own, for a card that lies on a chain."""


class Move(_Parts):
    """Its parts are checked as it is made, since a learner's program may make one."""

    __slots__ = ()

    def __new__(
        cls, verb: Verb, card: Card = NO_CARD, target: Seat | None = None, cells: tuple[Cell, ...] = ()
    ) -> Self:
        try:
            if isinstance(verb, str) and isinstance(card, Card):
                seat = None if target is None else operator.index(target)
                cells = tuple([(operator.index(x), operator.index(y)) for x, y in cells])
                return tuple.__new__(cls, (verb, card, seat, cells))
        except (TypeError, ValueError):
            pass
        raise IllegalMove(
            _(
                "A Move is made of a verb, a card from a hand, a seat's number and cells such as (0, 0). "
                'It is easier to take one of view.moves, or to write it: "place 2RB 0,0 1,0".'
            )
        )

    @classmethod
    def _make(cls, parts: Iterable[Any]) -> Self:  # type: ignore[override]
        """`_replace` comes this way."""
        return cls(*parts)

    def __str__(self) -> str:
        seat = "" if self.target is None else str(self.target + 1)
        cells = (f"{x},{y}" for x, y in self.cells)
        return " ".join(filter(None, (self.verb, self.card.name, seat, *cells)))

    def __repr__(self) -> str:
        return f"<{self}>"


unchecked_move: Callable[..., Move] = partial(_Parts.__new__, Move)
"""For the rules, which list thousands of moves and make no slips."""

END = Move("end")
SAY_NYET = Move("nyet")
PASS = Move("pass")
CALL = Move("call")
