import pytest

from blockplay.topics.stake.payoff import Payoff


def test_a_buyer_pays_for_stake_and_writes_more_blocks():
    payoff = Payoff(seed=1)
    for _ in range(12):
        payoff.play_pair()
    buying, saving = payoff.averages()
    assert (buying.blocks > saving.blocks, buying.stake_paid > 1, saving.stake_paid) == (True, True, 0)
    assert payoff.token_gain().value == pytest.approx(buying.tokens - saving.tokens)


@pytest.mark.slow
def test_stake_costs_a_little_more_than_it_earns_and_the_halving_is_why():
    usual, unhalved = Payoff(seed=2), Payoff(seed=2, halving=False)
    for _ in range(1000):
        usual.play_pair()
    for _ in range(300):
        unhalved.play_pair()
    buying, saving = usual.averages()
    assert usual.token_gain().is_clear
    assert usual.token_gain().value == pytest.approx(-0.3, abs=0.2)
    assert buying.wins - saving.wins == pytest.approx(0.01, abs=0.02)
    assert buying.blocks - saving.blocks == pytest.approx(2.3, abs=0.3)
    assert buying.rewards - saving.rewards == pytest.approx(1.5, abs=0.15)
    buying, saving = unhalved.averages()
    assert buying.rewards - saving.rewards == pytest.approx(2.2, abs=0.25)
