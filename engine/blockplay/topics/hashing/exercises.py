"""Write the four pieces of SHA-256, then hash with them."""

import struct
from collections.abc import Callable
from inspect import getsource
from itertools import groupby
from random import Random

from blockplay.base.errors import BadInput
from blockplay.base.text import counted
from blockplay.chain.messages import message_bytes
from blockplay.chain.sha256 import STANDARD, WORD_BITS, WORD_MASK, Pieces, rounds, sha256, sha256_with
from blockplay.course.marking.exercises import Case, Exercise, mark
from blockplay.course.marking.trial import Failed, Function, Trial, Unfinished
from blockplay.topics.hashing.spelling import MAX_SHORT_BYTES


def _rotations() -> list[Case]:
    chance = Random(1)
    anything = [(chance.getrandbits(WORD_BITS), chance.randrange(1, WORD_BITS)) for _ in range(20)]
    return [
        Case(
            (1, 1), 1 << 31, "The bit that drops off the right must come back at the far left: x << (32 - n)."
        ),
        Case((8, 1), 4, "Move right with x >> n. Keep only 32 bits of the result, with & 0xFFFFFFFF."),
        *(Case(arguments, STANDARD.rotr(*arguments)) for arguments in [(WORD_MASK, 7), *anything]),
    ]


def _three_words(piece: Callable[[int, int, int], int], hint: str) -> list[Case]:
    """The first case holds all eight ways that three bits can fall."""
    chance = Random(2)
    anything = [tuple(chance.getrandbits(WORD_BITS) for _ in "xyz") for _ in range(20)]
    every_way = (0b11110000, 0b11001100, 0b10101010)
    return [
        Case(every_way, piece(*every_way), hint),
        *(Case(words, piece(*words), "It must work in all 32 places at once.") for words in anything),
    ]


def _paddings() -> list[Case]:
    hints = {
        b"": 'Even an empty message gets b"\\x80", then zeros, and fills one block of 64 bytes.',
        b"abc": 'The last 8 bytes hold the length in bits, not bytes: (8 * len(message)).to_bytes(8, "big").',
        b"x" * 55: "55 + 1 + 8 is 64 already, so this message needs no zeros at all.",
        b"x" * 56: "After 56 bytes the end mark and the length do not fit. Fill up a second block.",
        b"x" * 64: "A message that fills a block is still padded, with one more block.",
        b"x" * 200: "The padded message must be the shortest that fills whole blocks of 64 bytes.",
    }
    return [
        Case((message,), STANDARD.pad(message), hint, f"{len(message)} bytes" if len(message) > 3 else "")
        for message, hint in hints.items()
    ]


def _in_binary(number: int) -> str:
    return bin(number) if 0 <= number < 256 else hex(number)


def _in_brief(data: bytes) -> str:
    """Long runs of one byte would hide the end of a block, where the mistakes are."""
    if len(data) < 8:
        return repr(data)
    runs = [(byte, len(list(run))) for byte, run in groupby(data)]
    written = " ".join(f"{byte:02x}" + (f"×{count}" if count > 1 else "") for byte, count in runs)
    return f"{len(data)} bytes: {written}"


ROTR = Exercise(
    "rotr",
    "Rotate a word",
    _rotations,
    hint="x >> n is most of it. How far left must the dropped bits go? Join the two parts with |.",
    show=_in_binary,
)
CH = Exercise(
    "ch",
    "Choose between two words",
    lambda: _three_words(STANDARD.ch, "Where x has a 1 take y's bit, and where x has a 0 take z's."),
    hint="x & y keeps y's bits where x has a 1. ~x swaps the 0s and 1s of x.",
    show=_in_binary,
)
MAJ = Exercise(
    "maj",
    "Take a vote among three words",
    lambda: _three_words(STANDARD.maj, "A place gets a 1 if any two of the three have a 1 there."),
    hint="x & y has a 1 wherever x and y both do. There are three such pairs.",
    show=_in_binary,
)
PAD = Exercise(
    "pad",
    "Pad a message",
    _paddings,
    hint="Join four parts with +. Before the last 8 bytes, the length % 64 must be 56.",
    show=_in_brief,
)
_PIECES = (ROTR, CH, MAJ, PAD)


def hash_with(text: str, rotr: Function, ch: Function, maj: Function, pad: Function) -> None:
    """Hash a text with a learner's pieces, and tell how it went. Ours stand in for any that fail."""
    trials = {
        exercise.name: Trial(exercise.name, piece, exercise.seconds, exercise.show)
        for exercise, piece in zip(_PIECES, (rotr, ch, maj, pad), strict=True)
        if mark(exercise, piece).passed
    }
    try:
        data = message_bytes(text, MAX_SHORT_BYTES)
        theirs = sha256_with(Pieces(**{name: _on_trial(trial) for name, trial in trials.items()}), data)
    except (BadInput, Failed) as error:
        print(f"✗ {error}")
        return
    except (TypeError, struct.error, Unfinished):
        print("✗ For this text, one of your pieces gives something that SHA-256 cannot use.")
        return
    for name in Pieces._fields:
        if name in trials:
            print(f"{name:<5} yours, called {counted(trials[name].calls, 'time')}")
        else:
            print(f"{name:<5} not ready, so the kit's stood in")
    ours = sha256(data)
    print(f"\nThis run gives  {theirs.hex()}\nSHA-256 gives   {ours.hex()}\n")
    if theirs != ours:
        print("✗ They differ. One of your pieces goes wrong on an input that its check does not try.")
    elif len(trials) == len(_PIECES):
        print("✓ They match, and all four pieces are yours. You have built SHA-256!")
    else:
        print(f"{len(trials)} of the {len(_PIECES)} pieces are yours so far.")


def _on_trial(trial: Trial) -> Function:
    return lambda *arguments: trial.call(arguments)


def show_rounds() -> None:
    """Print the loop of SHA-256 that calls the pieces."""
    print(getsource(rounds), end="")
