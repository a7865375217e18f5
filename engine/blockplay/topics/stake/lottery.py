"""Experiments with the pick of a block's creator: many rolls, and odds in proportion to stake."""

import math
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from random import Random

from blockplay.play.dice import luck
from blockplay.play.game import Seat
from blockplay.survival.board import FACES, SEATS
from blockplay.survival.stake import creator

BAND_DEVIATIONS = 2
"""About 19 results in 20 fall within this many standard deviations."""


def rolled(seed: int, numbers: range) -> list[int]:
    """These rolls of a seed's die. Taking a roll back and making it again gives the same face."""
    return [FACES[luck(seed, number) % len(FACES)] for number in numbers]


def pick_counts(faces: Sequence[int], holders: frozenset[Seat]) -> list[int]:
    """How many of these rolls pick each seat."""
    counts = [0] * len(SEATS)
    for face, times in Counter(faces).items():
        counts[creator(face, holders)] += times
    return counts


def running_shares(
    faces: Sequence[int], holders: frozenset[Seat], seat: Seat, points: int = 150
) -> dict[int, float]:
    """A seat's share of the picks after 1, 2, 3… rolls. Later counts thin out, as on a plot of 1, 10, 100."""
    if not faces:
        return {}
    lucky = {face for face in FACES if creator(face, holders) == seat}
    shares, counted, picks = {}, 0, 0
    for count in sorted({round(len(faces) ** (point / points)) for point in range(points + 1)}):
        picks += sum(face in lucky for face in faces[counted:count])
        shares[count], counted = picks / count, count
    return shares


def expected_band(chance: Fraction, rolls: float) -> tuple[float, float]:
    """Where the share usually lies after this many rolls. A hundred times the rolls, a tenth of the width."""
    reach = BAND_DEVIATIONS * math.sqrt(chance * (1 - chance) / rolls)
    return max(0, chance - reach), min(1, chance + reach)


def proportional_odds(stakes: Sequence[int]) -> tuple[Fraction, ...]:
    """Each staked token is one ticket. Somebody must hold one."""
    return tuple(Fraction(stake, sum(stakes)) for stake in stakes)


def weighted_pick(stakes: Sequence[int], ticket: int) -> Seat:
    """Whose ticket this is, if they are numbered from 0 and handed out in seat order."""
    return [seat for seat, stake in enumerate(stakes) for _ in range(stake)][ticket]


def restaked(stakes: Sequence[int], tickets: Sequence[int]) -> list[int]:
    """The stakes after these tickets are drawn, when each block's reward of 1 is staked at once."""
    grown = list(stakes)
    for ticket in tickets:
        grown[weighted_pick(grown, ticket)] += 1
    return grown


def random_tickets(stakes: Sequence[int], blocks: int, whims: Random) -> list[int]:
    """One for each block. Every reward adds a ticket to the draw."""
    return [whims.randrange(sum(stakes) + block) for block in range(blocks)]
