"""One message's way through SHA-256, cut into stops that a learner can walk in both directions."""

from enum import Enum
from typing import NamedTuple

from blockplay.chain.sha256 import ROUNDS, digest
from blockplay.topics.hashing.steps import steps

MESSAGE_WORDS = 16
LENGTH_BYTES = 8


class Stage(Enum):
    BYTES = "bytes"
    END_MARK = "end-mark"
    ZEROS = "zeros"
    LENGTH = "length"
    WORDS = "words"
    SCHEDULE = "schedule"
    START = "start"
    ROUND = "round"
    ADD = "add"
    HASH = "hash"


PADDING_STAGES = (Stage.BYTES, Stage.END_MARK, Stage.ZEROS, Stage.LENGTH)


class Stop(NamedTuple):
    stage: Stage
    block: int = 0
    t: int = 0
    """Which word is made, or which round is played, counted from 0 as in the standard."""


class Tour:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.blocks = list(steps(data))
        self.padded = b"".join(step.block for step in self.blocks)
        self.hash = digest(self.blocks[-1].after)
        self.stops = [Stop(stage) for stage in PADDING_STAGES]
        for block in range(len(self.blocks)):
            self.stops += [
                Stop(Stage.WORDS, block=block),
                *(Stop(Stage.SCHEDULE, block=block, t=t) for t in range(MESSAGE_WORDS, ROUNDS)),
                Stop(Stage.START, block=block),
                *(Stop(Stage.ROUND, block=block, t=t) for t in range(ROUNDS)),
                Stop(Stage.ADD, block=block),
            ]
        self.stops.append(Stop(Stage.HASH, block=len(self.blocks) - 1))

    @property
    def zeros(self) -> int:
        """How many zero bytes the padding needs."""
        return len(self.padded) - len(self.data) - 1 - LENGTH_BYTES

    def place_of(self, stop: Stop) -> int:
        """Where this stop comes, or the same one in the nearest block that has it."""
        alike = (
            place for place, each in enumerate(self.stops) if (each.stage, each.t) == (stop.stage, stop.t)
        )
        return min(alike, key=lambda place: abs(self.stops[place].block - stop.block))

    def added_at(self, place: int) -> Stage:
        """The stage of the padding that puts this byte in."""
        if place <= len(self.data):
            return Stage.BYTES if place < len(self.data) else Stage.END_MARK
        return Stage.ZEROS if place < len(self.padded) - LENGTH_BYTES else Stage.LENGTH
