from dataclasses import replace
from functools import reduce

import networkx
import pytest

from blockplay.base.errors import BadInput
from blockplay.chain import Header
from blockplay.topics.real_bitcoin.forks import BlockTree, practice_block
from blockplay.topics.real_bitcoin.landmarks import REAL_FORK
from support.bitcoin_data import rows

PARENT, LOST, WON, CHILD = (landmark.header for landmark in REAL_FORK)


def heard(*headers):
    return reduce(BlockTree.with_block, headers, BlockTree())


def test_two_computers_disagree_until_the_next_block():
    here, there = heard(PARENT, LOST, WON), heard(PARENT, WON, LOST)
    assert here.is_tied
    assert (here.best.tip, there.best.tip) == (LOST, WON)
    assert here.with_block(CHILD).best == there.with_block(CHILD).best
    assert not here.with_block(CHILD).is_tied


def test_nine_real_forks(shared):
    table = rows(shared, "bitcoin/headers_stale_forks.csv")
    headers = [Header.from_hex(row["header_hex"]) for row in table]
    assert [header.hash for header in headers] == [row["block_hash"] for row in table]
    assert len(headers) == 36
    for start in range(0, 36, 4):
        parent, stale, main, child = headers[start : start + 4]
        assert heard(parent, stale, main).best.tip == stale
        assert heard(parent, stale, main, child).best.headers == (parent, main, child)


def test_one_hard_block_beats_three_easy_ones():
    blocks = [practice_block("0" * 64, "start", 4)]
    for _ in range(3):
        blocks.append(practice_block(blocks[-1].hash, "easy", 4))
    hard = practice_block(blocks[0].hash, "hard", 16)
    tree = heard(*blocks, hard)
    assert [(len(branch.headers), branch.work) for branch in tree.ends] == [(4, 16), (2, 20)]
    assert tree.best.tip == hard


def test_a_block_that_claims_work_it_did_not_do_is_refused():
    with pytest.raises(BadInput, match="above its target"):
        heard(PARENT, replace(WON, nonce=0))


def test_a_block_needs_its_parent_and_counts_once():
    with pytest.raises(BadInput, match="not in the tree"):
        heard(PARENT, CHILD)
    assert heard(PARENT, WON, WON, PARENT) == heard(PARENT, WON)


def test_the_graph_is_a_tree_whose_arrows_point_back():
    graph = heard(PARENT, LOST, WON, CHILD).graph()
    assert networkx.is_arborescence(graph.reverse())
    assert [node for node, is_best in graph.nodes(data="is_best") if not is_best] == [LOST.hash]
    assert graph.nodes[CHILD.hash]["depth"] == 2
