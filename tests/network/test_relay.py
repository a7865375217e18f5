"""Peers and their relay: the teacher's controls, and lines that come and go."""

import json
from random import Random

import pytest

from blockplay.base.errors import BadInput
from blockplay.network import cheats
from blockplay.network.peer import MOST_WAITING
from blockplay.network.relay import MOST_KEYS_OF_AN_OWNER, Relay
from blockplay.network.rules import Fault
from support.scripted_pupils import FakeClock
from support.small_networks import Plugged, SmallNetwork, find_block, lucky


@pytest.fixture
def network():
    return SmallNetwork()


def sides(network):
    return [member.side for member in network.relay.here]


def test_a_payment_reaches_every_pool_and_a_block_every_chain(network):
    ada, ben, *_ = network.peers
    payment = ada.pay(ben.key, 7, fee=1)
    network.settle()
    assert all(peer.node.pool.payments == [payment] for peer in network.peers)
    block = network.mine(ben)
    assert [peer.balance for peer in network.peers] == [12, 78, 20, 20]
    assert network.relay.overview().tips == {peer.key: block.hash for peer in network.peers}
    assert dict(network.relay.overview().tree().nodes(data="work"))[block.hash] == block.difficulty


def test_own_change_can_be_spent_at_once_but_not_another_s_payment(network):
    ada, ben, *_ = network.peers
    for _ in range(MOST_WAITING):
        ada.pay(ben.key, 5)
    network.settle()
    for pay, words in [
        (lambda: ada.pay(ben.key, 1), "3 of your payments are waiting"),
        (lambda: ben.pay(ada.key, 20, fee=1), "costs 21 coins, and you can spend 20"),
        (lambda: ben.pay(ada.key, 0), "1 coin or more"),
        (lambda: ben.pay(ada.key, 5, fee=-1), "0 or more"),
    ]:
        with pytest.raises(BadInput, match=words):
            pay()
    assert len(network.relay.log) == MOST_WAITING


def test_the_relay_passes_on_a_bad_block_and_only_nodes_refuse_it(network):
    ada, *others = network.peers
    block = cheats.skip_the_work(ada)
    assert network.relay.overview().refused == {}
    network.settle()
    assert all(peer.node.refused == {block.hash: Fault.NO_WORK} for peer in others)
    assert ada.refusals[block.hash] == {peer.key: Fault.NO_WORK for peer in network.peers}
    assert network.relay.overview().refused == network.add("Eli").node.refused == {block.hash: Fault.NO_WORK}


def test_a_false_refusal_does_not_mark_a_block_that_is_believed(network):
    ada, ben, *_ = network.peers
    block = network.mine(ada)
    ben.tell("report", tip=block.parent, is_mining=False, refused=[{"item": block.hash, "fault": "FORGED"}])
    assert network.relay.overview().refused == {}


def test_no_word_of_a_pupil_s_is_passed_on(network):
    ada, ben, *_ = network.peers
    payment = ada.payment(ben.key, 1, 0, ada.spendable())._asdict() | {"note": "psst"}
    block = lucky(ada.next_block())._asdict() | {"note": "psst", "payments": [payment]}
    for item in (payment, block):
        ada.tell("item", item=item, is_secret=False, note="psst")
    network.settle()
    network.add("Eli")
    assert len(ben.node.heard) == 2
    assert not any("psst" in text for line in network.lines.values() for text in line.received)


def test_a_delay_holds_items_back_and_so_makes_a_fork(network):
    ada, ben, cleo, _ = network.peers
    network.relay.set_delay(10)
    blocks = {find_block(ada), find_block(ben)}
    network.settle(4.9)
    assert (cleo.node.tip.block.height, cleo.census.delay) == (0, 10)
    network.settle(10.2)
    assert network.tips == blocks
    winner = network.mine(cleo)
    network.settle(15)
    assert network.tips == {winner}


def test_halves_hear_nothing_of_each_other_until_they_join(network):
    ada, ben, cleo, dev = network.peers
    network.relay.split()
    assert sides(network) == [0, 1, 0, 1]
    payment = ada.pay(cleo.key, 5)
    lost, winner = network.mine(ada), network.mine(ben, 2)
    eli, dev = network.add("Eli"), network.add("Dev")
    assert (eli.node.tip.block, dev.node.tip.block) == (lost, winner)
    assert not any(
        word in text for text in network.lines["Dev"].received for word in (lost.hash, payment.signature)
    )
    network.relay.rejoin()
    network.settle()
    assert (network.tips, sides(network), ada.balance) == ({winner}, [None] * 5, 20)
    assert all(line.peer.node.pool.payments == [payment] for line in network.lines.values())
    assert dict(dev.census.apart) == {lost.hash: 0, winner.parent: 1, winner.hash: 1}


def test_a_split_shares_out_the_miners(network):
    for peer in network.peers[::2]:
        peer.miner.is_on = True
    network.settle()
    network.relay.split()
    assert sides(network) == [0, 0, 1, 1]


def test_controls_that_cannot_work_say_why():
    relay = Relay(FakeClock(), Random(1))
    with pytest.raises(BadInput, match="No node is here"):
        relay.start()
    for control in (relay.split, relay.hold_halving, lambda: relay.set_delay(3)):
        with pytest.raises(BadInput, match="Start the network first"):
            control()
    relay = SmallNetwork(["Ada"]).relay
    with pytest.raises(BadInput, match="two nodes"):
        relay.split()
    with pytest.raises(BadInput, match="from 0 to 30"):
        relay.set_delay(31)


