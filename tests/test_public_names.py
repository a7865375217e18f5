"""What every later release must keep. Add to these lists rarely, and never take from them."""

import re
from importlib import import_module

import pytest

from blockplay.topics.catalogue import lab_class
from support.sources import PACKAGE, ROOT, imports

PROMISED = {
    "blockplay": "BadFile BadInput BlockplayError IllegalMove",
    "blockplay.chain": "Header KeyPair exact_chance find_nonce merkle_root next_bits paper_chance sha256 "
    "subsidy verify",
    "blockplay.cli": "main",
    "blockplay.dominoes": "DOMINOES Move View chain_graph",
    "blockplay.exercises.blocks": "example_texts",
    "blockplay.exercises.chains": "EXAMPLE_CHAIN my_chain",
    "blockplay.exercises.hashing": "hash_with show_rounds",
    "blockplay.exercises.stake": "rich_get_richer",
    "blockplay.games": "GAMES load save",
    "blockplay.play": "CHANCE Game Match Outcome Tally simulate",
    "blockplay.survival": "SURVIVAL Move View make_bot",
    "blockplay.widgets": "ClassReport DominoesTable Lesson Start SurvivalTable",
}
PUBLIC = {(module, name) for module, names in PROMISED.items() for name in names.split()}
LABS = """
    attacker-race avalanche block-builder card-fit coin-ledger collision-race confirmations
    dominoes-game eras fees fingerprint first-nonce forged-link growing-chain halves hash-steps
    header-check lost-key merkle-tree mining-machine more-miners most-work new-keys nonce-by-hand
    own-chain own-coin real-fork rewrite-history secret-word shape-hunt short-hash shortfall signing
    slip-spotter spot-the-scam stake-odds stake-payoff stake-rolls stake-shares survival-game tampering
    waiting-times weak-spots win-this-turn
"""


def test_the_names_in_all_are_just_the_promised_ones():
    listed = set()
    for path in PACKAGE.rglob("*.py"):
        if "__all__" in path.read_text(encoding="utf-8"):
            name = ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")
            listed |= {(name, each) for each in import_module(name).__all__}
    assert listed == PUBLIC


def test_every_promised_name_is_there():
    assert [(module, name) for module, name in PUBLIC if not hasattr(import_module(module), name)] == []


def test_every_lab_that_a_pupils_notebook_may_ask_for_is_there():
    assert all(callable(lab_class(name)) for name in LABS.split())


def test_the_manual_lists_just_the_promised_names():
    page = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(blockplay[\w.]*)` \|(.*)", page, flags=re.MULTILINE)
    assert {(module, name) for module, row in rows for name in re.findall(r"`(\w+)", row)} == PUBLIC


@pytest.mark.parametrize("pattern", ["notebooks/*.ipynb", "lessons/*/solutions.py"])
def test_the_files_that_users_keep_import_only_promised_names(pattern):
    ours = [each for path in ROOT.glob(pattern) for each in imports(path) if each[0].startswith("blockplay")]
    assert ours
    assert {(module, name) for module, names in ours for name in names or [""]} <= PUBLIC
