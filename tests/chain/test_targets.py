import pytest

from blockplay.base.errors import BadInput
from blockplay.chain import next_bits
from blockplay.chain.targets import EASIEST_BITS, TWO_WEEKS, bits_of, target_of


@pytest.mark.parametrize(
    ("target", "bits"),
    [(0x12, 0x01120000), (0x80, 0x02008000), (0x123456, 0x03123456), (0xFFFF << 208, 0x1D00FFFF)],
)
def test_targets_pack_with_the_sign_bit_clear(target, bits):
    assert (bits_of(target), target_of(bits)) == (bits, target)


def test_the_target_follows_the_time_taken_but_four_fold_at_most():
    def after(weeks):
        return target_of(next_bits(0x1B040000, 10**9, 10**9 + int(weeks * TWO_WEEKS / 2))) / target_of(
            0x1B040000
        )

    assert [after(weeks) for weeks in (-1, 0.1, 1, 2, 4, 100)] == [0.25, 0.25, 0.5, 1, 2, 4]
    assert next_bits(EASIEST_BITS, 0, 3 * TWO_WEEKS) == EASIEST_BITS


@pytest.mark.parametrize("arguments", [(-1, 0, 1), (2**32, 0, 1), ("1d00ffff", 0, 1), (EASIEST_BITS, 0.5, 1)])
def test_next_bits_refuses_what_no_header_could_hold(arguments):
    with pytest.raises(BadInput, match="whole number from 0"):
        next_bits(*arguments)
