"""SHA-256, written to be read beside its standard, FIPS 180-4. Section numbers are the standard's.

A word is a whole number of 32 bits, and words are added modulo 2**32.
"""

import struct
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from blockplay.chain.messages import as_bytes

BLOCK_BYTES = 64
HASH_BITS = 256
ROUNDS = 64
WORD_BITS = 32
WORD_MASK = 0xFFFFFFFF

State = tuple[int, ...]
"""Eight words: the working variables a to h, or the hash so far."""


def _root_bits(number: int, degree: int) -> int:
    """The first 32 bits after the point in a number's square or cube root, found bit by bit."""
    scaled, root = number << (WORD_BITS * degree), 0
    for place in reversed(range(scaled.bit_length() // degree + 1)):
        if (root | 1 << place) ** degree <= scaled:
            root |= 1 << place
    return root & WORD_MASK


PRIMES = tuple(n for n in range(2, 312) if all(n % divisor for divisor in range(2, n)))
ROUND_CONSTANTS = tuple(_root_bits(prime, 3) for prime in PRIMES)  # K, 4.2.2
INITIAL_STATE: State = tuple(_root_bits(prime, 2) for prime in PRIMES[:8])  # H(0), 5.3.3


def rotr(x: int, n: int) -> int:
    """Rotate right: the bits that drop off the right end come back on the left (3.2)."""
    return (x >> n | x << (32 - n)) & WORD_MASK


def ch(x: int, y: int, z: int) -> int:
    """Choose: y's bit where x has a 1, and z's bit where x has a 0 (4.1.2)."""
    return (x & y) ^ (~x & z)


def maj(x: int, y: int, z: int) -> int:
    """Majority: in each place, the bit that at least two of the three have (4.1.2)."""
    return (x & y) ^ (x & z) ^ (y & z)


def pad(message: bytes) -> bytes:
    """Fill out whole blocks with a 1 bit, then zeros, then the message's length in bits (5.1.1)."""
    zeros = -(len(message) + 1 + 8) % BLOCK_BYTES
    return message + b"\x80" + bytes(zeros) + (8 * len(message)).to_bytes(8, "big")


class Pieces(NamedTuple):
    """The four small functions that the rest is built on. A learner can bring their own."""

    rotr: Callable[[int, int], int] = rotr
    ch: Callable[[int, int, int], int] = ch
    maj: Callable[[int, int, int], int] = maj
    pad: Callable[[bytes], bytes] = pad


STANDARD = Pieces()


def split_blocks(padded: bytes) -> list[bytes]:
    """Cut a padded message into blocks of 64 bytes (5.2.1)."""
    return [padded[start : start + BLOCK_BYTES] for start in range(0, len(padded), BLOCK_BYTES)]


def schedule(block: bytes, pieces: Pieces = STANDARD) -> list[int]:
    """Stretch a block's 16 words to 64, one for each round (6.2.2, step 1)."""
    rotr = pieces.rotr
    w = list(struct.unpack(">16I", block))
    for t in range(16, ROUNDS):
        x, y = w[t - 15], w[t - 2]
        sigma0 = rotr(x, 7) ^ rotr(x, 18) ^ x >> 3
        sigma1 = rotr(y, 17) ^ rotr(y, 19) ^ y >> 10
        w.append((sigma1 + w[t - 7] + sigma0 + w[t - 16]) & WORD_MASK)
    return w


def rounds(state: State, words: Sequence[int], pieces: Pieces = STANDARD) -> Iterator[State]:
    """Stir in one word a round, and hand out the working variables after each (6.2.2, steps 2 and 3)."""
    rotr, ch, maj, _ = pieces
    a, b, c, d, e, f, g, h = state
    for k, w in zip(ROUND_CONSTANTS, words, strict=True):
        big_sigma0 = rotr(a, 2) ^ rotr(a, 13) ^ rotr(a, 22)
        big_sigma1 = rotr(e, 6) ^ rotr(e, 11) ^ rotr(e, 25)
        t1 = h + big_sigma1 + ch(e, f, g) + k + w
        t2 = big_sigma0 + maj(a, b, c)
        a, b, c, d, e, f, g, h = (t1 + t2) & WORD_MASK, a, b, c, (d + t1) & WORD_MASK, e, f, g
        yield a, b, c, d, e, f, g, h


def compress(state: State, block: bytes, pieces: Pieces = STANDARD) -> State:
    """The hash so far, after one more block: what the rounds end with, plus what they began with (step 4)."""
    *_, stirred = rounds(state, schedule(block, pieces), pieces)
    return tuple((old + new) & WORD_MASK for old, new in zip(state, stirred, strict=True))


def digest(state: State) -> bytes:
    """Eight words, side by side, as the 32 bytes of a hash."""
    return struct.pack(">8I", *state)


def sha256(data: bytes) -> bytes:
    """The 32-byte hash of some bytes. For a text, hash `text.encode()`."""
    return sha256_with(STANDARD, data)


def sha256_with(pieces: Pieces, data: bytes) -> bytes:
    """SHA-256, built on these pieces (6.2)."""
    state = INITIAL_STATE
    for block in split_blocks(pieces.pad(as_bytes(data))):
        state = compress(state, block, pieces)
    return digest(state)
