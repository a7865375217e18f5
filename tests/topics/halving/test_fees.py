from fractions import Fraction

from blockplay.topics.halving.fees import Pay, Payment, best_block, fees_of


def test_a_miner_takes_the_highest_fees_and_not_the_largest_payments():
    waiting = [Payment("Ada", 1000, 999), Payment("Bo", 20, 10), Payment("Cy", 30, 25)]
    assert fees_of(best_block(waiting, 2)) == 15


def test_fees_are_all_of_the_pay_once_the_subsidy_ends():
    assert [pay.fee_share for pay in (Pay(30, 10), Pay(0, 10), Pay(0, 0))] == [Fraction(1, 4), 1, 0]
