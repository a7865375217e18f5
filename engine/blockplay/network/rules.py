"""What every node has agreed on before the first block."""

from enum import Enum
from fractions import Fraction
from typing import NamedTuple

from blockplay.base.language import N_

TRIES_A_SECOND = 5
"""For every device. Even a slow tablet keeps up, and so has the same chance."""
BLOCK_SECONDS = 20
BLOCK_ROOM = 10
"""In payments."""
FIRST_REWARD = 50
HALVING_INTERVAL = 30
STARTING_COINS = 20
"""Block 0 pays this to each founder, so that a class can pay at once."""
LEAST_DIFFICULTY = 4 * TRIES_A_SECOND

_MOST_LATE = 100
"""In seconds. A longer gap is more likely a pause in the lesson than a lack of miners."""


class Rules(NamedTuple):
    name: str
    """Goes into block 0, so that no block fits two networks."""
    founders: tuple[str, ...]
    """The public keys of those who were there at the start."""
    halvings: tuple[int, ...] = ()
    """The heights of those that the teacher has added."""
    first_difficulty: int = TRIES_A_SECOND * BLOCK_SECONDS

    def reward(self, height: int) -> int:
        """The new coins that the block at this height may pay."""
        return FIRST_REWARD >> (height // HALVING_INTERVAL + sum(each <= height for each in self.halvings))

    def next_halving(self, height: int) -> int:
        usual = (height // HALVING_INTERVAL + 1) * HALVING_INTERVAL
        return min([usual, *(each for each in self.halvings if each > height)])


def difficulty_for(founders: int) -> int:
    """A first guess, which is right if half of them mine."""
    return max(founders, 2) * TRIES_A_SECOND * BLOCK_SECONDS // 2


def next_difficulty(difficulty: int, seconds: int) -> int:
    """The tries that a block takes on average. They move by 1% for each second that the last was off time.

    Bitcoin waits for 2,016 blocks. A lesson has about 100, so here each one moves it a little.
    Nobody checks a block's time. If one lies, the next honest block undoes most of the effect.
    """
    late = min(max(seconds - BLOCK_SECONDS, -_MOST_LATE), _MOST_LATE)
    return max(round(difficulty * Fraction(99, 100) ** late), LEAST_DIFFICULTY)


class Fault(Enum):
    """Why a node refuses something, in the order in which it checks a block."""

    BAD_PARENT = N_("It builds on a block that breaks the rules.")
    WRONG_HEIGHT = N_("Its number does not follow that of the block before.")
    WRONG_DIFFICULTY = N_("It was not mined at the difficulty that the chain asks for.")
    NO_WORK = N_("Its hash is above the target, so nobody has done the work.")
    FORGED = N_("The signature was not made by the coin's owner.")
    DOUBLE_SPEND = N_("Another payment has spent that coin already.")
    NO_COIN = N_("It spends a coin that is not on this chain.")
    OVERSPENT = N_("It pays out more than its coins hold.")
    WRONG_REWARD = N_("The miner's pay is not the reward plus the fees.")
