"""All that there is to know about a game at one moment."""

from collections.abc import Sequence
from enum import Enum, auto
from fractions import Fraction
from typing import Any, NamedTuple

from blockplay.play.game import Outcome, Seat
from blockplay.survival.blocks import OFF_BOARD, Block, Mistake, Values
from blockplay.survival.board import SEATS, Board, Square
from blockplay.survival.moves import Move
from blockplay.survival.tokens import FIRST_REWARD, decimal

MAX_ROUNDS = 200
"""The game is then called. This also bounds the chain, which is the only part of a state that grows."""


class Rules(NamedTuple):
    """The house rules."""

    passing_counts: int
    arrow_per_turn: int
    failed_exit_cost: int
    exact_finish: int
    halve_once: int


class Phase(Enum):
    MOVE = auto()
    """The die is rolled for `seat`."""
    BUY = auto()
    """`seat` may buy what is sold on their square."""
    PICK = auto()
    """The die is rolled to pick the block's creator."""
    WRITE = auto()
    """`seat` writes the block."""
    CHECK = auto()
    """`seat` accepts or challenges it."""
    OVER = auto()


class Player(NamedTuple):
    """Someone who is neither in a lane nor on the track is off the board."""

    lane: int | None = None
    arrows: int = 0
    """How many of the lane's arrows they have reached."""
    failed_exits: int = 0
    step: int | None = None
    """An index into the track."""
    tokens: Fraction = Fraction(0)
    stake: bool = False


class Claim(NamedTuple):
    """A text that someone says is the next block."""

    seat: Seat
    text: str


class Note(NamedTuple):
    """How a block came about. None of this is inside the block, or hashed."""

    creator: Seat
    written: str
    """What the creator wrote, rightly or not."""
    earner: Seat | None
    reward: Fraction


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
    """Something that happened. Each kind fills in the fields that its sentence needs."""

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


class State(NamedTuple):
    board: Board
    rules: Rules
    chain: tuple[Block, ...]
    notes: tuple[Note | None, ...] = (None,)
    """One for each block. Nobody made block 0."""
    players: tuple[Player, ...] = (Player(),) * len(SEATS)
    owner: Seat | None = None
    """Of the property."""
    reward: Fraction = FIRST_REWARD
    phase: Phase = Phase.MOVE
    seat: Seat = 0
    face: int = 0
    """The latest roll, or 0 before the first."""
    steps_left: int = 0
    """Of a move that has paused for the question whether to buy."""
    claims: tuple[Claim, ...] = ()
    """This round's block as its creator wrote it, and then any challenges."""
    outcome: Outcome | None = None
    events: tuple[Event, ...] = ()
    """What the last move did."""

    @property
    def round(self) -> int:
        """From 1. It is also the number of the block that this round makes."""
        return len(self.chain)

    @property
    def player(self) -> Player:
        """Whose turn it is."""
        return self.players[self.seat]

    @property
    def holders(self) -> frozenset[Seat]:
        """The seats with stake."""
        return frozenset(seat for seat in SEATS if self.players[seat].stake)

    @property
    def right_values(self) -> Values:
        """The next block, if it were written now."""
        values = [self.chain[-1].next_link]
        for seat in SEATS:
            values += self.position(seat), decimal(self.players[seat].tokens)
        return tuple(values)

    def square(self, seat: Seat) -> Square | None:
        player = self.players[seat]
        if player.step is not None:
            return self.board.track[player.step]
        return None if player.lane is None else self.board.lanes[player.lane].square

    def position(self, seat: Seat) -> str:
        """As a block writes it."""
        square = self.square(seat)
        return square.name if square else OFF_BOARD

    def with_player(self, seat: Seat, **changes: Any) -> "State":
        players = list(self.players)
        players[seat] = players[seat]._replace(**changes)
        return self._replace(players=tuple(players))

    def crediting(self, seat: Seat, tokens: Fraction | int) -> "State":
        return self.with_player(seat, tokens=self.players[seat].tokens + tokens)

    def noting(self, *events: Event) -> "State":
        return self._replace(events=self.events + events)


class View(NamedTuple):
    """Survival hides nothing, so every seat sees the whole state."""

    seat: Seat | None
    state: State
    moves: Sequence[Move]
    """Empty unless this seat is to act."""
