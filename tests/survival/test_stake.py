from fractions import Fraction

import pytest

from blockplay.survival import SURVIVAL
from blockplay.survival.stake import creator, odds
from support.survival import moment, play


@pytest.mark.parametrize(
    ("holders", "seats"),
    [
        ([], "112233"),
        ([1, 2, 3], "112233"),
        ([1], "111123"),
        ([2], "222213"),
        ([3], "333312"),
        ([1, 2], "111222"),
        ([1, 3], "111333"),
        ([2, 3], "222333"),
    ],
)
def test_the_faces_are_shared_out_by_stake(holders, seats):
    holders = frozenset(seat - 1 for seat in holders)
    assert "".join(str(creator(face, holders) + 1) for face in range(1, 7)) == seats
    assert odds(holders) == tuple(Fraction(seats.count(seat), 6) for seat in "123")


def test_stake_counts_in_the_round_in_which_it_is_bought():
    state = play(moment("0 0", "0 0", "E2 9"), "roll 1", "roll 1", "roll 1", "buy", "roll 1")
    assert SURVIVAL.to_act(state) == 2
