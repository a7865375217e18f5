from fractions import Fraction
from itertools import product

import pytest

from blockplay.topics.stake.lottery import (
    expected_band,
    pick_counts,
    proportional_odds,
    restaked,
    rolled,
    running_shares,
    weighted_pick,
)

ADA = frozenset({0})


def test_picks_are_counted_and_followed_roll_by_roll():
    faces = [1, 5, 4, 6, 2]
    assert pick_counts(faces, ADA) == [3, 1, 1]
    assert running_shares(faces, ADA, 0) == {1: 1, 2: 1 / 2, 3: 2 / 3, 4: 2 / 4, 5: 3 / 5}
    assert running_shares([], ADA, 0) == {}


def test_about_19_runs_in_20_end_inside_the_band():
    low, high = expected_band(Fraction(2, 3), 100)
    inside = sum(low <= pick_counts(rolled(seed, range(100)), ADA)[0] / 100 <= high for seed in range(600))
    assert inside / 600 == pytest.approx(0.95, abs=0.025)


def test_a_weighted_pick_gives_each_token_one_ticket():
    assert [weighted_pick([2, 0, 3], ticket) for ticket in range(5)] == [0, 0, 2, 2, 2]
    assert proportional_odds([2, 0, 3]) == (Fraction(2, 5), 0, Fraction(3, 5))


def test_over_every_possible_draw_the_rich_keep_exactly_their_share():
    ends = [restaked([3, 1, 1], tickets) for tickets in product(range(5), range(6), range(7))]
    assert sum(proportional_odds(end)[0] for end in ends) / len(ends) == Fraction(3, 5)
