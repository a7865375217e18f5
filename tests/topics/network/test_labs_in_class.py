"""The labs in a class with no socket. The test moves every clock, and makes every tick."""

import asyncio

import pytest

from blockplay.base.language import ngettext
from blockplay.network.payments import Payment
from blockplay.network.rules import Fault
from blockplay.tables.network import in_class, sentences
from blockplay.tables.network.in_class import LONG_BACKLOG, SHOW_SECONDS
from blockplay.toolkit.stock import discard
from blockplay.topics.network.labs import try_to_cheat
from blockplay.topics.network.labs.be_a_node import BeANode
from blockplay.topics.network.labs.split_the_room import SplitTheRoom
from blockplay.topics.network.labs.try_to_cheat import TryToCheat
from support.driving import field, labels, markup, press, shown
from support.network_room import Room, in_a_loop


@pytest.fixture
def room(tmp_path, monkeypatch):
    return Room(tmp_path, monkeypatch)


@in_a_loop
async def test_a_pupil_waits_among_bots_and_comes_back(room):
    ada, _ = room.open(BeANode, "Ada"), room.open(BeANode, "Ben")
    assert sentences.CONNECTING in shown(ada)
    await room.run()
    assert "Here so far: You and Ben." in shown(ada)
    assert labels(ada) == ["Practise among bots"]
    press(ada, "Practise among bots")
    press(ada, "Pay")
    room.relay.start()
    await room.run()
    assert sentences.CLASS_RUNS in shown(ada)
    assert not room.relay.log
    press(ada, "Back to the class")
    assert "Nodes: 2. Mining: 0." in shown(ada)
    assert "You have none yet" in shown(ada)
    assert not {"Let time run", "Hold a halving"} & set(labels(ada))


@in_a_loop
async def test_three_labs_share_one_node_which_leaves_with_the_last(room):
    [first] = await room.start(BeANode, "Ada")
    labs = [first, SplitTheRoom(first.tab.workspace), TryToCheat(first.tab.workspace)]
    press(first, "Start mining")
    await room.run()
    assert all("Stop mining" in labels(lab) for lab in labs)
    for lab in labs:
        assert len(room.relay.here) == 1
        discard(lab)
        await room.run()
    assert not room.relay.here


@in_a_loop
async def test_the_node_ticks_by_itself_in_an_event_loop(room, monkeypatch):
    monkeypatch.setattr(in_class, "running_loop", asyncio.get_running_loop)
    ada, drawn = room.open(BeANode, "Ada"), asyncio.Event()
    await room.settle()
    monkeypatch.setattr(ada, "render", drawn.set)
    await asyncio.wait_for(drawn.wait(), 60)
    discard(ada)


@in_a_loop
async def test_a_try_redraws_nothing_but_the_tries(room):
    ada = room.open(BeANode, "Ada")
    await room.run()
    room.relay.start(10**9)
    await room.run()
    press(ada, "My block")
    press(ada, "Start mining")
    await room.run()
    before = markup(ada).splitlines()
    await room.run()
    [changed] = set(markup(ada).splitlines()) - set(before)
    assert f"Try {ada.peer.miner.tries}" in changed


@in_a_loop
async def test_forty_names_are_listed_and_a_choice_outlives_a_newcomer(room):

    def arrive(number, name):
        room.relay.arrive(room.laptop.room.add(name).id, name, f"{number:064x}", lambda message: None)

    for number in set(range(1, 41)) - {20}:
        arrive(number, f"Pupil {number:02}")
    [ada] = await room.start(BeANode, "Pupil 20")
    names = field(ada, "Pay to")
    assert (len(names.options), names.label) == (39, "Pupil 21")
    names.label = "Pupil 33"
    arrive(41, "<b>Ada</b>")
    await room.run()
    press(ada, "Pay")
    assert "You → Pupil 33: 1" in shown(ada)
    names.label = "<b>Ada</b>"
    press(ada, "Pay")
    assert "<b>Ada" not in markup(ada)


