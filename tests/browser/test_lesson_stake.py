import re

from playwright.sync_api import expect

from support.lessons import check_every_lab_was_worked, reach_lab
from support.visitor import BOTH_WAYS_IN

pytestmark = BOTH_WAYS_IN

PLACES_OF_BUTTONS = """panel => [...panel.querySelectorAll('button')].map(button => {
    const {x, y, width, height} = button.getBoundingClientRect(), corner = panel.getBoundingClientRect();
    return [x - corner.x, y - corner.y, width, height].map(Math.round);
})"""


def test_a_pupil_works_every_lab_without_typing_code(lab):
    lab.open("04-stake", width=768, theme="dark").start()

    odds = reach_lab(lab, "stake", "stake-odds")
    lab.press("Stake for Ada", odds)
    lab.press("Stake for Cleo", odds)
    expect(odds).to_contain_text("Ben cannot be picked")
    lab.check_fit_at_every_width(odds, "stake-odds")

    rolls = reach_lab(lab, "stake", "stake-rolls")
    lab.resize(390)
    places = rolls.evaluate(PLACES_OF_BUTTONS)
    for button in ("Stake for Ben", "Stake for Ben", "Roll once", "5", "Roll up to 10,000"):
        lab.press(re.compile(f"^(✓ )?{button}$"), rolls)
        assert rolls.evaluate(PLACES_OF_BUTTONS) == places
    expect(rolls).to_contain_text("usual band of 65.7% to 67.6%")
    lab.check_fit_at_every_width(rolls, "stake-rolls")

    payoff = reach_lab(lab, "stake", "stake-payoff")
    lab.press("Play 1,000 games", payoff)
    expect(payoff).to_contain_text("Races won")
    lab.press("Stop", payoff)
    expect(payoff.get_by_role("button", name=re.compile(r"Play \d+ more"))).to_be_visible()
    lab.check_fit_at_every_width(payoff, "stake-payoff")

    shares = reach_lab(lab, "stake", "stake-shares")
    lab.press("Cleo +1", shares)
    expect(shares).to_contain_text("4 of the 7 tokens")
    lab.check_fit_at_every_width(shares, "stake-shares")

    table = lab.turn_to("The game and real Bitcoin").locator("table", has_text="A cheat loses")
    assert not [misfit for misfit in lab.misfits(table.locator("..")) if misfit.endswith("is cut off")]

    check_every_lab_was_worked(lab, "stake")
    lab.check_accessibility()
