import re

from blockplay.base.language import speaking
from blockplay.toolkit.journey import STEPS
from blockplay.topics.catalogue import LESSONS
from blockplay.topics.money.bank import VISITS
from blockplay.topics.money.labs.be_the_bank import BeTheBank
from blockplay.topics.money.labs.copy_a_coin import CopyACoin
from blockplay.topics.money.labs.first_message import FirstMessage
from blockplay.topics.money.labs.follow_a_payment import FollowAPayment
from support.driving import labels, press, press_and_stop, shown
from support.exploring import all_shown
from support.made_up import made_up, made_up_language, untranslated

DEEDS = ("Sign as Ada", "Send it", "Pack a block", "Guess very fast", "Check the block", "Mine a block")


def after(lab, *presses):
    for name in presses:
        press(lab, name)
    return shown(lab)


def at_step(step):
    lab = FollowAPayment()
    for deed in DEEDS[: STEPS.index(step)]:
        after(lab, deed, "Next")
    return lab


def test_a_picture_buys_everything_and_a_metal_coin_one_thing():
    lab = CopyACoin()
    assert "You still have the coin" in after(lab, "Pay Dev")
    assert "Dev has been paid already" in after(lab, "Pay Dev")
    assert "One coin has bought 3 things" in after(lab, "Pay Ben", "Pay Cleo")
    told = after(lab, "A metal coin", "Pay Cleo", "Pay Ben")
    assert "Cleo has the coin, and your hand is empty" in told
    assert "[Ada has a kite.]" in told


def test_the_bank_finds_every_power_and_can_start_again():
    lab = BeTheBank()
    start = shown(lab)
    for visit in VISITS:
        assert visit.power not in shown(lab).partition("Powers found")[2]
        assert visit.power in after(lab, visit.choices[0].label)
        if visit is not VISITS[-1]:
            press(lab, "Next visitor")
    assert "Ada has 0 coins. Ben has 1 coin. Cleo has 8 coins. Thief has 0 coins." in shown(lab)
    assert after(lab, "Start again") == start


def test_each_step_waits_for_its_deed_and_names_its_lessons():
    lab = FollowAPayment()
    for step, deed in zip(STEPS, DEEDS, strict=True):
        assert not any("Next" in label for label in labels(lab))
        named = shown(lab).partition("Lessons on this step")[2]
        assert [each for each in LESSONS if each.tab in named] == [
            each for each in LESSONS[1:] if step in each.steps
        ]
        after(lab, deed, *["Next"] * (step != STEPS[-1]))
    press_and_stop(lab, "Mine a block", 1)
    assert "Ben still has the bike" in shown(lab)
    assert "10,000 guesses" in shown(lab)
    assert "Ada has the bike" in after(lab, "Mine a block")
    assert "✗ The double spend fails" in after(lab, "Cheat")
    assert after(lab, "Start again") == shown(FollowAPayment())


def test_a_changed_name_fails_and_is_not_what_gets_sent():
    lab = FollowAPayment()
    assert "✗ The signature does not fit" in after(lab, "Sign as Ada", "Cheat")
    assert "Thief" not in after(lab, "Next", "Send it")


def test_stopped_mining_carries_on_to_the_same_lucky_guess():
    lab = at_step("Mine")
    assert "Guess 2 " in after(lab, "Guess once", "Guess once")
    press_and_stop(lab, "Guess very fast", 1)
    assert "No luck yet" in shown(lab)
    assert after(lab, "Guess very fast") == after(at_step("Mine"), "Guess very fast")
    assert "✓ Found" in shown(lab)


def test_a_thiefs_block_has_its_work_and_is_refused():
    lab = at_step("Check")
    told = after(lab, "Check the block", "Cheat")
    assert all(each in told for each in ("Refused", "✓ Does its hash", "✗ Does every signature fit?"))
    assert "Accepted" in after(lab, "Undo the cheat")
    assert "Ben still has the bike" in after(lab, "Back", "Next", "Next")


def test_another_language_has_no_english_in_the_cheats_and_the_same_signature_and_guesses():
    presses = [DEEDS[0], "Cheat", *(each for deed in DEEDS[1:5] for each in ("Next", deed))]
    presses += ["Cheat", "Next", DEEDS[5], DEEDS[5], "Cheat"]
    english, figures = FollowAPayment(), re.compile(r"[0-9a-f]{7,}…|\d+,\d+").findall
    with speaking(made_up_language()):
        other = FollowAPayment()
    for name in presses:
        place = next(place for place, label in enumerate(labels(english)) if name in label)
        press(other, labels(other)[place])
        assert figures(shown(other)) == figures(after(english, name))
        assert not untranslated(all_shown(other))
    assert made_up("The double spend fails.") in shown(other)


def test_the_message_shows_only_as_it_is_read():
    lab = FirstMessage()
    assert "The byte 20 stands for a space" in after(lab, *["Read one byte"] * 4)
    assert "Times" not in shown(lab, pictures=True)
    assert "second bailout for banks\n" in after(lab, "Read the rest")
