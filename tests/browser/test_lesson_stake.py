from playwright.sync_api import expect

from support.lessons import check_every_lab_was_worked, reach_lab
from support.visitor import BOTH_WAYS_IN

pytestmark = BOTH_WAYS_IN


def test_a_pupil_works_every_lab_without_typing_code(lab):
    lab.open("04-stake", width=768, theme="dark").start()

    odds = reach_lab(lab, "stake", "stake-odds")
    lab.press("Stake for Ada", odds)
    lab.press("Stake for Cleo", odds)
    expect(odds).to_contain_text("Ben cannot be picked")
    lab.screenshot("stake-odds", odds)

    rolls = reach_lab(lab, "stake", "stake-rolls")
    lab.press("Roll once", rolls)
    lab.press("5", rolls)
    lab.press("Roll up to 10,000", rolls)
    expect(rolls).to_contain_text("usual band of 65.7% to 67.6%")
    lab.screenshot("stake-rolls", rolls)

    payoff = reach_lab(lab, "stake", "stake-payoff")
    lab.press("Play 1,000 games", payoff)
    expect(payoff).to_contain_text("Races won")
    lab.press("Stop", payoff)
    expect(lab.button("Play 1,000 games", payoff)).to_be_visible()
    lab.screenshot("stake-payoff", payoff)

    shares = reach_lab(lab, "stake", "stake-shares")
    lab.press("Cleo +1", shares)
    expect(shares).to_contain_text("4 of the 7 tokens")
    lab.screenshot("stake-shares", shares)

    check_every_lab_was_worked(lab, "stake")
    lab.check_accessibility()
