"""Each step's cases. The answers are read off the kit's own SHA-256, or are known by construction."""

import struct
from collections.abc import Iterator, Sequence
from decimal import Decimal, localcontext
from functools import reduce
from random import Random

from blockplay.base.language import N_, _
from blockplay.chain.sha256 import (
    INITIAL_STATE,
    PRIMES,
    ROUND_CONSTANTS,
    ROUNDS,
    WORD_BITS,
    WORD_MASK,
    State,
    compress,
    digest,
    pad,
    rotr,
    rounds,
    schedule,
    sha256,
    split_blocks,
)
from blockplay.course.marking.exercises import Case

_TOP_BIT = 1 << 31
_NO_STATE = (0,) * 8
_KEEP_32_BITS = N_("Every sum is modulo 2**32: cut it down with & 0xFFFFFFFF.")


def rotations(chance: Random) -> Iterator[Case]:
    yield Case((1, 1), _TOP_BIT, N_("The bit that drops off the right comes back at the far left."))
    yield Case((8, 1), 4, N_("Python's numbers grow past 32 bits. Cut the result down with & 0xFFFFFFFF."))
    for n in [0, 31, *chance.sample(range(1, 31), 8)]:
        x = chance.getrandbits(WORD_BITS)
        yield Case((x, n), rotr(x, n))


def big_sigmas(chance: Random) -> Iterator[Case]:
    def case(which: int, x: int, hint: str = "") -> Case:
        # With nothing else in the state, a round leaves Σ0(a) in a, and Σ1(e) in e.
        state = tuple(x if place == 4 * which else 0 for place in range(8))
        return Case((which, x), _round(state, 0, 0)[4 * which], hint)

    yield case(0, 1, N_("Σ0 rotates by 2, 13 and 22. None of the three is a shift."))
    yield case(1, 1, N_("Σ1 rotates by 6, 11 and 25. None of the three is a shift."))
    yield case(0, WORD_MASK, N_("Join the three with ^, and not with +."))
    for which in [0, 1] * 4:
        yield case(which, chance.getrandbits(WORD_BITS), N_("Join the three with ^, and not with |."))


def small_sigmas(chance: Random) -> Iterator[Case]:
    def case(which: int, x: int, hint: str = "") -> Case:
        # With nothing else in the block, W[16] is σ0(W[1]), or σ1(W[14]).
        words = [x if place == (1, 14)[which] else 0 for place in range(16)]
        return Case((which, x), schedule(_packed(words))[16], hint)

    yield case(0, _TOP_BIT, N_("The numbers of σ0 are 7, 18 and 3."))
    yield case(1, _TOP_BIT, N_("The numbers of σ1 are 17, 19 and 10."))
    for which in (0, 1):
        yield case(which, 1, N_("The third part is a shift, and not a rotation: its low bits are lost."))
    for which in [0, 1] * 4:
        yield case(which, chance.getrandbits(WORD_BITS), N_("Join the three with ^."))


def roots(chance: Random) -> Iterator[Case]:
    yield Case((27, 3), 3, N_("The root of an exact power is not rounded down any further."))
    yield Case((26, 3), 2, N_("Round down, and not to the nearest."))
    for number in (0, 1):
        yield Case((number, chance.randint(2, 5)), number, N_("0 and 1 are their own roots."))
    number = chance.randint(2, 999)
    yield Case((number, 1), number, N_("With a degree of 1, the root is the number itself."))
    for degree in (2, 3, 3, chance.randint(4, 7)):
        root = chance.getrandbits(chance.randint(70, 120)) | 1 << 69
        inexact = _("A float holds only 53 bits. Use whole numbers from start to end.")
        yield Case((root**degree, degree), root, inexact)
        yield Case(
            (root**degree - 1, degree),
            root - 1,
            " ".join([_("This is one less than an exact power."), inexact]),
        )


def constants(chance: Random) -> Iterator[Case]:
    yield Case(
        (1, 2, 4), [6], N_("The first prime is 2. Its root is 1.0110… in binary. Drop the whole part.")
    )
    yield Case(
        (8, 2, 32), list(INITIAL_STATE), N_("The primes begin 2, 3, 5, 7, 11. Neither 4 nor 9 is one.")
    )
    yield Case(
        (64, 3, 32), list(ROUND_CONSTANTS), N_("Shift the prime left by degree * bits. The 64th is 311.")
    )
    yield Case((0, 2, 32), [], N_("No primes give an empty list."))
    primes = [*PRIMES, *(n for n in range(312, 410) if all(n % prime for prime in PRIMES))]
    for count, bits, hint in [
        (
            chance.randint(2, 6),
            chance.randint(64, 96),
            N_("A float is too short for this. Use integer_root."),
        ),
        (chance.randint(65, 80), chance.randint(8, 16), N_("Find as many primes as are asked for.")),
    ]:
        degree = chance.randint(2, 5)
        with localcontext(prec=60):
            words = [int(prime ** (1 / Decimal(degree)) % 1 * 2**bits) for prime in primes[:count]]
        yield Case((count, degree, bits), words, hint)


def paddings(chance: Random) -> Iterator[Case]:
    blocks = 64 * chance.randint(1, 40)
    for length, hint in [
        (0, N_('Even an empty message gets b"\\x80", then zeros, and fills one block.')),
        (3, N_("The last 8 bytes hold the length in bits, with the most significant byte first.")),
        (55, N_("55 + 1 + 8 is 64 already, so no zero bytes come between the mark and the length.")),
        (56, N_("After 56 bytes the mark and the length do not fit. Fill up a second block.")),
        (blocks, N_("A message that fills its last block is still padded, with a whole block.")),
        *((blocks + more, N_("Use the fewest zeros that fill a block.")) for more in (55, 56, 63)),
        *((chance.randrange(5000), "") for _each in range(4)),
    ]:
        yield Case((length,), pad(bytes(length))[length:], hint)
    length = 64 * chance.randrange(2**40, 2**50) + 55
    yield Case((length,), b"\x80" + struct.pack(">Q", 8 * length), N_("The length takes all 8 bytes."))


