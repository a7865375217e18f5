import re

import pytest
from playwright.sync_api import expect

from support.visitor import BOTH_WAYS_IN
from support.window import SCREENS

pytestmark = BOTH_WAYS_IN

FOCUSED = "document.activeElement.matches('.bp button') ? document.activeElement.textContent : null"
PARTS = ".bp-plates > *, .bp-boards, .bp-prompt, .bp-cards, .bp-tools > *, .bp-news-desk"
PLACES = "parts => parts.map(part => Object.values(part.getBoundingClientRect().toJSON()).map(Math.round))"
MOTION = (
    "table => [...table.querySelectorAll('.bp-landing')].map(card => getComputedStyle(card).animationName)"
)


def sit_down(lab, seed=5, **window):
    lab.open("play-dominoes", **window).fix_luck(seed).start()
    lab.notebook.get_by_label("Name 1").fill("Ada")
    return lab.notebook.locator(".bp-game-table")


def seat_a_second_person(lab):
    lab.notebook.get_by_label("Name 2").fill("Ben")
    with lab.answered():
        lab.notebook.get_by_label("Seat 2 is").select_option("a person")


def is_over(table):
    return table.locator(".bp-result").count() > 0


def wait_for_a_person(table):
    expect(table.locator(".bp-result, .bp-tools > :first-child:not(.bp-muted)").first).to_be_visible()


def places(table):
    """Where the parts of the table are in the window, so that a scroll counts as a jump too."""
    return table.locator(PARTS).evaluate_all(PLACES)


def tab_to(lab, name, key="Tab"):
    for _ in range(80):
        if (lab.page.evaluate(FOCUSED) or "").startswith(name):
            return
        lab.page.keyboard.press(key)
    pytest.fail(f"The keyboard did not reach {name}")


@pytest.mark.parametrize(
    ("width", "theme", "touch"), [(1366, "light", False), (768, "dark", True)], ids=["mouse", "touch"]
)
def test_a_whole_game(lab, width, theme, touch):
    table = sit_down(lab, width=width, height=SCREENS[width], theme=theme, touch=touch)
    name = f"dominoes-{theme}"
    lab.press(re.compile("Short game"))
    lab.check_accessibility()
    for label in ("Start the game", "Pace: steady", "Pace: quick"):
        lab.press(label)
    lab.screenshot(f"{name}-start")
    moves, at_first = 0, places(table)
    while not is_over(table):
        lab.press("Hint")
        expect(table).to_be_in_viewport(ratio=1)
        assert places(table) == at_first
        lab.check_fit(table)
        if (moves := moves + 1) == 5:
            lab.screenshot(f"{name}-middle")
            lab.check_accessibility()
        lab.press(table.locator(".bp-dominoes .bp-primary:visible").first)
        wait_for_a_person(table)
    assert moves >= 5
    lab.press(lab.button("Graph").first)
    expect(table.get_by_role("img", name="Ada's chain as a graph")).to_be_visible()
    expect(table).to_contain_text("wins!")
    lab.check_accessibility()
    lab.check_fit_at_every_width(table, f"{name}-end")


def test_a_whole_game_with_the_keyboard_alone(lab):
    table = sit_down(lab)
    for name in ("Short game", "Start the game"):
        tab_to(lab, name)
        lab.press_key("Enter")
    expect(lab.button(re.compile("^Your ")).first).to_be_focused()
    for name in ("Pace: steady", "Pace: quick"):
        tab_to(lab, name, "Shift+Tab")
        lab.press_key("Enter")
    while not is_over(table):
        tab_to(lab, "Hint")
        lab.press_key("Enter")
        # The focus is on the hinted move already.
        expect(table.locator(".bp-primary:focus")).to_be_visible()
        lab.press_key("Enter")
        wait_for_a_person(table)
        expect(table.locator("button:focus")).to_be_visible()
    expect(lab.button("Play again")).to_be_focused()


def test_a_card_is_previewed_and_lands_under_the_pointer(lab):
    table = sit_down(lab)
    lab.press("Start the game")
    lab.press(lab.button(re.compile(r"^Your .* \d$")).first)
    place, ghost = lab.button(re.compile("^Place 2 of")), table.locator(".bp-ghosts > g").nth(1)
    expect(ghost).to_have_css("opacity", "0")
    place.hover()
    expect(ghost).to_have_css("opacity", "1")
    spot, card = place.bounding_box(), ghost.bounding_box()
    for start, length in (("x", "width"), ("y", "height")):
        assert card[start] < spot[start] + spot[length] / 2 < card[start] + card[length]
    lab.press(place)
    expect(table.get_by_role("img", name="Ada's chain: 1 point card")).to_be_visible()
    assert table.evaluate(MOTION) == ["bp-dominoes-land"]
    lab.page.emulate_media(reduced_motion="reduce")
    stilled = table.evaluate(MOTION)
    lab.page.emulate_media(reduced_motion="no-preference")
    assert stilled == ["none"]


def test_neither_a_double_click_nor_a_second_enter_opens_the_next_hand(lab):
    table = sit_down(lab)
    seat_a_second_person(lab)
    lab.press("Start the game")
    lab.check_accessibility()
    for name, following, press in (("Ada", "Ben", "mouse"), ("Ben", "Ada", "keyboard")):
        assert "Cards in hand" not in lab.page.content()
        lab.press(f"Show {name}'s cards")
        lab.press("End turn")
        lab.press(lab.button(re.compile("^Your ")).first)
        if press == "mouse":
            # The worst double click: the page has changed before its second half.
            lab.press("Throw it away")
            lab.page.mouse.down()
            lab.page.mouse.up()
        else:
            for _ in range(3):
                lab.press_key("Enter")
        lab.wait_until_idle()
        expect(lab.button(f"Show {following}'s cards")).to_be_visible()
    expect(table.locator("button:focus")).to_be_visible()
    lab.restart_kernel().start()
    expect(lab.button("Show Ada's cards")).to_be_visible()
    assert "Cards in hand" not in lab.page.content()


def test_six_players_fit_every_screen_and_nothing_jumps(lab):
    table = sit_down(lab, seed=6)
    seat_a_second_person(lab)
    lab.press("6 players")
    lab.check_fit_at_every_width(table, "dominoes-set-up")
    lab.press("Start the game")
    # A cover, a refusal, a card in hand, a question about a Nyet, and a look at the cards to answer it.
    presses = ("Show Ada's", "Exchange", r"Your .* \d$", "Your Boat Accident", "Play it", "Show Ben's")
    for width, height in [*SCREENS.items(), (1024, 768)]:
        lab.set_size(width, height)
        table.evaluate("node => node.scrollIntoView({block: 'end'})")
        at_first = places(table)
        for label in presses:
            lab.press(lab.button(re.compile(f"^{label}")).first)
            assert places(table) == at_first, f"{label} moved the table at {width} px"
            lab.check_fit(table)
            if width > 600:
                expect(table).to_be_in_viewport(ratio=1)
        lab.screenshot(f"dominoes-six-{width}")
        lab.press("Undo")
    lab.check_accessibility()
