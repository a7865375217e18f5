"""Does buying stake pay? Each game is played twice with the same dice: once buying, and once not."""

import math
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from blockplay.play.dice import derived_seed
from blockplay.play.game import Seat
from blockplay.play.match import Match
from blockplay.survival.board import SEATS, Board
from blockplay.survival.bots import make_bot
from blockplay.survival.equipment import standard_board
from blockplay.survival.example import LESSON_RULES, NAMES
from blockplay.survival.game import SURVIVAL
from blockplay.survival.moves import DECLINE, Move
from blockplay.survival.moving import square_underfoot
from blockplay.survival.state import Did, Phase, View
from blockplay.topics.stake.lottery import BAND_DEVIATIONS

_buyer = make_bot("greedy", slip_rate=0)


def _saver(view: View, whims: Random) -> Move:
    """Plays as the buyer does, but takes no stake."""
    is_offered_stake = view.state.phase is Phase.BUY and square_underfoot(view.state).kind == "stake"
    return DECLINE if is_offered_stake else _buyer(view, whims)


class Result(NamedTuple):
    """How one seat fared in a game, or on average in many."""

    blocks: float
    rewards: float
    stake_paid: float
    tokens: float
    wins: float


class Estimate(NamedTuple):
    value: float
    margin: float
    """The true average is within this of `value`, about 19 times in 20."""

    @property
    def is_clear(self) -> bool:
        """Is it too far from 0 to be put down to luck?"""
        return abs(self.value) > self.margin


class Payoff:
    """The seat under test changes from pair to pair. The other two never buy stake."""

    def __init__(self, seed: int, *, halving: bool = True) -> None:
        self._seed = seed
        self._board = standard_board() if halving else _without_halving(standard_board())
        self.buying: list[Result] = []
        self.saving: list[Result] = []

    @property
    def pairs(self) -> int:
        return len(self.buying)

    def play_pair(self) -> None:
        seat, seed = self.pairs % len(SEATS), derived_seed(self._seed, self.pairs)
        self.saving.append(self._play(seat, seed, buys=False))
        self.buying.append(self._play(seat, seed, buys=True))

    def averages(self) -> tuple[Result, Result]:
        """When buying, and when not."""
        return _average(self.buying), _average(self.saving)

    def token_gain(self) -> Estimate:
        """How many more tokens the buyer has at the end. It takes two pairs to know a margin."""
        gains = [bought.tokens - saved.tokens for bought, saved in zip(self.buying, self.saving, strict=True)]
        return Estimate(value=fmean(gains), margin=BAND_DEVIATIONS * stdev(gains) / math.sqrt(self.pairs))

    def _play(self, seat: Seat, seed: int, *, buys: bool) -> Result:
        match = Match(SURVIVAL, NAMES, seed=seed, rules=LESSON_RULES, equipment=self._board)
        match.finish([_buyer if buys and each == seat else _saver for each in SEATS])
        end = match.state
        rewards = [note.reward for note in end.notes if note and note.earner == seat]
        events = (event for state in match.states for event in state.events)
        return Result(
            blocks=len(rewards),
            rewards=float(sum(rewards)),
            stake_paid=float(sum(event.tokens for event in events if event.did is Did.BUY_STAKE)),
            tokens=float(end.players[seat].tokens),
            wins=1 if end.outcome is not None and end.outcome.winner == seat else 0,
        )


def _average(results: list[Result]) -> Result:
    return Result(*map(fmean, zip(*results, strict=True)))


def _without_halving(board: Board) -> Board:
    track = (square._replace(kind="plain") if square.kind == "halving" else square for square in board.track)
    return board._replace(track=tuple(track))
