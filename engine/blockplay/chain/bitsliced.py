"""SHA-256 of thousands of messages at once. Read sha256.py first: this is the same sum, turned sideways.

Python is slow to start an operation, but quick on long numbers. So we give each message a *lane*, and keep
a word as 32 long numbers, its *planes*. Plane 0 holds every message's lowest bit, plane 1 the next:

                 lane 3   lane 2   lane 1   lane 0
    word              3        2        1        0
    plane 1           1        1        0        0    = 0b1100
    plane 0           1        0        1        0    = 0b1010

Now one `^` serves every message. A rotation only renumbers the planes, and an addition is done as at school,
one column after another with a carry. A word that is the same in every lane stays a plain int.
"""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from blockplay.chain.sha256 import ROUND_CONSTANTS, WORD_BITS, WORD_MASK, ch, maj, rotr

Planes: TypeAlias = list[int]
Word: TypeAlias = int | Planes


class Lanes:
    """The operations of SHA-256, on a given number of messages side by side."""

    def __init__(self, count: int) -> None:
        self.ones = (1 << count) - 1

    def planes(self, word: Word) -> Planes:
        if isinstance(word, list):
            return word
        return [self.ones if word >> place & 1 else 0 for place in range(WORD_BITS)]

    def compress(self, state: Sequence[Word], block: Sequence[Word]) -> Iterator[Word]:
        """The hash so far, after one more block of 16 words. A search asks for its first word alone."""
        a, b, c, d, e, f, g, h = state
        w = list(block)  # Only the next 16 words of the schedule are kept, so that they stay in the cache.
        for t, k in enumerate(ROUND_CONSTANTS):
            if t >= 16:
                w.append(self.add(w.pop(0), _sigma(w[0], 7, 18, 3), w[8], _sigma(w[13], 17, 19, 10)))
            t1 = self.add(h, _big_sigma(e, 6, 11, 25), self.ch(e, f, g), k, w[min(t, 15)])
            new_a = self.add(t1, _big_sigma(a, 2, 13, 22), self.maj(a, b, c))
            a, b, c, d, e, f, g, h = new_a, a, b, c, self.add(d, t1), e, f, g
        return map(self.add, state, (a, b, c, d, e, f, g, h))

    def ch(self, e: Word, f: Word, g: Word) -> Word:
        if isinstance(e, int) and isinstance(f, int) and isinstance(g, int):
            return ch(e, f, g)
        return [z ^ x & (y ^ z) for x, y, z in zip(*map(self.planes, (e, f, g)), strict=True)]

    def maj(self, a: Word, b: Word, c: Word) -> Word:
        if isinstance(a, int) and isinstance(b, int) and isinstance(c, int):
            return maj(a, b, c)
        return [x & y | z & (x | y) for x, y, z in zip(*map(self.planes, (a, b, c)), strict=True)]

    def add(self, *words: Word) -> Word:
        """The sum. Plain ints are folded into one first, which costs half as much to add as planes do."""
        constant: int = sum(word for word in words if isinstance(word, int)) & WORD_MASK
        varying = [word for word in words if isinstance(word, list)]
        if not varying:
            return constant
        total = varying.pop()
        while len(varying) > 1:
            total = _add_three(total, varying.pop(), varying.pop())
        if varying:
            total = _add_two(total, varying.pop())
        return self._add_constant(total, constant) if constant else total

    def _add_constant(self, word: Planes, constant: int) -> Planes:
        total, carry = [], 0
        for place, x in enumerate(word):
            if constant >> place & 1:
                total.append(x ^ carry ^ self.ones)
                carry |= x
            else:
                total.append(x ^ carry)
                carry &= x
        return total


def _add_two(one: Planes, other: Planes) -> Planes:
    """No carry enters the first column, and none leaves the last."""
    total, carry = [one[0] ^ other[0]], one[0] & other[0]
    for x, y in zip(one[1:-1], other[1:-1], strict=True):
        differ = x ^ y
        carry, column = x & y | differ & carry, differ ^ carry
        total.append(column)
    return [*total, one[-1] ^ other[-1] ^ carry]


def _add_three(one: Planes, two: Planes, three: Planes) -> Planes:
    """Nine operations a column, where adding twice would take ten.

    A column has two carries. We keep the first, and whether the two differ: that is their sum's low bit.
    """
    total, carry, differ = [], 0, 0
    for x, y, z in zip(one[:-1], two[:-1], three[:-1], strict=True):
        # Add x to the old carries. Their majority is the opposite of their sum, unless all three agree.
        partial, disagree = x ^ differ, differ | (x ^ carry)
        carry = partial ^ disagree
        # Add y and z. The second carry equals `partial`, unless both of them outvote it.
        y_against = y ^ partial
        differ = disagree ^ (y_against & (z ^ partial))
        total.append(y_against ^ z)
    return [*total, one[-1] ^ two[-1] ^ three[-1] ^ differ]


def _big_sigma(x: Word, p: int, q: int, r: int) -> Word:
    if isinstance(x, int):
        return rotr(x, p) ^ rotr(x, q) ^ rotr(x, r)
    return [i ^ j ^ k for i, j, k in zip(x[p:] + x[:p], x[q:] + x[:q], x[r:] + x[:r], strict=True)]


def _sigma(x: Word, p: int, q: int, shift: int) -> Word:
    if isinstance(x, int):
        return rotr(x, p) ^ rotr(x, q) ^ x >> shift
    rotated = [i ^ j for i, j in zip(x[p:] + x[:p], x[q:] + x[:q], strict=True)]
    return [i ^ j for i, j in zip(rotated, x[shift:], strict=False)] + rotated[-shift:]
