"""Tokens are exact. They are only ever halved, so every amount has a decimal that ends."""

import re
from fractions import Fraction

FIRST_REWARD = Fraction(1)


def decimal(tokens: Fraction | int) -> str:
    """An amount with no zeros at the end of its decimals: "12", "8.25"."""
    places = tokens.denominator.bit_length() - 1
    if not places:
        return str(tokens.numerator)
    # n / 2^p is n * 5^p / 10^p.
    whole, rest = divmod(tokens.numerator * 5**places, 10**places)
    return f"{whole}.{rest:0{places}}"


def tidy_decimal(typed: str) -> str:
    """A typed amount as `decimal` would write it: "08,250" is "8.25". Other text stays as it is."""
    found = re.fullmatch(r"(?=.?[0-9])([0-9]*)(?:[.,]([0-9]*))?", typed)
    if not found:
        return typed
    whole, decimals = found[1].lstrip("0") or "0", (found[2] or "").rstrip("0")
    return f"{whole}.{decimals}" if decimals else whole
