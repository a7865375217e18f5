"""What is marked is what was typed, with a second of lag each way between the browser and Python."""

import json
import re

from playwright.sync_api import expect

from support.visitor import BOTH_WAYS_IN

pytestmark = BOTH_WAYS_IN

# As in Safari and on a touch screen, the box keeps the focus.
CLICK_WITHOUT_FOCUS = "button => button.click()"


def test_answers_and_a_name_are_saved_and_handed_in_whole(lab, teacher):
    lab.join_class(teacher)
    ticket = lab.open("02-hashing").start().output("lesson.exit_ticket()")
    lab.add_lag()
    chance, word, name = ticket.get_by_role("textbox").all()
    chance.press_sequentially("2/3\n")
    word.press_sequentially("collision")
    lab.button("Check", ticket).last.click()
    name.press_sequentially("Ada Okafor")
    lab.button("Hand in").evaluate(CLICK_WITHOUT_FOCUS)
    work = json.loads(lab.download("Download").read_bytes())
    answers = work["lessons"]["02-hashing"]["answers"]
    assert [answers[each]["first"] for each in ("chance", "word")] == ["2/3", "collision"]
    assert work["name"] == "Ada Okafor"


def test_a_players_name_and_a_block_are_taken_whole_on_a_reloaded_page(lab):
    lab.open("play-survival").fix_luck(3).start().reload().show_again("SurvivalTable()")
    table, keyboard = lab.notebook.locator(".bp-game-table"), lab.page.keyboard
    for name in ["We roll our own dice", re.compile("Fill in its parts")]:
        lab.press(name)
    lab.add_lag()
    table.get_by_label("Name 1").press_sequentially("Ada")
    lab.button("Start the game").click()
    for face in [1, 3, 5, 1]:
        lab.button(f"We rolled {face}").click()
    expect(table).to_contain_text("Ada writes block 1")
    expect(table.get_by_label("Link")).to_be_focused()
    for part in ["55c7c", "A1", "0", "C1", "0", "E1"]:
        keyboard.type(part)
        keyboard.press("Tab")
    keyboard.type("t_0\n")
    expect(table).to_contain_text("The block is right, so Ada earns 1 token.")
