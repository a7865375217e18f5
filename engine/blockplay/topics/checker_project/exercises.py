"""The twelve steps from 80 bytes to a light client's verdict."""

import re
from functools import partial
from typing import Any

from blockplay.base.language import N_, _
from blockplay.chain.headers import Header
from blockplay.chain.merkle import merkle_levels, merkle_proof, merkle_root, pair_hash, proof_path
from blockplay.chain.targets import bits_of, expected_tries, next_bits, target_of
from blockplay.course.marking.steps import step
from blockplay.topics.checker_project import header_cases, proof_cases

_THE_KITS = (
    Header.from_hex,
    *(target_of, bits_of, expected_tries, next_bits),
    *(merkle_root, merkle_levels, merkle_proof, proof_path, pair_hash),
)


def _in_brief(value: Any) -> str:
    """Both ends of a hash are kept, so that one in the wrong order can be seen for what it is."""
    if isinstance(value, bytes):
        return _("the bytes {digits}", digits=value.hex())
    return re.sub(r"\b([0-9a-f]{4})[0-9a-f]{56}([0-9a-f]{4})\b", r"\1…\2", repr(value))


_step = partial(step, home=__name__, show=_in_brief, ready_made=_THE_KITS)

PARSE_HEADER = _step(
    "parse_header",
    header_cases.parsings,
    N_('Slice the bytes. int.from_bytes(part, "little") reads a number, and part[::-1].hex() a hash.'),
)
HEADER_HASH = _step(
    "header_hash",
    header_cases.hashes,
    N_("sha256 takes bytes, and gives bytes."),
    show=repr,
)
BITS_TO_TARGET = _step(
    "bits_to_target",
    header_cases.targets,
    N_("bits >> 24 is the length. Python cannot shift by less than zero, so a short length needs care."),
    show=hex,
)
TARGET_TO_BITS = _step(
    "target_to_bits",
    header_cases.packings,
    N_("target.bit_length() leads to the length. A target may be shorter than three bytes."),
    show=hex,
)
HEADER_WORK = _step("header_work", header_cases.works, N_("The limit is given as bits. Unpack it too."))
RETARGET = _step(
    "retarget",
    header_cases.retargets,
    N_("Unpack, scale, hold to the limit, and pack again. Divide with //."),
    show=hex,
)
CHECK_HEADERS = _step(
    "check_headers",
    header_cases.chains,
    N_("A header's height is the checkpoint's, plus its place in the list."),
)
TREE_ROOT = _step(
    "tree_root",
    proof_cases.roots,
    N_("Make each row from the one below, until one is left."),
)
MAKE_PROOF = _step(
    "make_proof",
    proof_cases.proofs,
    N_("The partner of index is index ^ 1. An odd last entry is its own partner."),
)
LONGEST_TWIN = _step(
    "longest_twin",
    proof_cases.twins,
    N_("You need no hashing. Draw the trees of 5 and 6 ids, and see which ids each copy stands for."),
)
CHECK_PROOF = _step(
    "check_proof",
    proof_cases.proof_verdicts,
    N_("In each row, index % 2 tells your side."),
)
COUNT_CONFIRMATIONS = _step(
    "count_confirmations",
    proof_cases.confirmations,
    N_("Choose the chain first, and only then look for the payment. There may be no valid chain."),
)
