"""What the notebook calls once the exercises are written: SHA-256 run on a learner's own pieces."""

import struct
from inspect import getsource

from blockplay.base.errors import BadInput
from blockplay.base.text import counted
from blockplay.chain.messages import message_bytes
from blockplay.chain.sha256 import Pieces, rounds, sha256, sha256_with
from blockplay.course.marking.exercises import mark
from blockplay.course.marking.trial import Failed, Function, Trial, Unfinished
from blockplay.topics.hashing.exercises import CH, MAJ, PAD, ROTR
from blockplay.topics.hashing.spelling import MAX_SHORT_BYTES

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
    return lambda *arguments: trial.call(arguments, like=b"")


def show_rounds() -> None:
    """Print the loop of SHA-256 that calls the pieces."""
    print(getsource(rounds), end="")
