"""How each cheat ends, and what the secret team keeps to itself."""

import pytest

from blockplay.base.errors import BadInput
from blockplay.network import cheats
from blockplay.network.rules import BLOCK_SECONDS, Fault
from support.small_networks import SmallNetwork, find_block


@pytest.fixture
def network():
    return SmallNetwork()


def team_of(network, *friends):
    """Their blocks come only when a test says so."""
    for friend in friends:
        cheats.join_team(friend)
        friend.miner.is_on = False
    network.settle()


@pytest.mark.parametrize(
    ("cheat", "fault"),
    [
        (cheats.forge, Fault.FORGED),
        (cheats.overspend, Fault.OVERSPENT),
        (lambda peer, _: cheats.skip_the_work(peer), Fault.NO_WORK),
        (lambda peer, victim: cheats.double_spend(peer, victim, 20).to_self, Fault.DOUBLE_SPEND),
    ],
)
def test_every_node_refuses_it_and_the_cheat_is_told_why(network, cheat, fault):
    ada, ben, cleo, _ = network.peers
    item = cheat(ada, ben.key)
    network.settle()
    assert ada.refusals == {item.hash: {peer.key: fault for peer in network.peers}}
    network.mine(cleo)
    assert not ben.node.confirmations(item)
    assert not ben.refusals


def test_a_greedy_block_wastes_its_work_and_the_next_is_honest(network):
    ada, ben, *_ = network.peers
    cheats.pay_too_much(ada)
    while len(ada.sent) < 2:
        network.settle(0.2)
    greedy, honest = ada.sent.values()
    assert (ben.node.refused, network.tips, ada.balance) == ({greedy.hash: Fault.WRONG_REWARD}, {honest}, 70)


def test_a_cheat_needs_a_victim(network):
    ada, eli = network.peers[0], network.add("Eli")
    for cheat in (
        lambda: cheats.forge(ada, ada.key),
        lambda: cheats.forge(ada, eli.key),
        lambda: cheats.double_spend(ada, ada.key, 1),
    ):
        with pytest.raises(BadInput, match="someone else"):
            cheat()


@pytest.mark.parametrize(("secret_blocks", "has_won"), [(1, False), (2, False), (3, True)])
def test_a_secret_double_spend_works_only_with_more_work(network, secret_blocks, has_won):
    ada, ben, cleo, dev = network.peers
    network.mine(dev)
    team_of(network, ada, cleo)
    twins = cheats.double_spend(ada, ben.key, 20)
    network.settle()
    for number in range(3):
        network.settle(BLOCK_SECONDS)
        for miner, blocks in [(dev, 2), (cleo, secret_blocks)]:
            if number < blocks:
                find_block(miner)
    network.settle()
    assert (ben.balance, cheats.race(ada, ada.plot).lead > 0) == (40, has_won)
    cheats.reveal(ada)
    network.settle()
    assert (bool(ben.node.confirmations(twins.to_self)), len(network.tips)) == (has_won, 1)
    assert [ada.balance, ben.balance, cleo.balance] == ([20, 20, 170] if has_won else [0, 40, 20])
    assert (cleo.plot.is_revealed, cleo.secret_node, ben.node.pool.payments) == (True, None, [])


def test_outsiders_get_the_same_bytes_whether_or_not_there_is_a_team():
    def heard_by_outsiders(has_team):
        network = SmallNetwork()
        ada, ben, cleo, _ = network.peers
        network.mine(ben)
        if has_team:
            team_of(network, ada, cleo)
            ada.whisper(ada.payment(ada.key, 20, 0, ada.spendable()))
            find_block(ada)
            network.settle()
            find_block(cleo)
            network.settle()
            assert ada.census.team == (ada.key, cleo.key)
            assert len(network.relay.overview().secret) == len(ada.overview().secret) == 2
        ben.tell("team", step="reveal")
        for name in ("Eli", "Dev"):
            network.add(name)
        network.relay.split()
        network.mine(ben)
        for peer in (ada, cleo):
            cheats.leave_team(peer)
        for line in network.lines.values():
            line.connect()
        network.relay.rejoin()
        network.settle(1)
        return [network.lines[name].received for name in ("Ben", "Dev", "Eli")]

    assert heard_by_outsiders(has_team=True) == heard_by_outsiders(has_team=False)


def test_a_block_that_is_whispered_too_late_is_dropped_and_not_published(network):
    ada, ben, *_ = network.peers
    team_of(network, ada, ben)
    cheats.leave_team(ada)
    find_block(ada)
    network.settle()
    assert (network.relay.log, ben.secret_node.heard, ada.plot.is_revealed) == ({}, {}, False)
    with pytest.raises(BadInput, match="not in the secret team"):
        ada.whisper(ada.next_block())


def test_the_team_outlasts_a_reload_and_a_dropped_line(network):
    ada, ben, cleo, _ = network.peers
    team_of(network, ada, ben, cleo)
    network.mine(ben)
    ben = network.add("Ben")
    for name in ("Ada", "Cleo"):
        network.lines[name].drop()
    network.mine(ada)
    network.lines["Ada"].connect()
    network.settle()
    assert network.relay.log == {}
    last = network.mine(ben)
    cheats.reveal(ben)
    network.lines["Cleo"].connect()
    network.settle()
    assert (network.tips, last.height, cleo.plot.is_revealed) == ({last}, 3, True)


def test_a_team_that_has_all_gone_home_is_not_joined_but_replaced(network):
    ada, ben, *_ = network.peers
    team_of(network, ada)
    network.mine(ada)
    network.lines["Ada"].drop()
    tip = network.mine(ben, 2)
    team_of(network, ben)
    network.lines["Ada"].connect()
    network.settle()
    assert (ben.secret_node.tip.block, ben.census.team, ada.secret_node) == (tip, (ben.key,), None)


@pytest.mark.parametrize(("friends", "heights"), [((0, 2), [2, 0, 2, 0]), ((0, 1), [2, 2, 2, 2])])
def test_in_a_split_it_is_revealed_only_where_the_team_has_a_friend(network, friends, heights):
    ada, *_ = network.peers
    network.relay.split()
    network.mine(ada)
    team_of(network, *(network.peers[each] for each in friends))
    network.mine(ada)
    cheats.reveal(ada)
    network.settle()
    assert [peer.node.tip.block.height for peer in network.peers] == heights


def test_friends_need_not_wait_for_their_own_branch(network):
    ada, ben, *_ = network.peers
    network.relay.set_delay(30)
    team_of(network, ada, ben)
    network.mine(ada)
    cheats.reveal(ada)
    network.settle()
    assert [peer.node.tip.block.height for peer in network.peers] == [1, 1, 0, 0]