@in_a_loop
async def test_a_latecomer_sees_its_progress_and_then_why_it_has_no_coins(room, monkeypatch):
    [ada] = await room.start(BeANode, "Ada")
    await room.mine(ada, LONG_BACKLOG + 2)
    ben = room.open(BeANode, "Ben")
    await room.settle()
    monkeypatch.setattr(in_class, "SLICE_SECONDS", 0)
    for checked in (1, 2):
        await room.settle(SHOW_SECONDS + 0.1)
        ben.host.tick()
        assert f'<progress value="{checked}" max="{LONG_BACKLOG + 2}"' in markup(ben)
    assert not labels(ben)
    await room.run(10)
    assert sentences.LATE in shown(ben)
    assert f"Newest block: {LONG_BACKLOG + 2}" in shown(ben)


@in_a_loop
async def test_a_node_mines_on_while_the_line_is_down(room):
    ada, ben = await room.start(BeANode, "Ada", "Ben")
    ada.tab.drop()
    await room.mine(ada)
    assert sentences.LINE_DOWN in shown(ada)
    assert "My coins: 70" in shown(ada)
    ada.tab.connect()
    await room.run()
    assert sentences.LINE_DOWN not in shown(ada)
    assert "Newest block: 1 Ada mined it." in shown(ben)


@in_a_loop
async def test_only_a_press_takes_the_node_back_from_another_tab(room):
    [old] = await room.start(BeANode, "Ada")
    new = room.open(BeANode, "Ada")
    await room.run()
    old.tab.drop()
    old.tab.connect()
    await room.run()
    assert labels(old) == ["Bring my node here"]
    assert "My coins: 20" in shown(new)
    press(old, "Bring my node here")
    await room.run()
    assert "My coins: 20" in shown(old)
    assert shown(new) == sentences.MOVED


@in_a_loop
async def test_a_tab_that_was_cut_off_leaves_the_node_with_a_newer_one(room):
    [old] = await room.start(BeANode, "Ada")
    old.tab.drop()
    new = room.open(BeANode, "Ada")
    await room.run()
    old.tab.connect()
    await room.run()
    assert shown(old) == sentences.MOVED
    assert "My coins: 20" in shown(new)


@in_a_loop
async def test_a_fresh_start_and_trouble_are_told(room):
    [ada] = await room.start(BeANode, "Ada")
    assert sentences.RESTARTED not in shown(ada)
    await room.mine(ada)
    room.relay.start()
    await room.run()
    assert sentences.RESTARTED in shown(ada)
    assert "My coins: 20" in shown(ada)
    ada.tab.line.hear("network", {"kind": "declined", "reason": "That is too much."})
    await room.run()
    assert "That is too much." in shown(ada)


@in_a_loop
async def test_a_lab_opened_after_the_reunion_still_tells_of_it(room):
    ada, ben = await room.start(BeANode, "Ada", "Ben")
    room.relay.split()
    await room.run()
    press(ada, "Pay")
    await room.mine(ada)
    await room.mine(ben, 2)
    room.relay.rejoin()
    await room.run()
    loser, winner = (shown(SplitTheRoom(lab.tab.workspace)) for lab in (ada, ben))
    assert "Sun loses its block 1. You mined 1 lost block, so your pay of 51 coins is gone." in loser
    assert "You → Ben: 1 It is back in the waiting pool." in loser
    assert "Moon's branch has more work now, so your node keeps it." in winner


async def heist(room, secret_blocks, open_blocks):
    ada, ben = await room.start(TryToCheat, "Ada", "Ben")
    for label in ("Mine in secret", "Join the secret team", "Stop mining"):
        press(ada, label)
    await room.run()
    press(ada, "Pay, and undo it in secret")
    await room.run()
    await room.mine(ben, open_blocks)
    await room.mine(ada, secret_blocks)
    return ada, ben


@pytest.mark.parametrize(
    ("ending", "told"), [("Reveal our blocks", "It failed."), ("Give up", "You are out of the team")]
)
@in_a_loop
async def test_a_team_that_is_behind_loses_its_work(room, ending, told):
    ada, ben = await heist(room, secret_blocks=1, open_blocks=2)
    assert "The team is behind." in shown(ada)
    press(ada, ending)
    await room.run()
    assert told in shown(ada)
    assert f"Ben keeps your 5 coins. You made {ada.peer.miner.tries} tr" in shown(ada)
    assert "You lost 50 coins of miner's pay." in shown(ada)
    assert "A payment to you" not in shown(ben)


