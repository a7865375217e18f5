"""The Network view, with bots on the laptop's relay."""

import pytest

from blockplay.network import cheats
from blockplay.network.practice import Practice
from blockplay.network.rules import LEAST_DIFFICULTY, Fault
from support.teachers_page import text


@pytest.fixture
def practice(page):
    """Nobody mines, until the test says so."""
    practice = Practice(1, bots=("Ada", "Ben", "Cleo"))
    page.laptop.network.relay = practice.relay
    practice.relay.start(LEAST_DIFFICULTY)
    practice.step()
    return practice


def mine(practice, name):
    """One block."""
    peer = practice.bots[name]
    found, peer.miner.is_on = peer.next_block().height, True
    while peer.next_block().height == found:
        practice.step()
    peer.miner.is_on = False
    practice.step()


def press(page, label):
    reply = page.press(page.view("network"), label)
    assert reply.code == 200, reply.text
    return reply.text


def said(page, part, path="network"):
    return text(page.view(path).by_id(part))


def figures(page):
    return {text(name): text(figure) for name, figure in page.view("network").by_id("facts").find("dl")}


def test_before_the_start_it_brings_the_class_and_says_who_is_ready(page):
    ada, _ = page.join("Ada <b>"), page.join("Ben")
    assert "No node is here yet" in page.press(page.view("network"), "Start the network").text
    press(page, "Bring everyone")
    assert (ada.call.address, page.room.register.lesson) == ("09-network/be-a-node", "09-network")
    page.laptop.network.relay.arrive(ada.id, ada.name, "a" * 64, lambda _: None)
    assert said(page, "ready") == "Nodes that are ready: 1 of 2 Ada <b>"
    assert press(page, "Start the network") == "The network has started with 1 node."
    assert "takes two nodes" in page.press(page.view("network"), "Split the room").text


def test_a_pupil_finds_their_name_by_the_alphabet(page, practice):
    practice.relay.stop()
    assert " Ada Ben Cleo " in said(page, "ready") + " "
    practice.relay.arrive("abe", "abe", "a" * 64, lambda _: None)
    assert " abe Ada " in said(page, "ready")


def test_only_an_answered_question_ends_a_network(page, practice):
    rules = practice.relay.rules
    assert page.post("network-start").text == "The network has started already."
    assert practice.relay.rules == rules
    page.press(page.view("network").by_id("ask-start"), "Yes, start afresh")
    assert practice.relay.rules not in (rules, None)
    page.press(page.view("network").by_id("ask-stop"), "Yes, switch off")
    assert "about to become a network" in page.view("network")
    assert page.post("network-halving").text == "Start the network first."


def test_it_leads_the_teacher_through_a_split(page, practice):
    assert said(page, "advice") == "Nobody is mining, so no block can come."
    press(page, "Split the room")
    mine(practice, "Ada")
    assert said(page, "advice").startswith("Wait until each side has a block")
    mine(practice, "Ben")
    assert "the next block will break the tie" in said(page, "advice")
    mine(practice, "Ben")
    assert "Which branch will stay" in said(page, "advice")
    practice.bots["Ben"].miner.is_on = True
    practice.settle()
    assert said(page, "advice").endswith("Nobody is mining for Moon.")
    press(page, "Join the room again")
    practice.settle()
    assert "Sun's branch won, because it has more work" in said(page, "situation")
    assert "Moon lost 1 block" in said(page, "situation")


def test_the_figures_are_those_of_the_nodes(page, practice):
    assert figures(page)["Seconds a block"] == "–"
    assert press(page, "Hold a halving") == "The reward will halve at block 2."
    assert figures(page)["Next halving"] == "Block 2"
    practice.learner.pay(practice.bots["Ada"].key, 5, fee=2)
    for _ in range(3):
        mine(practice, "Ada")
    tip = practice.learner.node.tip
    assert figures(page) == {
        "Height": "3",
        "Next reward": "25",
        "Next halving": "Block 30",
        "Seconds a block": str(round(tip.block.time / 3)),
        "Coins in all": str(sum(coin.value for coin in tip.coins.values())),
    }


def test_a_delay_is_one_of_those_on_offer(page, practice):
    press(page, "10 s")
    assert page.post("network-delay", seconds="²").code == 400
    assert practice.relay.delay == 10
    assert text(page.view("network").find(".//*[@aria-pressed='true']")) == "10 s"


def test_it_lists_the_latest_refusals(page, practice):
    for cheat in (cheats.overspend, cheats.forge):
        cheat(practice.bots["Ben"], practice.bots["Ada"].key)
        practice.step()
    cheats.skip_the_work(practice.bots["Cleo"])
    practice.step()
    refusals = practice.relay.refusals
    refusals[first] = refusals.pop(first := next(iter(refusals)))  # After a restart, they come in any order.
    assert [text(each) for each in page.view("network").by_id("refusals")] == [
        f"✗ 4 nodes refused Cleo's block. {Fault.NO_WORK.value}",
        f"✗ 4 nodes refused Ben's payment. {Fault.FORGED.value}",
    ]


def test_the_secret_team_shows_only_when_asked_for(page, practice):
    assert "Nobody is in the secret team" in said(page, "advice", "network?secret=yes")
    practice.bots["Ada"].miner.is_on = True
    practice.settle()
    innocent = page.fetch("network").text
    cheats.join_team(practice.bots["Ada"])
    practice.settle()
    mine(practice, "Ada")
    practice.bots["Ada"].miner.is_on = True
    practice.settle()
    assert page.fetch("network").text == innocent
    shown = page.view(page.view("network").by_id("secret").get("href"))
    assert "Secret: ahead" in shown
    assert "Mining in secret: Ada" in shown


@pytest.mark.parametrize(
    ("last", "score", "ending"),
    [
        ("Ada", "The secret branch has", "Ada spent the same coins twice, so the payment to Ben is undone."),
        ("Ben", "The open chain has", "Ada tried to take some coins back, and failed."),
    ],
)
def test_it_tells_of_the_race_and_then_of_the_double_spend(page, practice, last, score, ending):
    ada, ben = practice.bots["Ada"], practice.bots["Ben"]
    cheats.join_team(ada)
    ada.miner.is_on = False
    practice.step()
    cheats.double_spend(ada, ben.key, 5)
    practice.step()
    for name, news in [("Ada", "The secret branch has more"), ("Ben", "same work"), (last, score)]:
        mine(practice, name)
        assert news in said(page, "situation", "network?secret=yes")
    cheats.reveal(ada)
    practice.step()
    assert ending in said(page, "situation")


def test_trouble_with_the_file_is_told_in_full_only_in_private(page, lesson):
    page.laptop.network.trouble = "/home/ada/network.json cannot be read."
    assert "trouble with the network's file" in page.view("network")
    assert "/home/ada" not in page.fetch("network").text
    assert "/home/ada" in page.view("live")
