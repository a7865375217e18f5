"""Moves, and how they are written."""

from typing import Literal, NamedTuple

from blockplay.survival.board import FACES


class Move(NamedTuple):
    verb: Literal["roll", "buy", "decline", "block", "challenge", "accept", "call"]
    face: int = 0
    """Of a roll."""
    text: str = ""
    """Of a block or a challenge."""

    def __str__(self) -> str:
        return f"{self.verb} {self.face or self.text}".strip()


ROLLS = tuple(Move("roll", face) for face in FACES)
BUY, DECLINE, ACCEPT, CALL = Move("buy"), Move("decline"), Move("accept"), Move("call")
