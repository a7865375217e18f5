"""Every press is a double tap, on a button picked at random, and none makes a second move.

No clock is raced: the buttons' rests are paused, and wound on to where the second tap would find them.
"""

import json
from random import Random

import pytest

from blockplay.topics.catalogue import TOPICS
from support.window import SCREENS

LONGEST_GAP = 280  # Milliseconds between the two taps.
TAPS_IN_A_LAB, TAPS_ON_CARDS, MOST_TAPS_IN_A_GAME = 4, 15, 400

# What reaches Python is told in the page, with each render.
SPY = """
import json
from blockplay.base.places import Workspace
from blockplay.toolkit.controls import ActionButton
from blockplay.toolkit.markup import tag
from blockplay.toolkit.panel import Panel
from blockplay.topics.catalogue import new_lab
from blockplay.widgets import DominoesTable, Lesson, SurvivalTable

def do(button, do=ActionButton._do):
    done.append([button.description, button._repeats])
    do(button)

def publish(panel, publish=Panel._publish):
    with panel._notice.hold_sync():  # Or a lab that is still at work would at times show no count.
        publish(panel)
        panel._notice.value += tag("i", data_count=len(done), data_done=json.dumps(done[-3:]))

def show(panel):
    global shown
    if shown:
        shown.stop()
    return (shown := panel)

done, shown, ActionButton._do, Panel._publish = [], None, do, publish
"""
THREE_PEOPLE = """
from blockplay.play.match import Match
from blockplay.play.seating import PERSON, seat_plan

table = {table}()
match = Match(table.game, ["Ada", "Ben", "Cleo"], seed=1, rules={rules})
match.table = seat_plan([PERSON] * 3, {options})
table.act(lambda: table.sit_down(match))
table.area.add_class("bp-area")
show(table)
"""
DONE = """() => [...document.querySelectorAll('[data-done]')]
    .map(({dataset}) => [+dataset.count, dataset.done]).sort((a, b) => b[0] - a[0])[0]"""
PAUSED = ".bp .jupyter-button, .bp-panel::after { animation-play-state: paused !important; }"
WIND_ON = """milliseconds => document.getAnimations()
    .filter(each => /^bp-(rest|shield)/.test(each.animationName))
    .forEach(each => milliseconds === null ? each.finish() : each.currentTime = milliseconds)"""
AIM = """button => {
    button.scrollIntoView({block: 'nearest'});
    const {x, y, width, height} = button.getBoundingClientRect(), middle = [x + width / 2, y + height / 2];
    return document.elementFromPoint(...middle) === button && [middle, button.textContent];
}"""


class HastyChild:
    def __init__(self, lab, touch):
        self._lab, self.whims = lab, Random(1)
        self._tap = lab.page.touchscreen.tap if touch else lab.page.mouse.click
        self.second_moves, self.moves = [], 0

    def double_tap_any(self, buttons):
        """Says whether there was one to tap."""
        page = self._lab.page
        page.evaluate(WIND_ON, None)
        choices = buttons.element_handles()
        self.whims.shuffle(choices)
        aims = (button.evaluate(AIM) for button in choices)
        if not (aim := next(filter(None, aims), None)):
            return False
        place, label = aim
        count_before, _ = page.evaluate(DONE)
        self._tap(*place)
        if self.whims.random() < 0.7:  # Or else the second tap races Python's answer.
            self._lab.wait_until_idle()
            page.evaluate(WIND_ON, self.whims.randrange(LONGEST_GAP))
        self._tap(*place)
        self._lab.wait_until_idle()
        count, latest = page.evaluate(DONE)
        done = json.loads(latest)[::-1][: count - count_before][::-1]
        self.moves += bool(done)
        if len(done) > 1 and not (all(repeats for _, repeats in done) and _are_alike(done)):
            self.second_moves.append(f"{label}: {done}")
        return True


def _are_alike(done):
    """An option's dot changes when it is picked."""
    return len({label.lstrip("○◉✓ ") for label, _ in done}) == 1


@pytest.fixture
def hasty(request):
    """With a mouse on a Chromebook in JupyterLab, or with a finger on a phone on the page."""
    touch = request.param == "page"
    lab, width = request.getfixturevalue("visitor" if touch else "lab"), 390 if touch else 1366
    lab.open_scratch(width=width, height=SCREENS[width], touch=touch).show(SPY)
    paused = lab.page.add_style_tag(content=PAUSED)
    with lab.let_buttons_rest():
        yield lab, HastyChild(lab, touch)
    paused.evaluate("style => style.remove()")


@pytest.mark.parametrize("hasty", ["jupyter", "page"], indirect=True)
def test_in_every_lab_and_on_question_cards(hasty):
    lab, child = hasty
    labs = [f"new_lab({name!r}, Workspace.find())" for topic in TOPICS for name in topic.labs]
    parts = ["Lesson('hashing').lab('avalanche')", "Lesson('blocks').exit_ticket()"]
    tapped = 0
    for code in labs + parts:
        buttons = lab.show(f"show({code})").locator("button:visible:not(.bp-upload)")
        taps = TAPS_IN_A_LAB if code in labs else TAPS_ON_CARDS
        tapped += sum(child.double_tap_any(buttons) for _ in range(taps))
    assert child.second_moves == []
    assert child.moves > 0.95 * tapped > 2 * len(labs)  # A job may end just as Stop is pressed.


@pytest.mark.parametrize(
    ("hasty", "table", "rules", "options"),
    [
        ("jupyter", "DominoesTable", {"max_rounds": 3}, {}),
        ("page", "SurvivalTable", {}, {"own_dice": True}),
    ],
    indirect=["hasty"],
    ids=["dominoes", "survival"],
)
def test_through_a_whole_game_among_three_people(hasty, table, rules, options):
    lab, child = hasty
    shown = lab.show(THREE_PEOPLE.format(table=table, rules=rules, options=options))
    moves = shown.locator(".bp-area button:visible:not(.bp-muted)")
    likely = moves.and_(shown.locator(".bp-primary"))
    for _ in range(MOST_TAPS_IN_A_GAME):
        if shown.locator(".bp-result").count():
            break
        assert (child.whims.random() < 0.7 and child.double_tap_any(likely)) or child.double_tap_any(moves)
    else:
        pytest.fail("The game did not end")
    assert child.second_moves == []
    assert child.moves > 20
