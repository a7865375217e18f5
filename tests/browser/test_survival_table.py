import re

import pytest
from playwright.sync_api import expect

from support.survival_table import Fitting
from support.visitor import BOTH_WAYS_IN
from support.window import SCREENS

pytestmark = BOTH_WAYS_IN

NEXT_MOVE = re.compile(r"^(Roll the die|Buy it|Accept: it is right|\w{5} P_.*|Play again)$")
FOCUSED = "document.activeElement.textContent"
COUNT_STEPS = """() => {
    window.steps = 0;
    document.body.onanimationstart = event => void (steps += event.animationName === 'bp-survival-step');
}"""
STEPS_WHEN_STILL = """async table => {
    await Promise.allSettled(table.getAnimations({subtree: true}).map(animation => animation.finished));
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    return steps;
}"""


def sit_down(lab, **window):
    lab.open("play-survival", **window).fix_luck(3).start()
    lab.notebook.get_by_label("Name 1").fill("Ada")
    return lab.notebook.locator(".bp-game-table")


def hurry_the_bots(lab):
    lab.press("Pace: steady")
    lab.press("Pace: quick")


def next_button(lab):
    button = lab.button(NEXT_MOVE).first
    expect(button).to_be_visible()
    return button


def tab_to(lab, pattern):
    """Reach a button with Tab alone. It may lie before the focus, so look both ways."""
    for key in ["Tab"] * 25 + ["Shift+Tab"] * 50:
        if lab.page.evaluate("document.activeElement.matches('.bp button')") and re.match(
            pattern, lab.page.evaluate(FOCUSED)
        ):
            return
        lab.page.keyboard.press(key)
    pytest.fail(f"The keyboard did not reach {pattern}")


@pytest.mark.parametrize(
    ("width", "theme", "touch"), [(1366, "light", False), (768, "dark", True)], ids=["mouse", "touch"]
)
def test_a_whole_game_fits_and_nothing_jumps(lab, width, theme, touch):
    table = sit_down(lab, width=width, height=SCREENS[width], theme=theme, touch=touch)
    lab.screenshot(f"survival-{width}-{theme}-start")
    lab.check_accessibility()
    lab.press("Start the game")
    hurry_the_bots(lab)
    fitting, checked = Fitting(lab, table), set()
    while (label := next_button(lab).inner_text()) != "Play again":
        fitting.check()
        kind = "block" if "P_" in label else label.split()[0].strip(":").lower()
        if kind not in checked and "Round 1 " not in table.inner_text():
            checked.add(kind)
            lab.check_accessibility()
            if not touch:
                fitting.check_on_every_screen(f"survival-{kind}")
        lab.press(next_button(lab))
    expect(table).to_contain_text("wins!")
    lab.check_fit_at_every_width(table, f"survival-{theme}-end")
    lab.check_accessibility()
    lab.press("Rules")
    lab.check_accessibility()


def test_a_whole_game_with_the_keyboard_alone(lab):
    table = sit_down(lab)
    cells = lab.notebook.locator(".jp-Cell").count()
    for name in ["Start the game", "Pace: steady", "Pace: quick"]:
        tab_to(lab, name)
        lab.press_key("Enter")
    tab_to(lab, NEXT_MOVE)
    while next_button(lab).inner_text() != "Play again":
        # The focus is already on the next move, with no Tab in between.
        assert NEXT_MOVE.match(lab.page.evaluate(FOCUSED))
        lab.press_key("Enter")
    expect(table).to_contain_text("wins!")
    expect(lab.button("Play again")).to_be_focused()
    assert lab.notebook.locator(".jp-Cell").count() == cells


