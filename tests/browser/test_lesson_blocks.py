import re

from playwright.sync_api import expect

from blockplay.survival.example import example_chain
from support.lessons import check_every_lab_was_worked, reach_lab
from support.survival_table import Fitting
from support.visitor import BOTH_WAYS_IN

pytestmark = BOTH_WAYS_IN


def play_rounds(lab, table, rounds):
    """Take the likeliest step each time, until the chain is long enough."""
    step = table.get_by_role("button", name=re.compile(r"^(Roll|Buy|Accept)|P_"))
    sealed = table.get_by_role("img", name=re.compile(f"A chain of {rounds + 1} blocks"))
    while True:
        step.or_(sealed).first.wait_for()
        if sealed.count():
            return
        lab.press(step.first)


def test_a_pupil_builds_plays_and_cheats_without_typing_code(lab):
    lab.open("03-blocks").fix_luck(3).start()

    builder = reach_lab(lab, "blocks", "block-builder")
    for label in [*example_chain()[5].values, "Hash it"]:
        lab.press(label, builder)
    expect(builder).to_contain_text("Block 5 has its hash")
    lab.check_fit_at_every_width(builder, "blocks-builder")

    table = reach_lab(lab, "blocks", "survival-game")
    lab.press("Start the game", table)
    lab.press("Pace: steady", table)
    lab.press("Pace: quick", table)
    fitting = Fitting(lab, table)
    fitting.check_on_every_screen("blocks-game-start")
    play_rounds(lab, table, 3)
    fitting.check_on_every_screen("blocks-game")
    lab.press("End the game", table)
    lab.press("Yes, end it", table)

    tampering = reach_lab(lab, "blocks", "tampering")
    lab.press("Use my latest game", tampering)
    expect(tampering).to_contain_text("Your game")
    lab.press("Choose block 1", tampering)
    lab.press("+10 tokens for Player 1", tampering)
    expect(tampering).to_contain_text("Block 2's link is")
    lab.check_fit_at_every_width(tampering, "blocks-tampering")

    spotter = reach_lab(lab, "blocks", "slip-spotter")
    lab.press("The slip is in the link", spotter)
    expect(spotter).to_contain_text("of 1 rightly")
    lab.check_fit_at_every_width(spotter, "blocks-spotter")

    check_every_lab_was_worked(lab, "blocks")
    lab.check_accessibility()
