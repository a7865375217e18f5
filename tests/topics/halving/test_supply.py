import random
from fractions import Fraction

from blockplay.chain.supply import subsidy
from blockplay.topics.halving.amounts import in_coins
from blockplay.topics.halving.supply import BITCOIN, Coin, exact_halves, start_year


def test_bitcoins_33_eras_fall_just_short_of_21_million():
    assert len(BITCOIN.eras) == 33
    assert BITCOIN.eras[-1].heights[-1] == 6_929_999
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


def test_exact_halves_always_leave_a_gap_as_large_as_the_last_of_them():
    halves = exact_halves(Fraction(1), 80)
    assert 2 - sum(halves) == halves[-1] > 0
