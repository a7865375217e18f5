"""Write the four pieces of SHA-256."""

from collections.abc import Callable
from itertools import groupby
from random import Random

from blockplay.base.language import N_
from blockplay.chain.sha256 import STANDARD, WORD_BITS, WORD_MASK
from blockplay.course.marking.exercises import Case, Exercise, by_chance
from blockplay.topics.hashing.spelling import in_bytes


def _any_rotation(chance: Random) -> tuple[int, int]:
    return chance.getrandbits(WORD_BITS), chance.randrange(1, WORD_BITS)


def _any_words(chance: Random) -> tuple[int, ...]:
    return tuple(chance.getrandbits(WORD_BITS) for _ in "xyz")


def _rotations() -> list[Case]:
    chance = Random(1)
    anything = [_any_rotation(chance) for _ in range(20)]
    return [
        Case(
            (1, 1),
            1 << 31,
            hint=N_("The bit that drops off the right must come back at the far left: x << (32 - n)."),
        ),
        Case(
            (8, 1), 4, hint=N_("Move right with x >> n. Keep only 32 bits of the result, with & 0xFFFFFFFF.")
        ),
        *(Case(arguments, STANDARD.rotr(*arguments)) for arguments in [(WORD_MASK, 7), *anything]),
    ]


def _three_words(piece: Callable[[int, int, int], int], hint: str) -> list[Case]:
    """The first case holds all eight ways that three bits can fall."""
    chance = Random(2)
    anything = [_any_words(chance) for _ in range(20)]
    every_way = (0b11110000, 0b11001100, 0b10101010)
    return [
        Case(every_way, piece(*every_way), hint=hint),
        *(
            Case(words, piece(*words), hint=N_("It must work in all 32 places at once."))
            for words in anything
        ),
    ]


def _paddings() -> list[Case]:
    hints = {
        b"": N_('Even an empty message gets b"\\x80", then zeros, and fills one block of 64 bytes.'),
        b"abc": N_(
            'The last 8 bytes hold the length in bits, not bytes: (8 * len(message)).to_bytes(8, "big").'
        ),
        b"x" * 55: N_("55 + 1 + 8 is 64 already, so this message needs no zeros at all."),
        b"x" * 56: N_("After 56 bytes the end mark and the length do not fit. Fill up a second block."),
        b"x" * 64: N_("A message that fills a block is still padded, with one more block."),
        b"x" * 200: N_("The padded message must be the shortest that fills whole blocks of 64 bytes."),
    }
    return [
        Case(
            (message,),
            STANDARD.pad(message),
            hint=hint,
            about=in_bytes(len(message)) if len(message) > 3 else "",
        )
        for message, hint in hints.items()
    ]


def _in_binary(number: int) -> str:
    return bin(number) if 0 <= number < 256 else hex(number)


def _in_brief(data: bytes) -> str:
    """Long runs of one byte would hide the end of a block, where the mistakes are."""
    if len(data) < 8:
        return repr(data)
    runs = [(byte, len(list(run))) for byte, run in groupby(data)]
    written = " ".join(f"{byte:02x}×{count}" if count > 1 else f"{byte:02x}" for byte, count in runs)
    return f"{in_bytes(len(data))}: {written}"


ROTR = Exercise(
    "rotr",
    cases=_rotations,
    unseen=by_chance(STANDARD.rotr, _any_rotation),
    hint=N_("x >> n is most of it. How far left must the dropped bits go? Join the two parts with |."),
    show=_in_binary,
)
CH = Exercise(
    "ch",
    cases=lambda: _three_words(
        STANDARD.ch, N_("Where x has a 1 take y's bit, and where x has a 0 take z's.")
    ),
    unseen=by_chance(STANDARD.ch, _any_words),
    hint=N_("x & y keeps y's bits where x has a 1. ~x swaps the 0s and 1s of x."),
    show=_in_binary,
)
MAJ = Exercise(
    "maj",
    cases=lambda: _three_words(STANDARD.maj, N_("A place gets a 1 if any two of the three have a 1 there.")),
    unseen=by_chance(STANDARD.maj, _any_words),
    hint=N_("x & y has a 1 wherever x and y both do. There are three such pairs."),
    show=_in_binary,
)
PAD = Exercise(
    "pad",
    cases=_paddings,
    unseen=by_chance(STANDARD.pad, lambda chance: (chance.randbytes(chance.randrange(130)),)),
    hint=N_("Join four parts with +. Before the last 8 bytes, the length % 64 must be 56."),
    show=_in_brief,
)
