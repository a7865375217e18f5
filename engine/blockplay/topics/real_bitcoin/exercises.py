"""Write the check of a real header's target, and judge an attacker's race."""

from dataclasses import replace
from random import Random

from blockplay.base.language import N_
from blockplay.chain.headers import Header
from blockplay.chain.targets import bits_of, target_of
from blockplay.course.marking.exercises import Case, Exercise, by_chance
from blockplay.topics.real_bitcoin.forks import practice_block
from blockplay.topics.real_bitcoin.landmarks import LANDMARKS


def _targets() -> list[Case]:
    real_bits = (LANDMARKS[height].header.bits for height in (0, 100_000, 840_000))
    return [
        Case(
            (0x03123456,), 0x123456, hint=N_("With a length of 3, the target is just the last three bytes.")
        ),
        Case((0x04123456,), 0x12345600, hint=N_("Each step of length is a whole byte: a factor of 256.")),
        *(Case((bits,), target_of(bits)) for bits in real_bits),
    ]


def _headers() -> list[Case]:
    def case(header: Header, *, about: str, hint: str) -> Case:
        return Case((bytes(header),), header.meets_target, hint=hint, about=about)

    first, late = LANDMARKS[0].header, LANDMARKS[840_000].header
    easy = practice_block(first.hash, "easy", 4)
    return [
        case(
            first,
            about=N_("block 0's header"),
            hint=N_('Hash twice, and read both the hash and the bits with "little".'),
        ),
        case(
            replace(first, nonce=0),
            about=N_("block 0's header with the nonce 0"),
            hint=N_("This hash is far above the target."),
        ),
        case(late, about=N_("block 840,000's header"), hint=N_("The bits are header[72:76].")),
        case(
            easy,
            about=N_("a made-up header with a very easy target"),
            hint=N_("Use the target in the header's own bits."),
        ),
        case(
            replace(late, time=0),
            about=N_("block 840,000's header with another time"),
            hint=N_("Hash all 80 bytes."),
        ),
    ]


def _races() -> list[Case]:
    return [
        Case(("HAA", 1), expected=True),
        Case(
            ("HHHH", 2),
            expected=False,
            hint=N_("Level at the very start does not count: the seller has not waited yet."),
        ),
        Case(("HHAA", 2), expected=True, hint=N_("Drawing level is enough.")),
        Case(
            ("AHHH", 2),
            expected=False,
            hint=N_("A lead is no use until the honest chain has all its confirmations."),
        ),
        Case(("AAHHH", 2), expected=True, hint=N_("Check after honest blocks too.")),
        Case(("HHAAHHH", 2), expected=True, hint=N_("The race ends as soon as the attacker has won.")),
        Case(
            ("HHHHAAAA", 2),
            expected=True,
            hint=N_("The attacker may still catch up long after the seller stops waiting."),
        ),
        Case(("HHAHAH", 2), expected=False, hint=N_("The honest chain keeps growing too.")),
        Case(("AAAHH", 2), expected=True, hint=N_("Being ahead wins too, just as being level does.")),
    ]


def _any_header(chance: Random) -> Case:
    """About half meet their targets."""
    bits, nonce = bits_of(2**255 - 1 - chance.getrandbits(253)), chance.getrandbits(32)
    header = replace(LANDMARKS[0].header, bits=bits, nonce=nonce)
    return Case((bytes(header),), header.meets_target)


def _any_race(chance: Random) -> Case:
    finders, confirmations = "".join(chance.choices("HHHAA", k=chance.randint(6, 20))), chance.randint(1, 4)
    so_far = (finders[: end + 1] for end in range(len(finders)))
    wins = any(confirmations <= each.count("H") <= each.count("A") for each in so_far)
    return Case((finders, confirmations), wins)


UNPACK_TARGET = Exercise(
    "unpack_target",
    cases=_targets,
    unseen=by_chance(target_of, lambda chance: (bits_of(chance.getrandbits(chance.randint(64, 224))),)),
    hint=N_("length = bits >> 24, and the rest is bits & 0xFFFFFF."),
    show=hex,
    ready_made=(target_of,),
)
MEETS_TARGET = Exercise(
    "meets_target",
    cases=_headers,
    unseen=lambda chance: [_any_header(chance) for _ in range(30)],
    hint=N_('int.from_bytes(some_bytes, "little") reads a number.'),
)
ATTACKER_WINS = Exercise(
    "attacker_wins",
    cases=_races,
    unseen=lambda chance: [_any_race(chance) for _ in range(30)],
    hint=N_("Keep two counts, and compare them after each letter."),
)
