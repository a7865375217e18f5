"""Equal tries for every device, what goes into a block, and a difficulty that follows the miners."""

from itertools import pairwise
from random import Random
from statistics import mean

import pytest

from blockplay.network.messages import written
from blockplay.network.miner import MOST_SECONDS_MADE_UP, Miner
from blockplay.network.node import Node
from blockplay.network.rules import BLOCK_ROOM, TRIES_A_SECOND, difficulty_for, next_difficulty
from support.small_networks import RULES, SmallNetwork, catch_up, grown, key_of, lucky, paid


def miner_at_work():
    miner = Miner(key_of("Eli"))
    miner.is_on = True
    return miner


def tries_in(steps, miner=None):
    node, miner, now = Node(RULES._replace(first_difficulty=10**9)), miner or miner_at_work(), 100
    for step in [0, *steps]:
        assert not miner.work(node, now := now + step)
    return miner.tries


@pytest.mark.parametrize(
    "steps",
    [[0.01] * 6000, [0.19] * 315 + [0.15], [0.25] * 240, [1] * 60, [0, 0.05, 7, 0.3, 0.65, 22] * 2],
    ids=["eager", "just too soon", "usual", "in a hidden tab", "busy"],
)
def test_a_minute_is_the_same_tries_however_a_device_ticks(steps):
    assert tries_in([*steps, 0.01]) == 60 * TRIES_A_SECOND


def test_sleep_and_a_clock_that_is_set_back_earn_nothing_extra():
    assert tries_in([3600]) == MOST_SECONDS_MADE_UP * TRIES_A_SECOND
    assert tries_in([2.01, -50, 2.01]) == 4 * TRIES_A_SECOND


def test_time_with_the_miner_off_is_not_made_up():
    node, miner = Node(RULES._replace(first_difficulty=10**9)), Miner(key_of("Eli"))
    for now, miner.is_on in enumerate([True, True, False, False, False, True, True]):
        miner.work(node, now * 1.01)
    assert miner.tries == 2 * TRIES_A_SECOND


def test_a_slow_device_makes_up_its_tries_after_checking_even_if_some_are_lucky():
    network = SmallNetwork()
    slow, other, *_ = network.peers
    slow.miner.is_on = True
    slow.tick()
    slow.take(written("items", items=[other.pay(slow.key, 1)] * 9, is_secret=False))
    while slow.unchecked:
        network.clock.now += 2.001
        slow.tick()
        assert slow.miner.tries == 0
        slow.check_next()
    for _ in range(20):
        catch_up(slow)
    assert (slow.miner.tries, slow.node.tip.block.height > 0) == (18 * TRIES_A_SECOND, True)


def test_the_highest_fees_are_packed_but_never_before_what_they_spend():
    node, miner = Node(RULES), miner_at_work()
    grown(node)
    for payer, fee in [("Ada", 0), ("Ada", 9), ("Ben", 2), ("Cleo", 5)]:
        node.hear(paid(node, payer, "Dev", 1, fee))
    assert [payment.fee for payment in miner.next_block(node, 0).payments] == [5, 2, 0, 9]
    miner.left_out.add(node.pool.payments[0].hash)
    block = miner.next_block(node, 0)
    assert ([payment.fee for payment in block.payments], block.pay) == ([5, 2], 57)


def test_what_finds_no_room_waits_for_the_next_block():
    node, miner = Node(RULES), miner_at_work()
    for _ in range(BLOCK_ROOM + 2):
        node.hear(paid(node, "Ada", "Ben", 1))
    for waiting in (2, 0):
        node.hear(lucky(miner.next_block(node, 0)))
        assert len(node.pool.payments) == waiting


def gaps_between_blocks(seed, founders, *stages):
    """Those of the last stage. Each is so many miners for so many blocks, after a pause of so long."""
    chance, difficulty, now = Random(seed), difficulty_for(founders), 0
    for miners, blocks, pause in stages:
        gaps = []
        for number in range(blocks):
            gaps.append(chance.expovariate(miners * TRIES_A_SECOND / difficulty))
            before, now = now, now + gaps[-1] + (0 if number else pause)
            difficulty = next_difficulty(difficulty, int(now) - int(before))
    return gaps


@pytest.mark.parametrize(
    ("founders", "stages", "blocks_to_settle"),
    [
        (3, [(3, 60, 0)], 10),
        (40, [(40, 60, 0)], 10),
        (3, [(1, 60, 0)], 10),
        (40, [(3, 60, 0)], 10),
        (3, [(3, 20, 0), (40, 60, 0)], 25),
        (40, [(40, 20, 0), (3, 60, 0)], 10),
        (40, [(40, 20, 0), (40, 60, 3600)], 15),
    ],
    ids=["3", "40", "1 of 3", "3 of 40", "37 come", "37 go", "all pause"],
)
def test_blocks_settle_to_one_in_20_seconds(founders, stages, blocks_to_settle):
    lessons = [gaps_between_blocks(seed, founders, *stages)[blocks_to_settle:] for seed in range(100)]
    assert 17 < mean(gap for gaps in lessons for gap in gaps[:10]) < 23
    assert sum(17 < mean(gaps) < 23 for gaps in lessons) >= 90


@pytest.mark.slow
def test_really_mined_blocks_do_so_too_from_a_difficulty_far_too_low():
    network = SmallNetwork(["Ada", "Ben", "Cleo"])
    for peer in network.peers:
        peer.miner.is_on = True
    while network.peers[0].node.tip.block.height < 45:
        network.settle(1)
    gaps = [later.time - block.time for block, later in pairwise(network.peers[0].node.chain)]
    assert mean(gaps[:5]) < 5
    assert 14 < mean(gaps[25:]) < 26
    assert max(tries := [peer.miner.tries for peer in network.peers]) - min(tries) < TRIES_A_SECOND


@pytest.mark.parametrize("lie", [60, -60, 10**6, -(10**6)])
def test_the_next_honest_block_undoes_most_of_a_false_time(lie):
    assert next_difficulty(next_difficulty(1000, 20 + lie), 20 - lie) == pytest.approx(1000, abs=2)
