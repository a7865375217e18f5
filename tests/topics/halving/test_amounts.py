import random

import pytest

from blockplay.base.errors import BadInput
from blockplay.topics.halving.amounts import Amounts, in_coins, typed_amount


@pytest.mark.parametrize(
    ("satoshis", "written"), [(0, "0"), (1, "0.00000001"), (312_500_000, "3.125"), (10**11, "1,000")]
)
def test_amounts_are_written_exactly(satoshis, written):
    assert in_coins(satoshis) == written


@pytest.mark.parametrize("typed", ["", "-1", "2.5", "soon", "1e30", "<b>", "100%", "5 dollars"])
def test_what_is_no_amount_is_refused_with_what_would_do(typed):
    with pytest.raises(BadInput, match="Up to 99"):
        typed_amount(typed, Amounts(range(100), "coins", "Up to 99."))


def test_a_typed_amount_is_in_range_or_refused():
    chance, amounts = random.Random(6), []
    pieces = [*"0123456789.,/- e^%½", "million", "999999999999", "\x00"]
    for _ in range(1000):
        try:
            amounts.append(
                typed_amount(
                    "".join(chance.choices(pieces, k=chance.randrange(8))), Amounts(range(999), "", "", 10)
                )
            )
        except BadInput:
            continue
    assert amounts and set(amounts) <= set(range(999))
