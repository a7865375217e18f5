"""One network mixes languages: each screen words for itself what the nodes tell each other."""

import pytest

from blockplay.base.language import ENGLISH, _, ngettext, speaking
from blockplay.network import quotas
from blockplay.network.rules import Fault
from blockplay.topics.network.attempts import Cheat
from blockplay.topics.network.labs.be_a_node import BeANode
from blockplay.topics.network.labs.split_the_room import SplitTheRoom
from blockplay.topics.network.labs.try_to_cheat import SECONDS_BETWEEN_CHEATS, TryToCheat
from support.driving import press, shown
from support.exploring import all_shown
from support.made_up import made_up_language, untranslated
from support.network_room import Room, in_a_loop


@pytest.fixture
def room(tmp_path, monkeypatch):
    return Room(tmp_path, monkeypatch)


def has_no_english(*labs):
    assert not {word for lab in labs for word in untranslated(all_shown(lab))}


def work(lab, *english_labels):
    for label in english_labels:
        press(lab, _(label))
        has_no_english(lab)
    return shown(lab)


def test_a_split_and_a_reunion_among_bots_show_no_english(workspace):
    with speaking(made_up_language()):
        lab = SplitTheRoom(workspace, 1)
        work(lab, "Teacher's controls", "Split the room")
        press(lab, ngettext("Pay {count} coin", "Pay {count} coins", 5))
        work(lab, "Only my node's view", "Let both halves mine", "Only my node's view")
        assert _("This is what each side mined while they were apart.") in work(lab, "Join the room again")


def test_every_cheat_and_a_reveal_among_bots_show_no_english(workspace):
    with speaking(made_up_language()):
        lab = TryToCheat(workspace, 1)
        work(lab, *(cheat.value for cheat in Cheat), "Mine in secret")
        press(lab, ngettext("{count} friend", "{count} friends", 4))
        work(lab, "Join the secret team", "Pay, and undo it in secret", "Run the race")
        assert _("The secret is over") in work(lab, "Reveal our blocks")


async def start(room, kind, **languages):
    labs = [room.open(kind, name, language) for name, language in languages.items()]
    await room.run()
    room.relay.start(20)
    await room.run()
    return labs


@in_a_loop
async def test_a_split_and_a_reunion_in_a_class_show_no_english(room):
    with speaking(language := made_up_language()):
        ada, ben = await start(room, SplitTheRoom, Ada=language, Ben=language)
        labs = [ada, ben, node := BeANode(ada.tab.workspace)]
        room.relay.split()
        await room.run()
        work(node, "Pay", "My block", "My checks")
        await room.mine(ada)
        await room.mine(ben, 2)
        has_no_english(*labs)
        room.relay.rejoin()
        await room.run()
        has_no_english(*labs)
        assert _("It is back in the waiting pool.") in shown(ada)


@in_a_loop
async def test_every_cheat_and_a_reveal_in_a_class_show_no_english(room):
    with speaking(language := made_up_language()):
        ada, ben = await start(room, TryToCheat, Ada=language, Ben=language)
        for cheat in Cheat:
            work(ada, cheat.value)
            while ada.peer.miner.extra_pay:
                await room.settle(0.2)
                room.tick(ada.tab)
            ada.peer.miner.is_on = False
            await room.run(SECONDS_BETWEEN_CHEATS)
            has_no_english(ada, ben)
        await room.mine(ben)
        work(ada, "Mine in secret", "Join the secret team", "Stop mining")
        await room.run()
        work(ada, "Pay, and undo it in secret")
        await room.run()
        await room.mine(ben)
        await room.mine(ada, 3)
        work(ada, "Reveal our blocks")
        await room.run()
        has_no_english(ada, ben)
        assert _("It worked.") in shown(ada)


@in_a_loop
async def test_each_pupil_reads_a_fault_in_their_own_language(room, spanish):
    ada, ben = await start(room, TryToCheat, Ada=ENGLISH, Ben=spanish)
    press(ada, "Forge a signature")
    with speaking(spanish):
        press(ben, "Falsificar una firma")
    await room.run()
    assert f"Ben refused it. {Fault.FORGED.value}" in shown(ada)
    assert "Ada lo rechazó. La firma no es del dueño de la moneda." in shown(ben)
    assert not any("firma" in text for lab in (ada, ben) for text in lab.tab.received)
    await room.mine(ben)
    assert ada.peer.running.tip == ben.peer.running.tip


@in_a_loop
async def test_the_relay_declines_each_pupil_in_their_own_language(room, spanish, monkeypatch):
    ada, ben = await start(room, BeANode, Ada=ENGLISH, Ben=spanish)
    monkeypatch.setattr(quotas, "MOST_BYTES", 0)
    ada.peer.pay(ben.peer.key, 1)
    ben.peer.pay(ada.peer.key, 1)
    await room.run()
    assert "This network is full." in shown(ada)
    assert "Esta red está llena." in shown(ben)
