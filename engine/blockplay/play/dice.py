"""Luck that follows from a seed and a counter, so that undo cannot be used to roll again."""

import os

MAX_SEED = 2**53 - 1
"""The largest whole number that every JSON reader keeps exact."""

_MASK = 2**64 - 1


def new_seed() -> int:
    return int.from_bytes(os.urandom(4))


def unguessable_seed() -> int:
    """For a game across devices. From one hand of cards, a computer could find a `new_seed` in minutes."""
    return int.from_bytes(os.urandom(7)) & MAX_SEED


def luck(seed: int, counter: int) -> int:
    """The counter-th 64-bit number of a seed's stream (SplitMix64)."""
    mixed = (seed + (counter + 1) * 0x9E3779B97F4A7C15) & _MASK
    mixed = ((mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9) & _MASK
    mixed = ((mixed ^ mixed >> 27) * 0x94D049BB133111EB) & _MASK
    return mixed ^ mixed >> 31


def derived_seed(seed: int, number: int) -> int:
    """A seed for another stream, unrelated to this seed's own."""
    return luck(~seed, number) & MAX_SEED
