"""The cases of steps 1 to 7. The answers come from the kit's own headers, or from how a chain was spoilt.

Not translated: verdicts, which the learner's function returns.
"""

from collections.abc import Iterator
from dataclasses import asdict, replace
from random import Random

from blockplay.base.language import N_
from blockplay.chain.headers import Header
from blockplay.chain.targets import EASIEST_BITS, TWO_WEEKS, bits_of, next_bits, target_of
from blockplay.course.marking.exercises import Case
from blockplay.topics.checker_project.making import (
    BITCOIN,
    BLOCK_0,
    BLOCK_1,
    BLOCK_100_000,
    PRACTICE_LIMIT,
    Practice,
    any_header,
    mined,
    not_mined,
    practice_bits,
)


def parsings(chance: Random) -> Iterator[Case]:
    for header, about, hint in [
        (
            BLOCK_0,
            N_("block 0"),
            N_("Numbers are little-endian. Reverse a hash's bytes, and not its hex digits."),
        ),
        (BLOCK_100_000, N_("block 100,000"), N_("The previous hash is reversed too.")),
        *((any_header(chance), "", N_("All four numbers are unsigned.")) for _ in range(3)),
    ]:
        yield Case((bytes(header),), asdict(header), hint, about)


def hashes(chance: Random) -> Iterator[Case]:
    yield Case(
        (bytes(BLOCK_0),), BLOCK_0.hash, N_("Hash the first hash's 32 bytes, then reverse."), N_("block 0")
    )
    for header in [BLOCK_100_000, *(any_header(chance) for _ in range(3))]:
        yield Case((bytes(header),), header.hash)


def targets(chance: Random) -> Iterator[Case]:
    digits = chance.randrange(0x10000, 0x800000)
    for bits, hint in [
        (0x05123456, N_("The length counts the three bytes that are given.")),
        (EASIEST_BITS, N_("A float is not exact enough. Use shifts.")),
        (chance.randint(4, 32) << 24 | digits, ""),
        (3 << 24 | digits, N_("With a length of 3, the three bytes are the whole target.")),
        *(
            (length << 24 | digits, N_("With a length below 3, the last bytes are dropped."))
            for length in (2, 1, 0)
        ),
        (chance.randint(4, 32) << 24 | 0x800000 | digits, N_("The sign bit is set, so give 0.")),
        (33 << 24 | digits, N_("This does not fit in 256 bits, so give 0.")),
        (33 << 24 | digits >> 8, N_("The length is 33, but the first byte is zero, so this fits.")),
        (0x21010000, N_("2**256 itself does not fit in 256 bits.")),
    ]:
        yield Case((bits,), target_of(bits), hint)


def packings(chance: Random) -> Iterator[Case]:
    shift = 8 * chance.randint(2, 28)
    sign = N_("The first byte is 0x80 or more, which would be read as a sign. Put a zero byte before it.")
    for target, hint in [
        (0x1234560000, N_("The length is in bytes, and goes in the top byte.")),
        (chance.randrange(0x10000, 0x800000) << shift, ""),
        ((chance.randrange(0x10000, 0x7FFFFF) + 1 << shift) - 1, N_("Drop the other bytes. Never round up.")),
        (target_of(EASIEST_BITS), sign),
        (0x80 << shift, sign),
        (0x7FFFFF << shift, N_("A first byte of 0x7f needs no zero before it.")),
        (chance.randint(1, 0x7F), N_("A short target is filled out with zeros on the right.")),
        (chance.randint(0x80, 0xFF), sign),
        (chance.randrange(2**255, 2**256), sign),
    ]:
        yield Case((target,), bits_of(target), hint)


def works(chance: Random) -> Iterator[Case]:
    def case(about: str, header: Header, limit: int, work: int, hint: str) -> Case:
        return Case((bytes(header), limit), work, hint, about)

    def practice(bits: int) -> Header:
        return replace(any_header(chance), bits=bits)

    real, easy = BLOCK_100_000, mined(practice(0x20000000 | chance.randrange(0x100000, 0x300000)))
    yield case(
        N_("block 0"),
        BLOCK_0,
        EASIEST_BITS,
        BLOCK_0.work,
        N_("Use the target, and not the hash. It may be the limit."),
    )
    yield case(
        N_("block 100,000"),
        real,
        EASIEST_BITS,
        real.work,
        N_("Use the header's own target, and not the limit."),
    )
    changed = not_mined(replace(real, time=real.time + chance.randint(1, 999)))
    yield case(N_("a changed time"), changed, EASIEST_BITS, 0, N_("Its hash is above its target."))
    yield case(N_("a practice header"), easy, PRACTICE_LIMIT, easy.work, N_("Use the limit that is given."))
    yield case(
        N_("too easy"), easy, EASIEST_BITS, 0, N_("It meets its own target, but that is above the limit.")
    )
    yield case(
        N_("a miss"), not_mined(easy), PRACTICE_LIMIT, 0, N_("Compare the hash with the header's own target.")
    )
    yield case(N_("an eighth"), mined(practice(0x20200000)), PRACTICE_LIMIT, 7, N_("Divide by target + 1."))
    yield case(
        N_("a sign bit"), practice(0x20FFFFFF), PRACTICE_LIMIT, 0, N_("These bits stand for no target.")
    )


