"""The target that a block's hash must not pass, and how Bitcoin adjusts it."""

from blockplay.base.arguments import whole
from blockplay.base.errors import BadInput
from blockplay.base.language import _
from blockplay.base.text import quoted

EASIEST_BITS = 0x1D00FFFF
TWO_WEEKS = 14 * 24 * 60 * 60
_SIGN = 0x800000


def four_bytes(number: int, what: str) -> int:
    refusal = _("{what} must be a whole number from 0 to {most:,}, not {found}.")
    return whole(number, refusal.replace("{what}", what), most=2**32 - 1)


def target_of(bits: int) -> int:
    """Unpack `bits`: one byte for the target's length in bytes, then its first three bytes.

    A target that is negative or longer than a hash is given as 0, since Bitcoin lets no block meet it.
    """
    length, first_bytes = divmod(bits, 1 << 24)
    target = (first_bytes << 8 * length) >> 24
    return 0 if first_bytes & _SIGN or target >= 2**256 else target


def bits_of(target: int) -> int:
    """Pack a target into four bytes, rounding it down."""
    length = target.bit_length() // 8 + 1  # With room for the sign bit, which stays clear.
    return length << 24 | (target << 24) >> 8 * length


def expected_tries(target: int) -> int:
    """How many hashes it takes, on average, to find one at or below the target."""
    return 2**256 // (target + 1)


def next_bits(bits: int, first_time: int, last_time: int) -> int:
    """The `bits` that follow a period of 2,016 blocks, from the times of its first and last block."""
    bits = four_bytes(bits, _("The bits"))
    first_time, last_time = (
        four_bytes(first_time, _("The first time")),
        four_bytes(last_time, _("The last time")),
    )
    if not target_of(bits):
        raise BadInput(
            _("The bits {bits} stand for no target that a hash could meet.", bits=quoted(f"{bits:#010x}"))
        )
    span = min(max(last_time - first_time, TWO_WEEKS // 4), TWO_WEEKS * 4)
    return bits_of(min(target_of(bits) * span // TWO_WEEKS, target_of(EASIEST_BITS)))
