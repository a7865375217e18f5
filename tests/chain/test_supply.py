import random
from fractions import Fraction

import pytest

from blockplay.base.errors import BadInput
from blockplay.chain.supply import BITCOIN, Coin, exact_halves, in_coins, start_year, subsidy
from blockplay.topics.halving.fees import Pay, Payment, best_block, fees_of


@pytest.mark.parametrize(
    ("height", "satoshis"),
    [(0, 5_000_000_000), (209_999, 5_000_000_000), (210_000, 2_500_000_000), (840_000, 312_500_000)],
)
def test_the_subsidy_halves_every_210_000_blocks(height, satoshis):
    assert subsidy(height) == satoshis


def test_block_6_929_999_pays_the_last_satoshi():
    assert (subsidy(6_929_999), subsidy(6_930_000)) == (1, 0)
    assert BITCOIN.eras[-1].heights[-1] == 6_929_999


@pytest.mark.parametrize("height", [64 * 210_000, 10**100])
def test_the_subsidy_never_comes_back(height):
    assert subsidy(height) == 0


@pytest.mark.parametrize("height", [-1, 1.5, "7", None])
def test_what_is_no_height_is_refused(height):
    with pytest.raises(BadInput, match="whole number from 0 up"):
        subsidy(height)


def test_bitcoins_33_eras_fall_just_short_of_21_million():
    assert len(BITCOIN.eras) == 33
    assert BITCOIN.total == 2_099_999_997_690_000
    assert (in_coins(BITCOIN.ceiling), in_coins(BITCOIN.shortfall)) == ("21,000,000", "0.0231")


def test_each_era_pays_what_its_first_and_last_blocks_pay():
    for era in BITCOIN.eras:
        assert subsidy(era.heights[0]) == era.subsidy == subsidy(era.heights[-1])


def test_the_supply_is_the_sum_of_the_blocks_so_far():
    coin = Coin(first_subsidy=5, interval=2)
    assert [coin.supply(blocks) for blocks in range(9)] == [0, 5, 10, 12, 14, 15, 16, 16, 16]
    assert BITCOIN.supply(10**12) == BITCOIN.total


def test_the_dropped_halves_explain_the_whole_shortfall_of_any_coin():
    assert (BITCOIN.dropped_halves(9), BITCOIN.dropped_halves(10), BITCOIN.dropped_halves(33)) == (0, 1, 11)
    chance = random.Random(5)
    for coin in [BITCOIN, *(Coin(chance.randint(1, 10**12), chance.randint(1, 10**6)) for _ in range(50))]:
        assert coin.lost(len(coin.eras)) == coin.shortfall > 0
        assert coin.total == sum(era.minted for era in coin.eras)


def test_past_eras_have_their_own_years_and_later_ones_an_estimate():
    years = [start_year(BITCOIN.era(halvings)) for halvings in (0, 1, 4, 5, 33)]
    assert years == [2009, 2012, 2024, 2028, 2140]


@pytest.mark.parametrize(
    ("satoshis", "written"), [(0, "0"), (1, "0.00000001"), (312_500_000, "3.125"), (10**11, "1,000")]
)
def test_amounts_are_written_exactly(satoshis, written):
    assert in_coins(satoshis) == written


def test_exact_halves_always_leave_a_gap_as_large_as_the_last_of_them():
    halves = exact_halves(Fraction(1), 80)
    assert 2 - sum(halves) == halves[-1] > 0


def test_a_miner_takes_the_highest_fees_and_not_the_largest_payments():
    waiting = [Payment("Ada", 1000, 999), Payment("Bo", 20, 10), Payment("Cy", 30, 25)]
    assert fees_of(best_block(waiting, 2)) == 15


def test_fees_are_all_of_the_pay_once_the_subsidy_ends():
    assert [pay.fee_share for pay in (Pay(30, 10), Pay(0, 10), Pay(0, 0))] == [Fraction(1, 4), 1, 0]
