"""The three labs among bots. A test that needs a certain luck takes the first seed that gives it."""

import pytest

from blockplay.network.cheats import skip_the_work
from blockplay.network.rules import Fault
from blockplay.tables.network import among_bots
from blockplay.topics.network.attempts import Cheat
from blockplay.topics.network.labs.be_a_node import BeANode
from blockplay.topics.network.labs.split_the_room import SplitTheRoom
from blockplay.topics.network.labs.try_to_cheat import TryToCheat
from blockplay.topics.network.pictures.node import CHECKS
from support.driving import buttons, field, labels, press, press_and_stop, shown

EVERY_BOT = "Ada, Ben, Cleo, Dev and Eli refused it."
DRAWER = "Teacher's controls"


def work(lab, *presses):
    for label in presses:
        press(lab, label)
    return shown(lab)


def first_lab(kind, workspace, presses, showing):
    for seed in range(40):
        text = work(lab := kind(workspace, seed), *presses)
        if all(words in text for words in showing):
            return lab
    pytest.fail(f"No seed shows {showing}")


@pytest.mark.parametrize("kind", [BeANode, SplitTheRoom, TryToCheat])
def test_time_stands_still_until_a_press(kind, workspace):
    lab = kind(workspace, 1)
    assert lab.bots.practice.seconds <= 1
    assert not lab.running
    assert not lab.bots.overview().blocks
    press(lab, "On to the next block")
    assert lab.bots.overview().blocks


def test_a_run_that_nobody_stops_has_an_end(workspace, monkeypatch):
    monkeypatch.setattr(among_bots, "LONGEST_RUN", 10)
    lab = BeANode(workspace, 1)
    before = lab.bots.practice.seconds
    press(lab, "Let time run")
    assert lab.bots.practice.seconds - before == 10


def test_a_payment_waits_and_then_gathers_confirmations(workspace):
    lab = BeANode(workspace, 1)
    field(lab, "Pay to").label = "Dev"
    text = work(lab, "10 coins", "Fee 2", "Pay")
    assert "My coins: 20 Waiting: −12" in text
    assert "You → Dev: 10 It is waiting for a block." in text
    press(lab, "On to the next block", times=3)
    [payment] = lab.peer.sent.values()
    assert f"You → Dev: 10 It has {lab.peer.node.confirmations(payment)} confirmations." in shown(lab)


def test_a_payment_too_large_is_explained_and_not_sent(workspace):
    lab = BeANode(workspace, 1)
    assert "That costs 51 coins, and you can spend 20" in work(lab, "50 coins", "Pay")
    assert not lab.peer.sent


def test_leaving_a_payment_out_costs_its_fee(workspace):
    lab = BeANode(workspace, 1)
    assert "My pay would be 55." in work(lab, "Fee 5", "Pay", "My block")
    assert "My pay would be 50." in work(lab, "You → Ada: 1, fee 5")
    assert "My pay would be 55." in work(lab, "You → Ada: 1, fee 5")


def test_a_waiting_payment_keeps_its_button_when_a_better_one_comes(workspace):
    lab = BeANode(workspace, 1)
    work(lab, "No fee", "Pay", "My block")
    first = buttons(lab)[-1]
    work(lab, "My payments", "Fee 5", "Pay", "My block")
    assert first.description == "✓ You → Ada: 1, fee 0"
    assert labels(lab)[-1] == "✓ You → Ada: 1, fee 5"


def test_the_checks_cover_every_fault_in_the_nodes_order():
    assert [fault for faults in CHECKS.values() for fault in faults] == list(Fault)


def test_the_checks_stop_at_the_one_that_fails(workspace):
    lab = BeANode(workspace, 1)
    skip_the_work(lab.bots.practice.bots["Eli"])
    text = work(lab, "My checks")
    assert "✓ It follows on from a valid block.\n✗ Its hash meets the target.\nNot checked: Each coin" in text
    assert "Eli sent it" in text
    assert Fault.NO_WORK.value in text


def test_a_halving_comes_when_it_says(workspace):
    lab = BeANode(workspace, 1)
    assert "Reward: 50 It halves at block 2." in work(lab, "Hold a halving")
    assert "Reward: 25" in work(lab, "On to the next block", "On to the next block")


def test_starting_afresh_forgets_the_split_and_the_cheats(workspace):
    lab = SplitTheRoom(workspace, 1)
    assert "The room is whole" in work(lab, "Split the room", DRAWER, "Start afresh")
    assert lab.peer.miner.is_on
    assert "refused it" not in work(TryToCheat(workspace, 1), "Forge", DRAWER, "Start afresh")


REUNION = ("Split the room", "Pay 5 coins", "Let both halves mine", "Join the room again")


def test_the_losing_side_is_told_of_its_reward_and_its_payment(workspace):
    lab = first_lab(SplitTheRoom, workspace, REUNION, ["so your pay of", "You → Ada: 5 It is back in the"])
    lost = [block for news in lab.peer.news for block in getattr(news, "lost", ())]
    pay = sum(block.pay for block in lost if block.miner == lab.peer.key)
    assert f"your pay of {pay} coins is gone" in shown(lab)
    assert "Moon's branch has more work now, so your node switched" in shown(lab)


