"""Amounts as people read them, and as they type them: in any spelling that an answer may have."""

from fractions import Fraction
from typing import NamedTuple

from blockplay.base.language import _, ngettext, pgettext, with_own_marks
from blockplay.chain.supply import SATOSHIS_PER_BITCOIN
from blockplay.course.questions.quantities import lab_quantity


class Amounts(NamedTuple):
    """What a box takes."""

    allowed: range
    unit: str
    wanted: str
    """Tells the learner what would do. It is in English, as the unit is, until it is used."""
    parts: int = 1
    """How many of the parts that `allowed` counts, such as satoshis, make one unit."""


def in_coins(satoshis: int) -> str:
    """An amount in whole coins, exactly, with no zeros at the end: "3.125"."""
    whole, part = divmod(satoshis, SATOSHIS_PER_BITCOIN)
    return with_own_marks(f"{whole:,}.{part:08d}".rstrip("0").rstrip("."))


def after_halvings(halvings: int) -> str:
    return ngettext("After {count} halving", "After {count} halvings", halvings)


def typed_amount(text: str, amounts: Amounts) -> int:
    """The amount, in whole parts. Raises Unclear for one that could mean two things."""

    def fits(value: Fraction) -> bool:
        parts = value * amounts.parts
        return parts.denominator == 1 and parts.numerator in amounts.allowed

    return int(lab_quantity(text, pgettext("unit", amounts.unit), fits, _(amounts.wanted)) * amounts.parts)
