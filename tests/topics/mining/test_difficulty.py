from random import Random

import pytest

from blockplay.topics.mining.difficulty import MAX_STEP, mine_period


def periods_with(*crowds):
    periods, chance = [], Random(6)
    for miners in crowds:
        periods.append(mine_period(periods, miners, chance))
    return periods


def test_more_miners_are_quicker_for_one_period_only():
    periods = periods_with(4, 8, 8, 4, 4)
    assert [period.block_minutes for period in periods] == pytest.approx([10, 5, 10, 20, 10], rel=0.1)
    assert [period.difficulty for period in periods] == pytest.approx([1, 1, 2, 2, 1], rel=0.1)


def test_the_difficulty_moves_four_times_at_most():
    assert periods_with(64, 64)[1].difficulty == pytest.approx(MAX_STEP)
    *_, deserted, after = periods_with(64, 64, 1, 1)
    assert deserted.difficulty / after.difficulty == pytest.approx(MAX_STEP, rel=0.001)