def test_a_block_is_filled_in_and_mended_and_the_keyboard_keeps_its_place(lab):
    table = sit_down(lab)
    for seat in [2, 3]:
        with lab.answered():
            table.get_by_label(f"Seat {seat} is").select_option(label="a person")
    for name in ["We roll our own dice", re.compile("Fill in its parts"), "Start the game"]:
        lab.press(name)
    for face in [1, 3, 5, 1]:
        lab.press(f"We rolled {face}")
    boxes = table.locator(".bp-block-form input").all()
    for box, part in zip(boxes, ["55c7c", "A1", "0", "C1", "2", "E1", "0"], strict=True):
        lab.type(box, part)
    for name in ["Rules", "Back to the game", "Add the block", "Challenge it", "Challenge with this"]:
        lab.press(name)
    expect(table).to_contain_text("says already")
    fitting = Fitting(lab, table)
    fitting.check_on_every_screen("survival-mending")
    lab.type(table.get_by_label("Tokens 2"), "0")
    expect(table).not_to_contain_text("says already")
    lab.press_key("Enter")
    expect(table).to_contain_text("seat 2's tokens")
    expect(lab.button("We rolled 1")).to_be_focused()
    fitting.check_on_every_screen("survival-mended")


def test_a_block_is_typed_and_a_reloaded_page_and_a_new_kernel_show_the_game(lab):
    table = sit_down(lab)
    for name in ["We roll our own dice", re.compile("Type all"), "Start the game"]:
        lab.press(name)
    for face in [1, 3, 5, 1]:
        lab.press(f"We rolled {face}")
    for interrupt in [lab.reload, lab.restart_kernel]:
        interrupt().start()
        expect(table).to_contain_text("Ada writes block 1")
    lab.type(table.get_by_label("Block", exact=True), "55c7c p_a1 t_0 p_c1 t_0 p_e1 t_0")
    lab.press_key("Enter")
    expect(table).to_contain_text("The block is right, so Ada earns 1 token.")
    check_that_a_pawn_walks_once(lab, table)
    check_the_saved_games(lab, table)


def check_the_saved_games(lab, table):
    """A second game is ended on a phone. Then the first is replayed and removed, and stays so."""
    rows = table.locator(".bp-saved:visible")
    lab.press("New game")
    lab.check_fit_at_every_width(table, "set-up")
    lab.type(table.get_by_label("Name 1"), "Zoé")
    for name in ["Rules", "Go back", "Start the game"]:
        lab.press(name)
    size = lab.page.viewport_size
    for width in SCREENS:
        lab.resize(width)
        assert table.locator(".bp-table-top").bounding_box()["height"] <= 44
    lab.page.set_viewport_size(size | {"height": 400})
    lab.resize(390)
    height = table.bounding_box()["height"]
    lab.press("Redo")
    table.evaluate("node => node.scrollIntoView(false)")
    expect(table.get_by_text("no move to make again")).to_be_in_viewport(ratio=1)
    assert table.bounding_box()["height"] == height
    for name in ["More", "End the game"]:
        lab.press(name)
    expect(lab.button("No, keep playing")).to_be_focused()
    lab.press("Yes, end it")
    expect(table.locator(".bp-result")).to_be_in_viewport(ratio=1)
    lab.page.set_viewport_size(size)
    lab.resize(size["width"])

    lab.press("Saved games")
    expect(rows).to_have_text([re.compile("^Zoé.*A draw"), re.compile("^Ada.*Not finished")])
    lab.check_fit_at_every_width(table, "saved-games")
    lab.check_accessibility()
    lab.press("Replay", rows.last)
    expect(table).to_contain_text("Step 1 of")
    lab.press("Back to the list")
    lab.press("Remove", rows.last)
    lab.press("Yes, remove it")
    lab.restart_kernel().start().press("Saved games")
    expect(rows).to_have_text([re.compile("^Zoé")])


def check_that_a_pawn_walks_once(lab, table):
    """Ada and Bolt are at the start of their lanes, three arrows from the end."""
    lab.page.evaluate(COUNT_STEPS)
    lab.press("We rolled 3")
    assert table.evaluate(STEPS_WHEN_STILL) == 3
    for name in ["Open block 1", "Close block 1", "Rules", "Back to the game"]:
        lab.press(name)
    assert table.evaluate(STEPS_WHEN_STILL) == 3
    lab.page.emulate_media(reduced_motion="reduce")
    try:
        lab.press("We rolled 3")
        expect(table.locator(".bp-step")).to_have_count(3)
        assert table.evaluate(STEPS_WHEN_STILL) == 3
    finally:
        lab.page.emulate_media(reduced_motion="null")