@in_a_loop
async def test_a_victim_sees_that_a_payment_was_undone(room):
    ada, ben = await heist(room, secret_blocks=2, open_blocks=1)
    assert "your payment to Ben has 1 confirmation." in shown(ada)
    assert "Blocks: 2. Work: " in shown(ada)
    assert "A payment to you" not in shown(ben)
    assert "Ada → You: 5 It has 1 confirmation." in shown(ben)
    press(ada, "Reveal our blocks")
    await room.run()
    assert "Your payment to Ben is undone" in shown(ada)
    assert "The others lost 1 block." in shown(ada)
    assert "A payment to you was undone! Ada paid you 5 coins in block 1." in shown(ben)


@in_a_loop
async def test_only_the_buyer_is_urged_to_reveal(room):
    ada, _, cleo = await room.start(TryToCheat, "Ada", "Ben", "Cleo")
    for lab in (ada, cleo):
        for label in ("Mine in secret", "Join the secret team", "Stop mining"):
            press(lab, label)
    await room.run()
    await room.mine(cleo)
    assert "no payment to undo yet" in shown(cleo)
    press(ada, "Pay, and undo it in secret")
    await room.run()
    assert "Ada has paid, and will say when to reveal." in shown(cleo)


@in_a_loop
async def test_a_cheats_payment_stays_refused_once_its_coins_are_spent(room):
    ada, ben = await room.start(TryToCheat, "Ada", "Ben")
    for cheat in ("Spend more than I have", "Forge a signature"):
        press(ada, cheat)
        await room.run(try_to_cheat.SECONDS_BETWEEN_CHEATS)
    assert "The latest payment to me" not in shown(ada)
    ada.peer.pay(ben.peer.key, 1)
    await room.run()
    text = shown(BeANode(ben.tab.workspace))
    assert "Ada → You: 1,020 It was refused." in text
    assert "You → Ada: 20 Its signature was forged, so it was refused." in text


@in_a_loop
async def test_hammering_the_cheats_floods_nobody(room):
    ada, _ = await room.start(TryToCheat, "Ada", "Ben")
    for _ in range(20):
        for label in ("Skip the work", "Spend a coin twice"):
            press(ada, label)
    assert "Try again in a moment." in shown(ada)
    await room.run(try_to_cheat.SECONDS_BETWEEN_CHEATS)
    press(ada, "Skip the work")
    await room.run()
    assert [isinstance(entry.item, Payment) for entry in room.relay.log.values()] == [False]
    assert "✗ Ben refused it." in shown(ada)


@in_a_loop
async def test_the_team_cannot_be_reached_while_the_line_is_down(room):
    ada, _ = await room.start(TryToCheat, "Ada", "Ben")
    ada.tab.drop()
    press(ada, "Mine in secret")
    press(ada, "Join the secret team")
    assert "nobody can hear you" in shown(ada)


@in_a_loop
async def test_a_greedy_block_is_told_of_when_it_is_found_with_what_it_cost(room):
    ada, _ = await room.start(TryToCheat, "Ada", "Ben")
    press(ada, "Pay myself too much")
    press(ada, "Stop mining")
    assert "Start mining to find it." in shown(ada)
    await room.run(try_to_cheat.SECONDS_BETWEEN_CHEATS)
    press(ada, "Forge a signature")
    press(ada, "Start mining")
    while ada.peer.miner.extra_pay:
        await room.settle(0.2)
        ada.host.tick()
    tries = ngettext("{count} try", "{count} tries", ada.peer.miner.tries)
    press(ada, "Stop mining")
    await room.run()
    assert f"✗ Ben refused it. {Fault.WRONG_REWARD.value}" in shown(ada)
    assert f"It cost you {tries}, and the 50 coins that an honest block pays." in shown(ada)
