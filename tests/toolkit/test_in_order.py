from collections import deque
from random import Random

import pytest

from blockplay.toolkit import in_order
from blockplay.toolkit.controls import Action, ActionButton
from blockplay.toolkit.layout import set_visible
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import Dropdown
from blockplay.toolkit.text_boxes import on_enter, text_box


class Page:
    """The stock front end: one change of a widget is on its way at a time, and the latest waits behind it."""

    def __init__(self, *, answers=True):
        self.up, self.down = deque(), deque()
        self._busy, self._held, self._heard, self._answers = set(), {}, {}, answers
        self.hear_roll_calls()
        self.catch_up()

    def change(self, widget, **state):
        if widget in self._busy:
            self._held[widget] = state
        else:
            self._busy.add(widget)
            self.up.append((widget, {"method": "update", "state": state}))

    def press(self, widget):
        event = "click" if isinstance(widget, ActionButton) else "submit"
        self.up.append((widget, {"method": "custom", "content": {"event": event}}))

    def type(self, box, text):
        for length in range(1, len(text) + 1):
            self.change(box, value=text[:length])

    def reach_kernel(self):
        widget, data = self.up.popleft()
        widget._handle_msg({"header": {"session": str(id(self))}, "content": {"data": data}, "buffers": []})
        self.hear_roll_calls()
        if data["method"] == "update":
            self.down.append((widget, "idle"))

    def hear_roll_calls(self):
        for call in in_order._roll_calls:
            if self._answers and self._heard.get(call) != call.number:
                self._heard[call] = call.number
                self.down.append((call, call.number))

    def reach_page(self):
        widget, news = self.down.popleft()
        if news != "idle":
            self.change(widget, answer=news)
            return
        self._busy.remove(widget)
        if widget in self._held:
            self.change(widget, **self._held.pop(widget))

    def catch_up(self, whims=None, steps=1000):
        for _ in range(steps):
            ways = [
                way for way, queue in [(self.reach_kernel, self.up), (self.reach_page, self.down)] if queue
            ]
            if ways:
                (whims.choice(ways) if whims else ways[0])()


class Form(Panel):
    def __init__(self):
        super().__init__()
        self.taken, self.watched = [], ""
        self.line, self.area = text_box("Line"), self.watch(text_box("Area", lines=2), self._watch)
        self.menu, self.button = Dropdown(options="abc"), ActionButton(self, Action("Check", self._take))
        on_enter(self, [self.line], self._take)
        self.show(self.line, self.area, self.menu, self.button)

    def _watch(self):
        self.watched = self.area.value

    def _take(self):
        self.taken.append((self.line.value, self.watched, self.menu.value))


@pytest.fixture
def form(monkeypatch):
    monkeypatch.setattr(in_order, "_pages", {})
    monkeypatch.setattr(in_order, "_roll_calls", [])
    return Form()


def test_each_press_is_taken_once_with_all_that_was_typed_however_the_messages_cross(form):
    page, whims, expected = Page(), Random(1), []
    line, area, index = "", "", 0
    for turn in range(300):
        for key in range(whims.randrange(6)):
            control = whims.choice([form.line, form.area, form.menu])
            if control is form.menu:
                page.change(control, index=(index := (index + 1) % 3))
            elif control is form.line:
                page.change(control, value=(line := f"{turn}.{key}"))
            else:
                page.change(control, value=(area := f"{turn}.{key}"))
            page.catch_up(whims, whims.randrange(8))
        for control in [form.line, form.button][: whims.randint(1, 2)]:
            page.press(control)
            expected.append((line, area, "abc"[index]))
        for _ in range(100):
            page.catch_up(whims, len(form.taken) < len(expected))
        assert form.taken == expected
    assert len(in_order._roll_calls) < 10


def test_a_press_after_a_pause_is_taken_at_once_and_without_what_is_typed_next(form):
    page = Page()
    page.type(form.line, "256")
    page.catch_up()
    page.press(form.line)
    page.change(form.line, value="25")
    page.reach_kernel()
    assert form.taken == [("256", "", "a")]


def test_a_press_in_another_panel_keeps_its_turn(form):
    other, page = Form(), Page()
    other.taken = form.taken
    page.type(form.line, "256")
    page.press(form.line)
    page.press(other.button)
    page.catch_up()
    assert [line for line, *_ in form.taken] == ["256", ""]


def test_a_quicker_tab_does_not_answer_for_a_slow_one(form):
    slow, quick = Page(), Page()
    slow.type(form.line, "256")
    slow.press(form.line)
    while slow.up:
        slow.reach_kernel()
    quick.hear_roll_calls()
    quick.catch_up()
    slow.catch_up()
    assert form.taken == [("256", "", "a")]


def test_after_lost_messages_the_next_press_gets_through(form):
    page = Page()
    page.type(form.line, "2")
    page.reach_kernel()
    page.reach_page()
    page.up.clear()
    page.down.clear()
    page.press(form.button)
    page.catch_up()
    assert form.taken == [("2", "", "a")]


def test_a_script_that_answers_no_roll_call_is_not_awaited(form):
    script = Page(answers=False)
    script.change(form.line, value="256")
    script.press(form.line)
    script.catch_up()
    assert form.taken == [("256", "", "a")]


class Turns(Panel):
    """Roll and Send take turns on one button. The others keep their words."""

    def __init__(self):
        super().__init__()
        self.done, self.move = [], ActionButton(self)
        self.die = ActionButton(self, Action("We rolled 1", lambda: self.done.append("die")))
        self.onward = ActionButton(self, Action("Next", lambda: self.done.append("next"), repeats=True))
        self.show(self.move, self.die, self.onward)

    def render(self):
        label = "Send" if self.done.count("Roll") > self.done.count("Send") else "Roll"
        self.move.assign(Action(label, lambda: self.done.append(label)))
        set_visible(self.die, "Send" not in self.done)


@pytest.fixture
def turns(form):
    return Turns()


@pytest.mark.parametrize(
    ("taps", "done"),
    [
        ("move move", ["Roll"]),
        ("move onward move", ["Roll", "next"]),
        ("die die", ["die"]),
        ("onward onward onward", ["next"] * 3),
        ("die move die", ["die", "Roll", "die"]),
    ],
)
def test_presses_ahead_of_the_screen_count_only_if_they_still_mean_the_same(turns, taps, done):
    page = Page()
    for name in taps.split():
        page.press(getattr(turns, name))
    page.catch_up()
    assert turns.done == done


def test_a_press_counts_as_soon_as_the_page_has_shown_its_button(turns):
    page = Page()
    for button in (turns.die, turns.die, turns.move, turns.move):
        page.press(button)
        page.catch_up()
    assert turns.done == ["die", "die", "Roll", "Send"]


def test_a_press_is_dropped_if_a_bot_changed_or_hid_its_button_meanwhile(turns):
    page = Page()
    page.press(turns.move)
    page.press(turns.die)
    turns.done += ["Roll", "Send", "Roll"]
    turns.refresh()
    page.catch_up()
    assert turns.done == ["Roll", "Send", "Roll"]


def test_a_lost_roll_call_costs_one_press_and_no_more(turns):
    page = Page()
    page.press(turns.move)
    page.reach_kernel()
    page.down.clear()
    for _ in range(2):
        page.press(turns.move)
        page.catch_up()
    assert turns.done == ["Roll", "Send"]
