import pytest

from blockplay.base.errors import BadInput
from blockplay.chain.supply import subsidy


@pytest.mark.parametrize(
    ("height", "satoshis"),
    [(0, 5_000_000_000), (209_999, 5_000_000_000), (210_000, 2_500_000_000), (840_000, 312_500_000)],
)
def test_the_subsidy_halves_every_210_000_blocks(height, satoshis):
    assert subsidy(height) == satoshis


def test_block_6_929_999_pays_the_last_satoshi():
    assert (subsidy(6_929_999), subsidy(6_930_000)) == (1, 0)


@pytest.mark.parametrize("height", [64 * 210_000, 10**100])
def test_the_subsidy_never_comes_back(height):
    assert subsidy(height) == 0


@pytest.mark.parametrize("height", [-1, 1.5, "7", None])
def test_what_is_no_height_is_refused(height):
    with pytest.raises(BadInput, match="whole number from 0 up"):
        subsidy(height)
