"""The board: three lanes, and a track of squares."""

from typing import Literal, NamedTuple, TypeAlias

FACES = range(1, 7)
SEATS = range(3)
ARROWS = 3
"""In each lane."""
LANE_WIDTH = 2
"""A lane covers its own square and the one to the right of it."""

SquareKind: TypeAlias = Literal["plain", "start", "loss", "property", "stake", "halving", "finish"]


class Square(NamedTuple):
    name: str
    column: int
    """From 0, for A."""
    row: int
    """From 0, which is the lanes' row."""
    kind: SquareKind = "plain"
    cost: int = 0
    """The loss, or the price of the property or the stake."""


class Lane(NamedTuple):
    name: str
    square: Square
    reward: int
    exit_up_to: int
    """The highest roll that gets a player out."""


class Board(NamedTuple):
    lanes: tuple[Lane, ...]
    track: tuple[Square, ...]
    """From the start to the finish. Neighbours in it share a side."""
    rent: int

    @property
    def columns(self) -> int:
        lane_ends = (lane.square.column + LANE_WIDTH for lane in self.lanes)
        return max(*lane_ends, *(square.column + 1 for square in self.track))

    @property
    def rows(self) -> int:
        return max(square.row + 1 for square in self.track)

    @property
    def last_step(self) -> int:
        return len(self.track) - 1

    def find(self, kind: SquareKind) -> Square | None:
        """A board has at most one property, one stake square and one halving."""
        return next((square for square in self.track if square.kind == kind), None)


def third(face: int) -> int:
    """0 for a roll of 1 or 2, 1 for 3 or 4, and 2 for 5 or 6."""
    return (face - 1) // 2