def retargets(chance: Random) -> Iterator[Case]:
    bits, first = (
        chance.randint(0x17, 0x1B) << 24 | chance.randrange(0x10000, 0x800000),
        chance.randrange(10**9, 2**31),
    )
    for old, span, hint in [
        (bits, TWO_WEEKS, N_("Exactly two weeks change nothing.")),
        (bits, TWO_WEEKS // 2, N_("Quick blocks make the target smaller.")),
        *(
            (bits, chance.randrange(TWO_WEEKS // 4, TWO_WEEKS * 4), N_("Multiply, then divide."))
            for _ in range(3)
        ),
        (bits, chance.randrange(TWO_WEEKS // 5), N_("The span counts as at least a quarter of two weeks.")),
        (bits, TWO_WEEKS * chance.randint(5, 9), N_("The span counts as at most four times two weeks.")),
        (bits, -TWO_WEEKS, N_("Times can run backwards. Such a span counts as the shortest.")),
        (0x1C7FFFFF, TWO_WEEKS * 3, N_("The target never passes the limit.")),
    ]:
        yield Case((old, first, first + span, EASIEST_BITS), next_bits(old, first, first + span), hint)
    easy = 0x20000000 | chance.randrange(0x100000, 0x300000), first, first + 2 * TWO_WEEKS
    yield Case((*easy, PRACTICE_LIMIT), practice_bits(*easy), N_("Use the limit that is given."))


def chains(chance: Random) -> Iterator[Case]:
    real = [bytes(BLOCK_0), bytes(BLOCK_1)], (0, BLOCK_0.hash), BITCOIN
    yield Case(real, ("ok", 1), N_("Give the verdict and the last header's height."), N_("blocks 0 and 1"))
    net = Practice(chance)
    period = net.period
    chain = net.grown([net.start], 2 * period + 1, pace=chance.uniform(0.5, 0.7))

    def case(about: str, headers: list[Header], verdict: str, place: int, hint: str) -> Case:
        arguments = list(map(bytes, headers)), net.checkpoint, net.network
        return Case(arguments, (verdict, net.height + place), hint, about)

    def with_one(place: int, header: Header) -> list[Header]:
        return [*chain[:place], header, *chain[place + 1 :]]

    def with_bits(place: int, bits: int) -> list[Header]:
        return with_one(place, mined(replace(chain[place], bits=bits)))

    yield case(N_("only the checkpoint"), chain[:1], "ok", 0, N_("Heights count on from the checkpoint's."))
    span = N_("A period's first header is at height - period, and its last at height - 1.")
    yield case(N_("two retargets"), chain, "ok", len(chain) - 1, span)
    late = list(map(bytes, chain[1:period])), (net.height + 1, chain[1].hash), net.network
    yield Case(late, ("ok", net.height + period - 1), N_("A checkpoint may be anywhere in a period."))
    ending = list(map(bytes, chain[:period])), (net.height + 1, chain[1].hash), net.network
    yield Case(
        ending, ("bad checkpoint", net.height + 1), N_("The first header must have the checkpoint's hash.")
    )
    place, last = chance.randint(1, period - 1), len(chain) - 1
    gap = [*chain[:place], *chain[place + 1 :]]
    yield case(
        N_("a gap"), gap, "bad link", place, N_("Give the height at which the first bad header stands.")
    )
    changed = with_one(place, mined(replace(chain[place], version=2)))
    yield case(
        N_("changed, and mined again"), changed, "bad link", place + 1, N_("The next header's link breaks.")
    )
    inside = N_("Inside a period the bits stay the same, even if the miner picks harder ones.")
    yield case(N_("new bits too soon"), with_bits(place, 0x203FFFFF), "bad bits", place, inside)
    yield case(
        N_("no retarget"),
        with_bits(period, PRACTICE_LIMIT),
        "bad bits",
        period,
        N_("A new period needs new bits."),
    )
    near = with_bits(2 * period, chain[2 * period].bits - 1)
    yield case(
        N_("nearly the right bits"), near, "bad bits", 2 * period, N_("The bits must be exactly those due.")
    )
    both = with_one(place, not_mined(replace(chain[place], bits=EASIEST_BITS)))
    yield case(N_("wrong bits, and not mined"), both, "bad bits", place, N_("Keep to the table's order."))
    for at in (place, last):
        yield case(
            N_("not mined"),
            with_one(at, not_mined(chain[at])),
            "bad work",
            at,
            N_("Check each header's work."),
        )
