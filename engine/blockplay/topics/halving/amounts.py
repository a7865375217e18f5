"""Amounts as people read them, and as they type them: in any spelling that an answer may have."""

from blockplay.base.errors import BadInput
from blockplay.base.text import quoted
from blockplay.chain.supply import SATOSHIS_PER_BITCOIN
from blockplay.course.questions.numerals import readings


def in_coins(satoshis: int) -> str:
    """An amount in whole coins, exactly, with no zeros at the end: "3.125"."""
    whole, part = divmod(satoshis, SATOSHIS_PER_BITCOIN)
    return f"{whole:,}.{part:08d}".rstrip("0").rstrip(".")


def typed_amount(text: str, allowed: range, wanted: str, parts: int = 1) -> int:
    """The amount, counted in whole parts: satoshis, say. `wanted` tells the learner what would do.

    Of two meanings, such as those of "1.500", the kit's own comes first, so a lab shows what it took.
    """
    for amount in readings(text):
        value = amount.value * parts
        if value.denominator == 1 and value.numerator in allowed:
            return value.numerator
    raise BadInput(f"{quoted(text)} will not do. {wanted}" if text.strip() else wanted)