def test_the_story_keeps_its_numbers_while_the_chain_grows(workspace):
    lab = SplitTheRoom(workspace, 1)
    bars = [line for line in work(lab, *REUNION).splitlines() if "Work: " in line]
    press(lab, "On to the next block", times=2)
    assert len(bars) == 2
    assert all(bar in shown(lab) for bar in bars)


def test_a_reunion_is_told_once(workspace):
    text = work(SplitTheRoom(workspace, 1), *REUNION)
    assert "has more work now" in text
    assert text.count("its miners had earned") == 1  # In the tree's own description.


def test_no_fork_is_claimed_where_there_was_none(workspace):
    lab = SplitTheRoom(workspace, 1)
    assert "Split the room first." in work(lab, "Let both halves mine")
    assert "Neither side found a block" in work(lab, "Split the room", "Join the room again")
    assert "found blocks, so there was no fork" in work(lab, "Split the room", "On to the", "Join the room")


def test_a_tie_is_left_to_the_next_block(workspace):
    presses = ("Split the room", "On to the next block", "On to the next block", "Join the room again")
    lab = first_lab(SplitTheRoom, workspace, presses, ["The next block will decide."])
    assert "later blocks decided" in work(lab, "On to the next block")


def test_no_winner_is_named_while_blocks_are_on_their_way(workspace):
    lab = SplitTheRoom(workspace, 1)
    text = work(lab, *REUNION[:-1], DRAWER, "Delay: 30 s", REUNION[-1])
    assert "still on their way" in text
    assert "has more work now" not in text


@pytest.mark.parametrize(
    ("cheat", "fault"),
    [
        (Cheat.FORGE, Fault.FORGED),
        (Cheat.OVERSPEND, Fault.OVERSPENT),
        (Cheat.NO_WORK, Fault.NO_WORK),
        (Cheat.DOUBLE_SPEND, Fault.DOUBLE_SPEND),
    ],
)
def test_each_cheat_is_refused_by_name_and_for_its_own_reason(cheat, fault, workspace):
    assert f"{EVERY_BOT} {fault.value}" in work(TryToCheat(workspace, 1), cheat.value)


def test_only_those_who_heard_a_cheat_refuse_it(workspace):
    lab = TryToCheat(workspace, 1)
    assert "✗ Ben and Dev refused it." in work(lab, DRAWER, "Split the room", "Forge")


def test_with_a_delay_the_second_spend_can_get_in_first(workspace):
    presses = (DRAWER, "Delay: 10 s", Cheat.DOUBLE_SPEND.value)
    lab = first_lab(TryToCheat, workspace, presses, ["It got into the chain", "Ada was never paid"])
    assert [bool(lab.peer.node.confirmations(each)) for each in lab.peer.sent.values()] == [False, True]


def heist(friends):
    return "Mine in secret", friends, "Join the secret team", "Pay, and undo it", "Run the race"


def test_a_majority_undoes_a_payment(workspace):
    lab = TryToCheat(workspace, 1)
    text = work(lab, *heist("4 friends"))
    assert "5 of the 6 miners: 83%" in text
    assert "In the open, your payment to Ada has" in text
    text = work(lab, "Reveal our blocks")
    assert "It worked." in text
    assert "Your payment to Ada is undone" in text
    assert len({peer.node.tip.block for peer in lab.bots.practice.peers}) == 1


def test_the_cheats_come_in_two_kinds_and_the_attack_in_numbered_steps(workspace):
    lab = TryToCheat(workspace, 1)
    assert field(lab, "Who to trick").label == "Ada"
    assert {each.value for each in Cheat} <= set(labels(lab))
    press(lab, "Mine in secret")
    assert [label[:6] for label in labels(lab)[-5:]] == ["1. Joi", "2. Pay", "3. Run", "4. Rev", "Give u"]
    assert Cheat.FORGE.value not in labels(lab)


def test_the_friends_come_and_go_with_the_learner(workspace):
    lab = TryToCheat(workspace, 1)
    assert "The team: You and Eli\nIt has 2 of the 6 miners: 33%." in work(lab, "Mine in secret", "Join the")
    assert "The team: You, Eli and Dev" in work(lab, "2 friends")
    assert "You are out of the team" in work(lab, "Give up")
    assert not any(peer.secret_node for peer in lab.bots.practice.peers)


def test_the_teams_buttons_say_what_must_come_first(workspace):
    lab = TryToCheat(workspace, 1)
    for label in ("Pay, and undo it", "Run the race", "Reveal our blocks", "Give up"):
        assert "Join the secret team first." in work(lab, "Mine in secret", label)
    assert "You have paid already." in work(lab, "Join the secret", "Pay, and undo it", "Pay, and undo it")
    assert "Reveal its blocks or give up first." in work(lab, "Break a rule", "Forge")
    assert "no block to reveal" in work(lab, "Mine in secret", "Reveal our blocks")


def test_joining_the_team_calls_off_a_greedy_block(workspace):
    lab = TryToCheat(workspace, 1)
    press_and_stop(lab, Cheat.GREED.value, steps=0)
    assert "First you have to find it" in shown(lab)
    assert "It worked." in work(lab, *heist("4 friends"), "Reveal our blocks")
