from fractions import Fraction

from blockplay.topics.halving.fees import Earnings, Payment, best_block, fees_of


def test_a_miner_takes_the_highest_fees_and_not_the_largest_payments():
    waiting = [
        Payment("Ada", put_in=1000, paid_out=999),
        Payment("Bo", put_in=20, paid_out=10),
        Payment("Cy", put_in=30, paid_out=25),
    ]
    assert fees_of(best_block(waiting, 2)) == 15


def test_fees_are_all_of_the_pay_once_the_subsidy_ends():
    assert [
        earnings.fee_share
        for earnings in (
            Earnings(subsidy=30, fees=10),
            Earnings(subsidy=0, fees=10),
            Earnings(subsidy=0, fees=0),
        )
    ] == [Fraction(1, 4), 1, 0]
