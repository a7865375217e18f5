from math import sqrt
from random import Random

import pytest

from blockplay.base.errors import BadInput
from blockplay.chain import exact_chance, paper_chance
from blockplay.topics.real_bitcoin.race import race, simulated_success


@pytest.mark.slow
def test_simulation_finds_the_exact_chance_and_not_the_papers():
    random, races = Random(3), 4000
    share = sum(simulated_success(0.4, 1, random) for _ in range(races)) / races
    spread = sqrt(0.8 * 0.2 / races)
    assert abs(share - exact_chance(0.4, 1)) < 2.5 * spread < abs(share - paper_chance(0.4, 1))


def test_a_race_goes_block_by_block_and_never_ends_before_the_seller_has_waited():
    for seed in range(50):
        scores = list(race(0.3, 3, Random(seed), patience=2))
        assert [sum(score) for score in scores] == list(range(len(scores)))
        assert scores[-1].honest >= 3
        assert scores[-1].succeeds(3) or scores[-1].honest - scores[-1].attacker >= 2


@pytest.mark.parametrize(
    ("share", "wait"),
    [(30, 6), ("0.3", 6), (-0.1, 6), (float("nan"), 6), (0.3, -1), (0.3, 2.5), (0.3, 10**9)],
)
def test_nonsense_is_refused(share, wait):
    with pytest.raises(BadInput, match="must be"):
        simulated_success(share, wait, Random(0))
