"""What a seat, chance or the table can do."""

from typing import Literal, NamedTuple, TypeAlias

from blockplay.dominoes.cards import NO_CARD, Card
from blockplay.dominoes.grid import Cell
from blockplay.play.game import Seat

Verb: TypeAlias = Literal[
    "mine", "take",
    "place", "attack", "defend", "exchange", "play", "offer", "discard", "end",
    "nyet", "pass", "give",
    "call",
]  # fmt: skip


class Move(NamedTuple):
    verb: Verb
    card: Card = NO_CARD
    target: Seat | None = None
    """The rival at whom an attack, Hacker, Pizza or Lost Keys is aimed."""
    cells: tuple[Cell, ...] = ()
    """Two for a card that is placed. One, either of its own, for a card that lies on a chain."""

    def __str__(self) -> str:
        seat = "" if self.target is None else str(self.target + 1)
        cells = (f"{x},{y}" for x, y in self.cells)
        return " ".join(filter(None, (self.verb, self.card.name, seat, *cells)))

    def __repr__(self) -> str:
        return f"<{self}>"


END = Move("end")
SAY_NYET = Move("nyet")
PASS = Move("pass")
CALL = Move("call")