def test_a_halving_is_two_blocks_ahead_and_a_second_press_adds_none(network):
    ada, *_ = network.peers
    network.mine(ada, 2)
    assert network.relay.hold_halving() == network.relay.hold_halving() == 4
    network.settle()
    assert [network.mine(ada).pay for _ in range(3)] == [50, 25, 25]
    assert network.add("Eli").node.tip == ada.node.tip


@pytest.mark.parametrize("where", ["in a split", "in secret", "on its way", "with nobody here"])
def test_a_halving_makes_no_block_invalid_wherever_it_is(network, where):
    ada, ben, *_ = network.peers
    {
        "in a split": network.relay.split,
        "in secret": lambda: cheats.join_team(ada),
        "on its way": lambda: network.relay.set_delay(30),
    }.get(where, network.settle)()
    ada.miner.is_on = False
    network.settle()
    network.mine(ada, 3)
    ben.publish(ben.next_block()._replace(parent="0" * 64, height=999))
    for line in network.lines.values() if where == "with nobody here" else ():
        line.drop()
    assert network.relay.hold_halving() == 5
    for line in network.lines.values():
        line.connect()
    network.settle()
    last = network.mine(ada, 2)
    cheats.reveal(ada)
    network.relay.rejoin()
    network.settle(45)
    assert (network.tips, last.pay, ben.node.refused) == ({last}, 25, {})


def test_a_latecomer_has_no_coins_and_checks_everything_step_by_step(network):
    ada, ben, *_ = network.peers
    ada.pay(ben.key, 1)
    network.mine(ada, 3)
    line = Plugged(network, "Eli", "Eli")
    for text in line.inbox:
        line.peer.take(json.loads(text))
    steps = [(line.peer.checked, line.peer.unchecked) for _ in iter(line.peer.check_next, False)]
    assert steps == [(1, 3), (2, 2), (3, 1), (0, 0)]
    assert (line.peer.node.tip, line.peer.balance) == (ada.node.tip, 0)


def test_after_a_reload_a_node_cannot_spend_twice_by_mistake(network):
    ada, ben, *_ = network.peers
    ada.pay(ben.key, 15)
    network.lines["Ada"].drop()
    line = Plugged(network, "Ada", "Ada")
    for text in line.inbox:
        line.peer.take(json.loads(text))
    with pytest.raises(BadInput, match="still catching up"):
        line.peer.pay(ben.key, 15)


def test_what_was_done_while_the_line_was_down_is_sent_and_heard_when_it_is_back(network):
    ada, ben, *_ = network.peers
    forgery = cheats.forge(ada, ben.key)
    network.lines["Ada"].drop()
    theirs, payment, ours = network.mine(ben), ada.pay(ben.key, 3), network.mine(ada, 2)
    assert [node.is_here for node in ben.census.nodes] == [False, True, True, True]
    network.lines["Ada"].connect()
    network.settle()
    assert network.tips == {ours}
    assert (ben.node.confirmations(payment), theirs.hash in ada.node.valid) == (2, True)
    assert len(ada.refusals[forgery.hash]) == 4


def test_a_reconnection_checks_nothing_again_and_sends_nothing_again(network):
    ada, ben, *_ = network.peers
    ada.pay(ben.key, 1)
    network.mine(ben, 2)
    line = network.lines["Ada"]
    line.said.clear()
    line.connect()
    for text in line.inbox:
        ada.take(json.loads(text))
    assert (ada.unchecked, len(line.said)) == (0, 1)


def test_a_pupil_s_second_device_stops_the_first_and_their_keys_do_not_pile_up(network):
    ada, ben, *_ = network.peers
    cheats.join_team(ada)
    network.settle()
    for number in range(MOST_KEYS_OF_AN_OWNER + 2):
        network.add(f"Device {number}", owner="Ada")
    assert (ada.has_moved, ada.miner.is_on, ada.node.tip.block.height) == (True, False, 0)
    with pytest.raises(BadInput, match="another tab"):
        ada.pay(ben.key, 1)
    assert (len(network.relay.here), len(network.relay.members)) == (4, 3 + MOST_KEYS_OF_AN_OWNER)
    assert network.relay.overview().census.team == ()


def test_nothing_from_before_a_fresh_start_gets_into_it(network):
    ada, ben, cleo, dev = network.peers
    cheats.join_team(cleo)
    network.relay.set_delay(10)
    network.relay.split()
    network.lines["Dev"].drop()
    ada.pay(ben.key, 1), dev.pay(ben.key, 1)
    network.relay.start()
    find_block(ben)  # It has not heard yet.
    network.lines["Dev"].connect()
    network.settle(30)
    assert network.relay.log == {}
    assert [peer.balance for peer in network.peers] == [20, 20, 20, 0]
    assert not any(peer.node.heard or peer.plot or peer.miner.is_on for peer in network.peers)
    assert (ada.census.delay, ada.census.is_split, sides(network)) == (0, False, [None] * 4)
    network.relay.stop()
    network.settle()
    assert ada.node is network.relay.overview() is None
