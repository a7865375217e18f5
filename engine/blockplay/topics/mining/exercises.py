"""Write a miner, and measure how its waits spread."""

from random import Random

from blockplay.base.language import (
    N_,
)
from blockplay.chain.mining import Search, find_nonce
from blockplay.course.marking.exercises import Case, Exercise, by_chance
from blockplay.topics.mining.waiting import seen_share


def _hash_starting(*first_bytes: int) -> bytes:
    return bytes(first_bytes).ljust(32, b"\xff")


def _hashes() -> list[Case]:
    return [
        Case((_hash_starting(0x00), 8), expected=True),
        Case(
            (_hash_starting(0x01), 8), expected=False, hint=N_("The byte 01 is 00000001: only seven zeros.")
        ),
        Case(
            (_hash_starting(0x00, 0x00), 8),
            expected=True,
            hint=N_("More zeros than were asked for are fine."),
        ),
        Case(
            (_hash_starting(0x1F), 3),
            expected=True,
            hint=N_("Count bits, and not hex digits: 1f is 00011111."),
        ),
        Case(
            (_hash_starting(0x1F), 4), expected=False, hint=N_("The byte 1f is 00011111: only three zeros.")
        ),
        Case(
            (_hash_starting(0x00, 0x7F), 10),
            expected=False,
            hint=N_("The zeros can run on into the second byte."),
        ),
        Case(
            (b"\x01" + bytes(31), 8),
            expected=False,
            hint=N_("This hash is exactly 2**248, which has only seven zero bits."),
        ),
        Case((_hash_starting(), 0), expected=True, hint=N_("Every hash starts with at least no zeros.")),
    ]


# Not translated: the texts that are hashed.
def _blocks() -> list[Case]:
    def case(text: str, zero_bits: int, hint: str) -> Case:
        return Case((text, zero_bits), find_nonce(text, zero_bits), hint=hint)

    return [
        case("Ada pays Ben|", 4, hint=N_('Hash f"{text}{nonce:010d}": the nonce always has ten digits.')),
        case("Ben pays Cleo|", 7, hint=N_("zero_bits counts bits, and not hex digits.")),
        case(
            "Zoë pays Ada|", 6, hint=N_("Turn the text into bytes with .encode(), which copes with accents.")
        ),
        case("anything", 0, hint=N_("The first nonce to try is 0.")),
        case("Cleo pays Ada|", 1, hint=N_("Try every nonce in turn: 0, 1, 2 and so on.")),
    ]


def _waits() -> list[Case]:
    return [
        Case(
            ([1, 10, 19, 10],), 0.5, hint=N_("The average is 10, and two of the four waits are from 9 to 11.")
        ),
        Case(([100, 100, 100],), 1.0, hint=N_("Work out the average from the list. It is not always 10.")),
        Case(([1, 1, 1, 37],), 0.0, hint=N_("Use the mean, and not the middle value.")),
        Case(
            ([20, 92, 108, 115, 165],),
            0.4,
            hint=N_("Near means within a tenth of the average, on either side."),
        ),
        # None is at exactly 1.1, where a right abs(wait / average - 1) <= 0.1 is undone by rounding.
        Case(
            ([89, 90, 100.5, 109.5, 111],), 0.6, hint=N_("A wait of exactly 0.9 times the average is near.")
        ),
        Case(([0.5, 1.5, 1.5, 2.5],), 0.5, hint=N_("The average need not be whole: use /, not //.")),
    ]


def _any_hash(chance: Random) -> Case:
    zeros = chance.randint(1, 40)
    number, asked = (1 << 255 | chance.getrandbits(255)) >> zeros, zeros + chance.randint(-1, 2)
    return Case((number.to_bytes(32), asked), asked <= zeros)


def _any_waits(chance: Random) -> Case:
    waits = [chance.uniform(5, 15) for _ in range(chance.randint(5, 15))]
    average = sum(waits) / len(waits)
    return Case((waits,), seen_share(waits, 0.9 * average, 1.1 * average))


STARTS_WITH_ZEROS = Exercise(
    "starts_with_zeros",
    cases=_hashes,
    unseen=lambda chance: [_any_hash(chance) for _ in range(30)],
    hint=N_('int.from_bytes(digest, "big") reads the hash as one number of 256 bits.'),
)
MINE = Exercise(
    "mine",
    cases=_blocks,
    # Not translated: it is hashed.
    unseen=by_chance(find_nonce, lambda chance: (f"Ada pays Ben {chance.getrandbits(32)}|", 4), count=6),
    hint=N_("Count up from 0, and return the first nonce whose hash starts with enough zeros."),
    ready_made=(find_nonce, Search.step),
)
SHARE_NEAR_AVERAGE = Exercise(
    "share_near_average",
    cases=_waits,
    unseen=lambda chance: [_any_waits(chance) for _ in range(20)],
    hint=N_("Count the waits from 0.9 to 1.1 times the average, and divide by how many waits there are."),
    ready_made=(seen_share,),
)