def parsings(chance: Random) -> Iterator[Case]:
    for blocks, hint in [
        (
            [list(range(1, 17))],
            N_("Give a list of blocks, even for one. A word's first byte is its highest."),
        ),
        ([[_TOP_BIT, WORD_MASK, *_words(chance, 14)]], N_("A word is never negative.")),
        ([_words(chance, 16) for _each in range(2)], N_("Each block takes the next 64 bytes.")),
        ([_words(chance, 16) for _each in range(3)], ""),
        ([], N_("No bytes make no blocks.")),
    ]:
        yield Case((b"".join(map(_packed, blocks)),), blocks, hint)


def schedules(chance: Random) -> Iterator[Case]:
    def case(words: list[int], hint: str = "") -> Case:
        return Case((words,), schedule(_packed(words)), hint)

    yield case([0] * 16, N_("Give 64 words: the block's own 16, and 48 more."))
    for place, part in {0: "W[t-16]", 1: "σ0(W[t-15])", 9: "W[t-7]", 14: "σ1(W[t-2])"}.items():
        hint = _("Here W[16] is just {part}. If that is right, look at the other three parts.", part=part)
        yield case([int(each == place) for each in range(16)], f"{hint} {_(_KEEP_32_BITS)}")
    for _each in range(4):
        yield case(_words(chance, 16))


def single_rounds(chance: Random) -> Iterator[Case]:
    def case(state: State, k: int, w: int, hint: str = "") -> Case:
        return Case((state, k, w), _round(state, k, w), hint)

    yield case(_NO_STATE, 1, 2, N_("T1 holds both k and w, and goes into both the new a and the new e."))
    yield case((0, 0, 0, 4, 0, 0, 0, 1), 0, 0, N_("The old h goes into T1, and the old d into the new e."))
    yield case(
        (0, 0, 0, 0, 0, 5, 3, 0), 0, 0, N_("Where e has a 0, Ch takes g's bit. Use the old e, f and g.")
    )
    yield case((0, 6, 3, 0, 0, 0, 0, 0), 0, 0, N_("Maj has a 1 where two of the old a, b and c have one."))
    yield case((1, 0, 0, 0, 0, 0, 0, 0), 0, 0, N_("Σ0 takes the old a, which then moves to b."))
    yield case((0, 0, 0, 0, 1, 0, 0, 0), 0, 0, N_("Σ1 takes the old e, which then moves to f."))
    yield case(_NO_STATE, WORD_MASK, 2, _KEEP_32_BITS)
    for _each in range(8):
        k, w = _words(chance, 2)
        yield case(tuple(_words(chance, 8)), k, w, N_("Check each of the terms of Ch and of Maj."))


def compressions(chance: Random) -> Iterator[Case]:
    def case(state: State, words: list[int], hint: str = "") -> Case:
        return Case((state, words), compress(state, _packed(words)), hint)

    yield case(_NO_STATE, [0] * 16, N_("Start from the state that is given. Round t takes K[t] and W[t]."))
    last_step = _("After the rounds, add the state that you began with, word by word.")
    for _each in range(4):
        yield case(tuple(_words(chance, 8)), _words(chance, 16), f"{last_step} {_(_KEEP_32_BITS)}")


def hashes(chance: Random) -> Iterator[Case]:
    def case(message: bytes, hint: str = "", start: State = INITIAL_STATE) -> Case:
        return Case((message, start), digest(reduce(compress, split_blocks(pad(message)), start)), hint)

    yield case(b"abc", N_("Give 32 bytes, and not hex: each word as 4 bytes, the highest first."))
    yield case(b"", N_("An empty message is padded and compressed like any other."))
    yield case(chance.randbytes(55))
    for length in (56, 64, chance.randint(120, 250)):
        yield case(chance.randbytes(length), N_("Each block starts from the state that the one before left."))
    for length in (chance.randrange(56), chance.randint(56, 119)):
        yield case(
            chance.randbytes(length), N_("Begin from start, and not from H0."), tuple(_words(chance, 8))
        )


def extensions(chance: Random) -> Iterator[Case]:
    for length, more, hint in [
        (
            chance.randint(1, 54),
            5,
            N_("The last padding counts all: the hidden message, its padding, the suffix."),
        ),
        (chance.randint(1, 54), 0, N_("With no suffix, the longer message still gets a padding of its own.")),
        (chance.randint(56, 63), 9, N_("Here the hidden message and its padding fill two blocks.")),
        (64 * chance.randint(1, 3), 20, N_("A hidden message of whole blocks was padded too.")),
        (chance.randint(65, 200), chance.randint(56, 150), N_("A suffix may need more than one block.")),
    ]:
        hidden, suffix = chance.randbytes(length), chance.randbytes(more)
        longer = pad(hidden) + suffix
        yield Case((sha256(hidden), length, suffix), (longer[length:], sha256(longer)), hint)


def _round(state: State, k: int, w: int) -> State:
    """A round uses k and w only as a sum, so the kit's first round can stand for any."""
    return next(rounds(state, [(k + w - ROUND_CONSTANTS[0]) & WORD_MASK] * ROUNDS))


def _words(chance: Random, count: int) -> list[int]:
    return [chance.getrandbits(WORD_BITS) for _each in range(count)]


def _packed(words: Sequence[int]) -> bytes:
    return struct.pack(">16I", *words)
