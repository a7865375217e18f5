"""What the notebook calls once the exercises are written: SHA-256 run on a learner's own pieces."""

import struct
from inspect import getsource

from blockplay.base.errors import BadInput
from blockplay.base.language import _, ngettext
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
        print("✗", _("For this text, one of your pieces gives something that SHA-256 cannot use."))
        return
    for name in Pieces._fields:
        if name in trials:
            calls = trials[name].calls
            print(
                f"{name:<5}", ngettext("yours, called {count:,} time", "yours, called {count:,} times", calls)
            )
        else:
            print(f"{name:<5}", _("not ready, so the kit's stood in"))
    ours = sha256(data)
    this_run, standard = _("This run gives"), _("SHA-256 gives")
    width = max(len(this_run), len(standard))
    print(f"\n{this_run:<{width}}  {theirs.hex()}\n{standard:<{width}}  {ours.hex()}\n")
    if theirs != ours:
        print("✗", _("They differ. One of your pieces goes wrong on an input that its check does not try."))
    elif len(trials) == len(_PIECES):
        print("✓", _("They match, and all four pieces are yours. You have built SHA-256!"))
    else:
        print(_("{done} of the {pieces} pieces are yours so far.", done=len(trials), pieces=len(_PIECES)))


def _on_trial(trial: Trial) -> Function:
    return lambda *arguments: trial.call(arguments, like=b"")


def show_rounds() -> None:
    """Print the loop of SHA-256 that calls the pieces."""
    print(getsource(rounds), end="")
