"""Both games across three devices, with the real command as the laptop."""

import re
from pathlib import Path

from playwright.sync_api import expect

from blockplay.base.places import class_files
from support.class_in_browser import class_at

PROGRAM = [Path(__file__).with_name("unhurried_class.py")]
DEVICES = {
    "Ada": {"width": 1366, "height": 657},
    "Ben": {"width": 390, "height": 844, "touch": True},
    "Cleo": {"width": 768, "height": 1024, "theme": "dark"},
}
SHORT_TRACK = """format = 1
track = ["A2", "B2", "C2", "D2", "E2"]
property = {square = "B2", price = 3, rent = 2}
stake = {square = "C2", price = 2}
halving = {square = "D2"}
losses = {}
"""
RUNNING_DOWN = (
    "bar => bar.getAnimations().map(each => [each.animationName, each.effect.getTiming().duration])"
)


def short_board():
    usual = class_files()["board.toml"].read_text("utf-8")
    return SHORT_TRACK + usual[usual.index("[[lane]]") : usual.index("[property]")]


def table_of(pupil):
    return pupil.notebook.locator(".bp-game-table")


def look_at(pupils, name):
    for pupil in pupils:
        pupil.screenshot(f"tables-{name}-{pupil.page.viewport_size['width']}")
        pupil.check_fit(table_of(pupil))
    pupils[-1].check_accessibility()


def sit_down(opener, *others):
    opener.press("Open the table")
    for pupil in others:
        pupil.press(re.compile("Sit down at table"))
    for pupil in (opener, *others):
        pupil.notebook.locator(".bp-mine").wait_for()


def next_to_move(pupils):
    """None at the end."""
    for _ in range(2000):
        for pupil in pupils:
            if pupil.notebook.locator(".bp-is-asked").count():
                return pupil.wait_until_idle()
        if pupils[0].notebook.locator(".bp-result").count():
            return None
        pupils[0].wait_until_idle()
    raise AssertionError("Nobody is asked to move.")


def play(pupils, move, until=None):
    """`until` is a selector, for the screen of whoever is to move."""
    while pupil := next_to_move(pupils):
        if until and pupil.notebook.locator(until).count():
            return
        move(pupil)
        expect(pupil.notebook.locator(".bp-takes-no-move")).to_have_count(0)
        # Anyone may roll for a block, so a screen that is behind would still offer to.
        for news in pupil.wait_until_idle().notebook.locator(".bp-log").all_text_contents():
            for other in pupils:
                expect(other.notebook.locator(".bp-log")).to_have_text(news)


def follow_the_hint(pupil):
    pupil.press("Hint")
    pupil.press(pupil.notebook.locator(".bp-dominoes .bp-primary:visible").first)


def take_the_first_choice(pupil):
    pupil.press(pupil.notebook.locator(".bp-moves > button").first)


def check_it_has_ended_and_is_saved(pupils, name):
    for pupil in pupils:
        expect(pupil.notebook.locator(".bp-ending:visible")).to_contain_text("among your saved games")
    assert len({pupil.notebook.locator(".bp-result").inner_text() for pupil in pupils}) == 1
    look_at(pupils, f"{name}-end")
    for pupil in pupils:
        pupil.press("Leave the table")
        pupil.press("Saved games")
        expect(pupil.notebook.locator(".bp-saved:visible")).to_contain_text([re.compile("Ada.*Ben.*Cleo")])


def test_both_games_are_finished_on_three_devices(browser, tmp_path, class_folder):
    (class_folder / "board.toml").write_text(short_board(), "utf-8")
    with class_at(tmp_path / "7b", browser, program=PROGRAM) as laptop:
        ada, ben, cleo = pupils = [laptop.device().arrive(**device) for device in DEVICES.values()]
        for pupil, name in zip(pupils, DEVICES, strict=True):
            pupil.reply("Join", name=name).start()
            pupil.go("play-dominoes")

        for label in ("Open a table", "3 players", "Change house rules"):
            ada.press(label)
        ada.type(ada.notebook.get_by_role("textbox", name="Stack that wins"), "7")
        sit_down(*pupils)
        play(pupils, follow_the_hint, until=".bp-sand")
        for pupil in pupils:
            expect(pupil.notebook.locator(".bp-countdown")).to_contain_text("6 seconds to answer")
        expect(ben.button("Say Nyet!")).to_be_focused()
        look_at(pupils, "nyet-time")
        expect(ben.reload().notebook.locator(".bp-countdown")).to_contain_text("You have 6 seconds")
        assert ben.notebook.locator(".bp-sand i").evaluate(RUNNING_DOWN) == [["bp-sand-run", 6000]]
        follow_the_hint(ben)
        expect(ben.notebook.locator(".bp-countdown")).to_contain_text("counts when the time is up")
        play(pupils, follow_the_hint)
        check_it_has_ended_and_is_saved(pupils, "dominoes")

        for pupil in pupils:
            pupil.go("play-survival")
        ada.press("Open a table")
        sit_down(*pupils)
        play(pupils, take_the_first_choice, until=".bp-is-checking")
        cleo.reload()
        ben.host.cut()
        expect(ben.notebook.locator(".bp-status")).to_contain_text("out of reach")
        expect(ada.notebook.locator(".bp-standing")).to_contain_text(re.compile("Ben.? is away"))
        look_at(pupils, "away")
        ben.host.mend()
        expect(ben.notebook.locator(".bp-status")).not_to_contain_text("out of reach")
        play(pupils, take_the_first_choice)
        check_it_has_ended_and_is_saved(pupils, "survival")
