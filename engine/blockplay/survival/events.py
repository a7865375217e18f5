"""What a move did, as data."""

from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from blockplay.play.game import Seat
from blockplay.survival.blocks import Mistake


class Did(Enum):
    ENTER_LANE = auto()
    REACH_ARROW = auto()
    EXIT_LANE = auto()
    FAIL_EXIT = auto()
    LOWER_LANE_REWARD = auto()
    WALK = auto()
    OVERSHOOT = auto()
    LOSE = auto()
    CANNOT_AFFORD = auto()
    BUY_PROPERTY = auto()
    BUY_STAKE = auto()
    DECLINE = auto()
    PAY_BANK_RENT = auto()
    PAY_RENT = auto()
    GO_BROKE = auto()
    HALVE = auto()
    GET_PICKED = auto()
    WRITE = auto()
    ACCEPT = auto()
    CHALLENGE = auto()
    SLIP = auto()
    FAIL_CHALLENGE = auto()
    EARN = auto()
    MEND = auto()
    MISS_SLIP = auto()
    SEAL = auto()
    WIN = auto()
    CALL = auto()
    RUN_OUT_OF_ROUNDS = auto()
    LEAD = auto()
    DRAW = auto()


class Event(NamedTuple):
    """Each kind fills in the fields that its sentence needs."""

    did: Did
    seat: Seat | None = None
    face: int = 0
    number: int = 0
    """Of an arrow, a block or a round."""
    place: str = ""
    """A square's name, or a lane's."""
    tokens: Fraction | int = 0
    other: Seat | None = None
    text: str = ""
    mistake: Mistake | None = None
