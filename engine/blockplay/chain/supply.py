"""How many new coins each block may pay. Amounts are in satoshis."""

from blockplay.base.arguments import whole
from blockplay.base.language import _

SATOSHIS_PER_BITCOIN = 100_000_000
FIRST_SUBSIDY = 50 * SATOSHIS_PER_BITCOIN
HALVING_INTERVAL = 210_000


def subsidy(height: int) -> int:
    """The new satoshis that the block at this height may pay. Each halving drops any half satoshi."""
    height = whole(height, _("A block's height is a whole number from 0 up, not {found}."))
    return FIRST_SUBSIDY >> (height // HALVING_INTERVAL)
