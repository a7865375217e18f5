import re

import pytest
from playwright.sync_api import expect

from support.visitor import BOTH_WAYS_IN

pytestmark = BOTH_WAYS_IN

NEXT_MOVE = re.compile(r"^(Roll the die|Buy it|Accept: it is right|\w{5} P_.*|Play again)$")
FOCUSED = "document.activeElement.textContent"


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
    ("width", "theme", "touch"), [(1280, "light", False), (768, "dark", True)], ids=["mouse", "touch"]
)
def test_a_whole_game(lab, width, theme, touch):
    table = sit_down(lab, width=width, theme=theme, touch=touch)
    lab.screenshot(f"survival-{width}-{theme}-start")
    lab.check_accessibility()
    lab.press("Start the game")
    hurry_the_bots(lab)
    checked = set()
    while (label := next_button(lab).inner_text()) != "Play again":
        if width == 1280:
            expect(table).to_be_in_viewport(ratio=1)
        kind = "block" if "P_" in label else label.split()[0].strip(":").lower()
        if kind not in checked and "Round 1 " not in table.inner_text():
            checked.add(kind)
            lab.screenshot(f"survival-{width}-{theme}-{kind}", table)
            lab.check_accessibility()
        lab.press(next_button(lab))
    expect(table).to_contain_text("wins!")
    lab.screenshot(f"survival-{width}-{theme}-end", table)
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


def test_a_block_is_filled_in_under_whole_labels_and_the_keyboard_keeps_its_place(lab):
    table = sit_down(lab)
    for name in ["We roll our own dice", re.compile("Fill in its parts"), "Start the game"]:
        lab.press(name)
    for face in [1, 3, 5, 1]:
        lab.press(f"We rolled {face}")
    labels = table.locator(".bp-block-form label")
    for width in [1280, 768]:
        lab.resize(width)
        are_whole = labels.evaluate_all("all => all.map(each => each.scrollWidth <= each.clientWidth)")
        assert are_whole == [True] * 7, width
    boxes = table.locator(".bp-block-form input").all()
    for box, part in zip(boxes, ["55c7c", "A1", "0", "C1", "2", "E1", "0"], strict=True):
        lab.type(box, part)
    lab.press_key("Enter")
    expect(table).to_contain_text("seat 2's tokens")
    expect(lab.button("We rolled 1")).to_be_focused()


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
