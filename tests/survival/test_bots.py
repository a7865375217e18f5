import pytest

from blockplay.base.errors import BadInput
from blockplay.survival import make_bot
from blockplay.survival.state import Did
from support.survival import games


def times(did, matches):
    return sum(event.did is did for match in matches for state in match.states for event in state.events)


@pytest.mark.parametrize(("slip_rate", "least", "most"), [(0, 0, 0), (0.3, 0.2, 0.4), (1, 1, 1)])
def test_bots_slip_at_the_rate_that_is_set(slip_rate, least, most):
    played = games(15, make_bot("random", slip_rate, miss_rate=0))
    assert least <= times(Did.MEND, played) / times(Did.SEAL, played) <= most
    assert times(Did.MISS_SLIP, played) == 0


def test_a_bot_can_be_made_to_miss_every_slip():
    played = games(2, make_bot("greedy", slip_rate=1, miss_rate=1))
    assert times(Did.MISS_SLIP, played) == times(Did.SEAL, played) > 0


def test_greedy_always_buys_and_random_sometimes_does_not():
    greedy, random = (games(8, name, passing_counts=True) for name in ("greedy", "random"))
    assert times(Did.DECLINE, greedy) == 0 < times(Did.DECLINE, random)
    assert times(Did.BUY_STAKE, greedy) > times(Did.BUY_STAKE, random) > 0


@pytest.mark.parametrize(
    ("arguments", "reason"), [(["gredy"], '"greedy"'), ([0.1], "no bot called"), (["random", 25], "0 to 1")]
)
def test_a_bot_that_cannot_be_made_says_why(arguments, reason):
    with pytest.raises(BadInput, match=reason):
        make_bot(*arguments)
