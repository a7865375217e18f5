"""Merkle trees: many transaction ids folded into one hash. Ids are text, as Bitcoin shows them."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from blockplay.base.errors import BadInput
from blockplay.base.language import _
from blockplay.base.text import quoted
from blockplay.chain.hexadecimal import read_hash, write_hash
from blockplay.chain.sha256 import sha256


class Partner(NamedTuple):
    """One step of a proof: the hash to pair with, and the side on which it stands."""

    hash: str
    is_left: bool


def pair_hash(left: str, right: str) -> str:
    return write_hash(sha256(sha256(read_hash(left, _("A hash")) + read_hash(right, _("A hash")))))


def merkle_levels(txids: Sequence[str]) -> list[list[str]]:
    """Every row of the tree, from the ids to the root. An odd last entry is paired with itself."""
    if isinstance(txids, str) or not isinstance(txids, Sequence):
        raise BadInput(
            _(
                "Give a list of transaction ids, in the block's order, not a {kind}.",
                kind=type(txids).__name__,
            )
        )
    level = [
        write_hash(read_hash(txid, _("Transaction id {number}", number=number)))
        for number, txid in enumerate(txids, 1)
    ]
    if not level:
        raise BadInput(_("A block holds at least one transaction, and this list is empty."))
    levels = [level]
    while len(level) > 1:
        level = [pair_hash(level[left], _partner(level, left).hash) for left in range(0, len(level), 2)]
        levels.append(level)
    return levels


def merkle_root(txids: Sequence[str]) -> str:
    """The one hash that stands for all of a block's transactions, in their order."""
    return merkle_levels(txids)[-1][0]


def merkle_proof(levels: Sequence[Sequence[str]], index: int) -> list[Partner]:
    """The few hashes that lead from one id, counted from 0, to the root."""
    if not 0 <= index < len(levels[0]):
        raise BadInput(
            _(
                "The transactions are counted from 0 to {last}, so none is {found}.",
                last=len(levels[0]) - 1,
                found=quoted(index),
            )
        )
    return [_partner(level, index >> height) for height, level in enumerate(levels[:-1])]


def proof_path(txid: str, proof: Sequence[Partner]) -> list[str]:
    """The id and each hash that follows from it. The proof holds if the last is the header's root."""
    return list(accumulate(proof, _joined, initial=write_hash(read_hash(txid, _("A transaction id")))))


def proof_length(transactions: int) -> int:
    return (transactions - 1).bit_length()


def _partner(level: Sequence[str], index: int) -> Partner:
    return Partner(level[min(index ^ 1, len(level) - 1)], is_left=index % 2 == 1)


def _joined(ours: str, partner: Partner) -> str:
    return pair_hash(partner.hash, ours) if partner.is_left else pair_hash(ours, partner.hash)
