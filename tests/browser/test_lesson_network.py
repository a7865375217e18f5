"""Lesson 9 among bots. Nothing here depends on who is lucky."""

from playwright.sync_api import expect

from support.lessons import check_every_lab_was_worked, reach_lab
from support.visitor import BOTH_WAYS_IN

pytestmark = BOTH_WAYS_IN


def test_a_learner_works_every_lab_among_bots(lab):
    def work(*presses, shows, shot=None):
        for name in presses:
            lab.press(name, panel)
        expect(panel).to_contain_text(shows)
        if shot:
            lab.check_fit_at_every_width(panel, f"network-{shot}")

    lab.open("09-network", width=390).start()

    panel = reach_lab(lab, "network", "be-a-node")
    panel.get_by_label("Pay to").select_option("Cleo")
    work("5 coins", "Pay", shows="You → Cleo: 5 It is waiting", shot="pay")
    work("My block", "Start mining", "✓ You → Cleo: 5, fee 1", shows="My pay would be", shot="block")
    expect(lab.button("You → Cleo: 5, fee 1", panel)).to_be_visible()
    work("My checks", "On to the next block", shows="✓ The miner's pay is right.", shot="checks")

    panel = reach_lab(lab, "network", "split-the-room")
    work("Split the room", "Pay 5 coins", shows="cut off from you", shot="apart")
    work("Join the room again", shows="The halves have met")

    panel = reach_lab(lab, "network", "try-to-cheat")
    work("Forge a signature", shows="Ada, Ben, Cleo, Dev and Eli refused it", shot="forge")
    work("Mine in secret", "4 friends", "1. Join the secret team", shows="5 of the 6 miners", shot="secret")

    check_every_lab_was_worked(lab, "network")
    lab.check_accessibility()
