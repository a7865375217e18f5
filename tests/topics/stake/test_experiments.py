from fractions import Fraction
from itertools import product

import pytest

from blockplay.base.errors import BadInput
from blockplay.survival.blocks import Validity, validities
from blockplay.survival.example import example_chain
from blockplay.topics.blocks.tampering import first_break, with_link_mended, with_more_tokens, with_text
from blockplay.topics.stake.lottery import (
    expected_band,
    pick_counts,
    proportional_odds,
    restaked,
    rolled,
    running_shares,
    weighted_pick,
)
from blockplay.topics.stake.payoff import Payoff

ADA = frozenset({0})


def test_no_block_after_a_break_is_valid_though_its_own_link_fits():
    chain = with_more_tokens(example_chain(), 3, seat=0, extra=10)
    assert validities(chain) == [Validity.VALID] * 4 + [Validity.BROKEN_LINK] + [Validity.AFTER_BREAK] * 6
    assert chain[5].link == chain[4].next_link


def test_mending_a_link_breaks_the_next_and_the_last_hash_still_tells():
    chain, breaks = with_more_tokens(example_chain(), 3, seat=0, extra=10), []
    while (number := first_break(chain)) is not None:
        breaks.append(number)
        chain = with_link_mended(chain, number)
    assert breaks == [4, 5, 6, 7, 8, 9, 10]
    assert chain[-1].hash != example_chain()[-1].hash


def test_block_0_must_start_with_zeros():
    chain = with_text(example_chain(), 0, "00001P_0T_0P_0T_0P_0T_0")
    assert first_break(chain) == 0
    assert with_link_mended(chain, 0) == example_chain()


def test_tokens_are_added_exactly():
    chain = with_text(example_chain(), 1, "55c7cP_A2T_8,25P_0T_manyP_0T_0")
    assert with_more_tokens(chain, 1, 0, 10)[1].text.startswith("55c7cP_A2T_18.25P_")
    with pytest.raises(BadInput, match="not a number"):
        with_more_tokens(chain, 1, 1, 10)


@pytest.mark.parametrize(
    "text", ["", "hello", "55c7cP_éT_0P_0T_0P_0T_0", "\ud800P_0T_0P_0T_0P_0T_0"], ids=ascii
)
def test_an_edit_must_leave_something_like_a_block(text):
    with pytest.raises(BadInput):
        with_text(example_chain(), 1, text)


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
