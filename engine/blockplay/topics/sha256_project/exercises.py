"""The twelve steps from a rotation to a length extension."""

from functools import partial
from itertools import groupby
from typing import Any

from blockplay.base.language import N_, _, ngettext
from blockplay.chain.sha256 import ROUNDS, compress, pad, rotr, rounds, schedule, sha256, split_blocks
from blockplay.course.marking.steps import step
from blockplay.topics.sha256_project import cases

_THE_KITS = (sha256, compress, rounds, schedule, split_blocks, pad, rotr)


def _in_hex(value: Any) -> str:
    """As the standard writes its words. Runs of one byte are counted, so that a padding's end shows."""
    if isinstance(value, bytes):
        runs = [(byte, len(list(run))) for byte, run in groupby(value)]
        written = (f" {byte:02x}×{count} " if count > 4 else f"{byte:02x}" * count for byte, count in runs)
        return ngettext(
            "{count} byte: {digits}", "{count} bytes: {digits}", len(value), digits="".join(written).strip()
        )
    if isinstance(value, list | tuple):
        items = ", ".join(map(_in_hex, value))
        return f"[{items}]" if isinstance(value, list) else f"({items})"
    return hex(value) if type(value) is int and value > 255 else repr(value)


def _new_words(words: Any) -> str:
    """A message has no room for all of a schedule, whose first 16 words are only the block."""
    return _("W[16:] is {words}", words=_in_hex(words[16:])) if len(words) == ROUNDS else _in_hex(words)


_step = partial(step, home=__name__, show=_in_hex, ready_made=_THE_KITS)

ROTATE_RIGHT = _step(
    "rotate_right",
    cases.rotations,
    N_("Join x >> n and x << (32 - n), and keep 32 bits."),
)
BIG_SIGMA = _step("big_sigma", cases.big_sigmas, N_("Call rotate_right three times."))
SMALL_SIGMA = _step("small_sigma", cases.small_sigmas, N_("Two rotations, and one shift with >>."))
INTEGER_ROOT = _step(
    "integer_root",
    cases.roots,
    N_("Counting up is far too slow. Halve the range in which the root lies, or find one bit at a time."),
    show=repr,
)
ROOT_WORDS = _step(
    "root_words",
    cases.constants,
    N_(
        "List the primes first. "
        "Multiplying a number by 2 ** (degree * bits) multiplies its root by 2 ** bits."
    ),
)
PADDING_FOR = _step(
    "padding_for",
    cases.paddings,
    N_("Work out the number of zeros with %. The message itself may be too long to make."),
)
PARSE_BLOCKS = _step(
    "parse_blocks",
    cases.parsings,
    N_('int.from_bytes(four_bytes, "big") reads one word.'),
)
SCHEDULE = _step(
    "schedule",
    cases.schedules,
    N_("Copy the block into a new list, and append 48 words."),
    show=_new_words,
)
ONE_ROUND = _step(
    "one_round",
    cases.single_rounds,
    N_("Unpack the state into a to h. Find T1 and T2 first."),
)
COMPRESS = _step(
    "compress",
    cases.compressions,
    N_("This needs K. Did you make it again after step 5?"),
)
HASH_MESSAGE = _step("hash_message", cases.hashes, N_("Pad, parse, and compress each block."))
EXTEND_HASH = _step(
    "extend_hash",
    cases.extensions,
    N_("A hash's 32 bytes are a state to go on from. The last padding counts all of the longer message."),
)
