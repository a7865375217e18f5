"""How much of a hash changes when its message changes a little."""

import math
from collections import Counter
from collections.abc import Iterator
from random import Random
from string import ascii_lowercase
from typing import NamedTuple

from blockplay.chain.sha256 import HASH_BITS, sha256

USUAL_FLIPS = range(112, 145)
"""Half of the bits, give or take two standard deviations of 256 coin tosses."""


class Comparison(NamedTuple):
    """Two texts and their hashes."""

    first: str
    second: str
    first_hash: bytes
    second_hash: bytes

    @property
    def flipped(self) -> int:
        """A number with a 1 bit wherever the two hashes differ."""
        return int.from_bytes(self.first_hash) ^ int.from_bytes(self.second_hash)

    @property
    def flips(self) -> int:
        return self.flipped.bit_count()


def compare(first: str, second: str) -> Comparison:
    return Comparison(
        first=first, second=second, first_hash=sha256(first.encode()), second_hash=sha256(second.encode())
    )


def change_one_letter(text: str, chance: Random) -> str:
    """The text with another letter in one place. An empty text gains a letter."""
    places = [place for place, character in enumerate(text) if character.isalpha()]
    place = chance.choice(places or range(max(len(text), 1)))
    letter = chance.choice([letter for letter in ascii_lowercase if letter != text[place : place + 1]])
    return text[:place] + letter + text[place + 1 :]


def one_letter_changes(text: str, chance: Random) -> Iterator[Comparison]:
    """Change a letter, then a letter of the result, and so on: a short text has too few neighbours."""
    old_hash = sha256(text.encode())
    while True:
        changed = change_one_letter(text, chance)
        new_hash = sha256(changed.encode())
        yield Comparison(first=text, second=changed, first_hash=old_hash, second_hash=new_hash)
        text, old_hash = changed, new_hash


def chance_of_heads(heads: int) -> float:
    """The exact chance of so many heads, when a coin is tossed once for each bit of a hash."""
    return math.comb(HASH_BITS, heads) / (1 << HASH_BITS)


class Spread(Counter[int]):
    """For each number of flipped bits, how many tries gave it."""

    @property
    def mean(self) -> float:
        return sum(flips * tries for flips, tries in self.items()) / self.total()

    @property
    def usual_share(self) -> float:
        return sum(self[flips] for flips in USUAL_FLIPS) / self.total()
