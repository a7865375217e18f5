from random import Random
from statistics import fmean

import pytest

from blockplay.topics.mining.waiting import exact_share, random_wait, seen_share


def test_waits_drawn_by_chance_settle_on_the_exact_shares():
    chance = Random(6)
    waits = [random_wait(chance) for _ in range(20_000)]
    assert fmean(waits) == pytest.approx(10, abs=0.2)
    for span in [(0, 1), (9, 11), (30,)]:
        assert seen_share(waits, *span) == pytest.approx(exact_share(*span), abs=0.007)
