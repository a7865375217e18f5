"""The twelve steps from bytes to a reorganisation."""

import re
from functools import partial
from typing import Any

from blockplay.base.language import N_, _
from blockplay.course.marking.steps import step
from blockplay.topics.coin_project import block_cases, payment_cases
from blockplay.topics.coin_project.making import (
    hash_of,
    id_of,
    list_bytes,
    mined,
    number_bytes,
    signed,
    text_bytes,
)

# Checking signatures and mining are slow in plain Python.
_SECONDS = 10


def _in_brief(value: Any) -> str:
    """Whole hashes and keys would leave no room in a message for the rest."""
    return re.sub(r"\b([0-9a-f]{6})[0-9a-f]{58,}\b", r"\1…", repr(value))


def _items(table: Any) -> list[Any]:
    """So that, inside a dict too, a list will do for a tuple."""
    return sorted(table.items())


def _notes(payments: Any) -> str:
    return _("the transactions with the notes {notes}", notes=[each["note"] for each in payments])


_KITS_OWN = (number_bytes, text_bytes, list_bytes, id_of, hash_of, mined, signed)
_step = partial(step, home=__name__, show=_in_brief, seconds=_SECONDS, ready_made=_KITS_OWN)

SERIALISE = _step(
    "serialise",
    payment_cases.values,
    N_(
        "Tell the kinds apart with isinstance. A list calls serialise on each item. "
        "A number may be below zero."
    ),
)
TRANSACTION_ID = _step(
    "transaction_id",
    payment_cases.ids,
    N_("sha256 gives bytes, and .hex() makes them text."),
)
SIGNATURES_FOR = _step(
    "signatures_for",
    payment_cases.signings,
    N_("KeyPair(secret).sign(message, bytes(32)) signs bytes, and bytes.fromhex makes them from an id."),
)
TRANSACTION_FEE = _step("transaction_fee", payment_cases.fees, N_("Each input is a key of unspent."))
CHECK_TRANSACTION = _step(
    "check_transaction",
    payment_cases.verdicts,
    N_("Keep to the table's order: a fee needs known inputs. Give verify bytes, and not hex."),
)
APPLY_TRANSACTIONS = _step(
    "apply_transactions",
    payment_cases.applications,
    N_("Start from a copy, dict(unspent), and take one transaction at a time."),
    tidy=_items,
)
MAKE_COINBASE = _step(
    "make_coinbase",
    payment_cases.coinbases,
    N_("height // 5 counts the halvings so far."),
    tidy=_items,
)
BLOCK_ID = _step("block_id", block_cases.block_ids, N_("Hash the contents, and then the header."))
MINE_BLOCK = _step(
    "mine_block",
    block_cases.minings,
    N_("int(block_id(block), 16) reads an id as a number."),
)
CHECK_BLOCK = _step(
    "check_block",
    block_cases.block_verdicts,
    N_("Keep to the table's order. Take a payment's fee before you apply it. A block may be empty."),
)
BEST_CHAIN = _step(
    "best_chain",
    block_cases.forks,
    N_(
        "For each valid block, keep its chain, its work and its own unspent outputs. "
        "Does one of your functions change the dict that it gets?"
    ),
)
REORGANISE = _step(
    "reorganise",
    block_cases.reorganisations,
    N_("Find the new chain's unspent outputs first. Then check each candidate against them."),
    show=_notes,
)
