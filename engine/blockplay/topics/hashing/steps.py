"""SHA-256 in slow motion: all that happens to each block of a message."""

from collections.abc import Iterator
from functools import cached_property

from blockplay.chain.sha256 import INITIAL_STATE, State, compress, pad, rounds, schedule, split_blocks

LETTERS = "abcdefgh"
"""The standard's names for the working variables."""


class BlockSteps:
    """All that happens to one block. The rounds are worked out again only for a block that is looked into."""

    def __init__(self, before: State, block: bytes) -> None:
        self.before = before
        self.block = block
        self.after = compress(before, block)

    @cached_property
    def words(self) -> list[int]:
        return schedule(self.block)

    @cached_property
    def states(self) -> list[State]:
        """The working variables after 0, 1, … 64 rounds."""
        return [self.before, *rounds(self.before, self.words)]


def steps(data: bytes) -> Iterator[BlockSteps]:
    """Hash some bytes one padded block at a time. The digest of the last block's `after` is the hash."""
    state = INITIAL_STATE
    for block in split_blocks(pad(data)):
        step = BlockSteps(state, block)
        yield step
        state = step.after


def schedule_sources(t: int) -> tuple[int, ...]:
    """The four earlier words that word t is made from."""
    return t - 16, t - 15, t - 7, t - 2


def mixes(step: BlockSteps, t: int) -> tuple[int, int]:
    """The two sums of round t, which the standard calls T1 and T2."""
    before, after = (dict(zip(LETTERS, state, strict=True)) for state in step.states[t : t + 2])
    t1 = (after["e"] - before["d"]) % 2**32
    t2 = (after["a"] - t1) % 2**32
    return t1, t2


def ripple(step: BlockSteps) -> list[int]:
    """How many bits of a to h would differ after 0, 1, … 64 rounds, were the block's first bit flipped."""
    twin = BlockSteps(step.before, bytes([step.block[0] ^ 0x80]) + step.block[1:])
    return [
        sum((ours ^ theirs).bit_count() for ours, theirs in zip(state, twin_state, strict=True))
        for state, twin_state in zip(step.states, twin.states, strict=True)
    ]
