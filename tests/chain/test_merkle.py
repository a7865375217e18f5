import json

import pytest

from blockplay.base.errors import BadInput
from blockplay.chain import merkle_root
from blockplay.chain.merkle import merkle_levels, merkle_proof, proof_length, proof_path
from blockplay.topics.real_bitcoin.landmarks import LANDMARKS, TXIDS_OF_BLOCK_100_000

A, B, C, D = TXIDS = TXIDS_OF_BLOCK_100_000
ROOT = LANDMARKS[100_000].header.merkle_root


def test_block_100_000s_ids_fold_into_the_root_in_its_header():
    assert merkle_root(TXIDS) == merkle_root([f" {txid.upper()}\n" for txid in TXIDS]) == ROOT
    assert merkle_root([B, A, C, D]) != ROOT


def test_a_lone_id_is_its_own_root_and_an_odd_one_is_paired_with_itself():
    assert merkle_root([A.upper()]) == A
    assert merkle_root([A, B, C]) == merkle_root([A, B, C, C])


def test_real_blocks(shared):
    blocks = json.loads((shared / "data/bitcoin/merkle_txids.json").read_text())
    assert [len(block["txids"]) for block in blocks] == [1, 2, 4, 457]
    for block in blocks:
        txids, levels = block["txids"], merkle_levels(block["txids"])
        assert levels[-1] == [block["merkle_root"]]
        for index in {*range(0, len(txids), 50), len(txids) - 1}:
            assert proof_path(txids[index], merkle_proof(levels, index))[-1] == block["merkle_root"]


@pytest.mark.parametrize("size", [1, 2, 3, 5, 6, 8, 9])
def test_a_proof_holds_for_its_own_id_and_no_other(size):
    txids = [f"{number:064x}" for number in range(size)]
    levels = merkle_levels(txids)
    for index, txid in enumerate(txids):
        proof = merkle_proof(levels, index)
        assert len(proof) == proof_length(size)
        assert proof_path(txid, proof)[-1] == levels[-1][0] != proof_path(A, proof)[-1]


@pytest.mark.parametrize(
    ("txids", "reason"),
    [
        ([], "at least one"),
        (A, "a list"),
        ({A, B}, "order"),
        ([A, B[1:]], "id 2 has 64 characters"),
        ([7], "text"),
    ],
)
def test_bad_ids_are_refused_with_the_reason(txids, reason):
    with pytest.raises(BadInput, match=reason):
        merkle_root(txids)


@pytest.mark.parametrize("index", [-1, 4])
def test_there_is_no_proof_for_a_place_outside_the_block(index):
    with pytest.raises(BadInput, match="from 0 to 3"):
        merkle_proof(merkle_levels(TXIDS), index)


def test_repeating_an_odd_last_id_keeps_the_root_as_in_bitcoin():
    a, b, c = (letter * 64 for letter in "abc")
    assert merkle_root([a, b, c]) == merkle_root([a, b, c, c])
