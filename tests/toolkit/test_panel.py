import asyncio

import pytest
from ipywidgets import HTML

from blockplay import BadInput
from blockplay.toolkit.controls import Action, ActionButton, Buttons, Picker, start_or_stop
from blockplay.toolkit.layout import column
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import discard
from blockplay.toolkit.text_boxes import on_enter, text_box
from blockplay.toolkit.verdict import Verdict
from support.driving import buttons, click, fill, labels, press, shown


class Counter(Panel):
    def __init__(self, limit=None):
        super().__init__()
        self.count, self.limit = 0, limit
        self.text, self.buttons = HTML(), Buttons(self)
        self.show(self.text, self.buttons)

    def render(self):
        self.text.value = f"<p>{self.count}</p>"
        first_only = [Action("Once", self.add)] if self.count == 0 else []
        always = [Action("Refuse", self.refuse), Action("Break", lambda: 1 / 0)]
        self.buttons.offer(*always, start_or_stop(self, "Count", self.counting), *first_only)

    def add(self):
        self.count += 1

    def refuse(self):
        raise BadInput("Not <now>.")

    def counting(self):
        while self.count != self.limit:
            self.add()
            yield


class Guess(Counter):
    def __init__(self):
        self.box = text_box("Word")
        self.verdict = Verdict(lambda: (self.box.value, self.count))
        super().__init__()
        check = Buttons(self, Action("Check", lambda: self.verdict.give("<p>Judged</p>")))
        self.show(self.box, self.buttons, check, self.verdict)


def test_a_verdict_stays_until_a_press_or_a_letter_changes_its_input():
    panel = Guess()
    press(panel, "Check")
    press(panel, "Refuse")
    assert shown(panel) == "Judged\nNot <now>."
    fill(panel, "Word", "a")
    assert shown(panel) == ""
    press(panel, "Check")
    press(panel, "Once")
    assert shown(panel) == ""


def test_a_refusal_by_a_watched_box_stays():
    panel = Counter()
    panel.show(panel.watch(text_box("Word"), panel.refuse))
    fill(panel, "Word", "a")
    assert shown(panel) == "Not <now>."


def test_picking_what_is_picked_starts_nothing_afresh():
    panel = Counter()
    picker = Picker(panel, {"One": 1, "Two": 2}, 1, panel.add)
    panel.show(picker)
    for label in ("One", "Two", "Two"):
        press(picker, label)
    assert panel.count == 1


def test_a_refusal_shows_until_the_next_press():
    panel = Counter()
    press(panel, "Refuse")
    assert shown(panel) == "0\nNot <now>."
    press(panel, "Once")
    assert shown(panel) == "1"


def test_a_fault_shows_in_the_widget_and_is_raised():
    panel = Counter()
    with pytest.raises(ZeroDivisionError):
        press(panel, "Break")
    assert "Something went wrong inside blockplay: ZeroDivisionError" in shown(panel)


def test_a_fault_in_a_job_shows_too_and_ends_it():
    async def run():
        panel = Counter()
        panel.start(1 / number for number in [0])
        with pytest.raises(ZeroDivisionError):
            await panel.finished()
        return panel

    panel = asyncio.run(run())
    assert "ZeroDivisionError" in shown(panel) and not panel.running


def test_a_button_that_has_gone_does_nothing_and_hands_the_focus_on(monkeypatch):
    panel, focused = Counter(), []
    *_, count, once = buttons(panel)
    monkeypatch.setattr(count, "focus", lambda: focused.append(count))
    click(once)
    assert focused == [count]
    click(once)
    assert (panel.count, once.description) == (1, "")


@pytest.mark.parametrize(("meanwhile", "expected"), [((), ["New"]), (("Other",), [])])
def test_a_new_button_gets_the_focus_when_the_page_has_built_it(meanwhile, expected, monkeypatch):
    panel, focused = Panel(), []
    monkeypatch.setattr(ActionButton, "focus", lambda button: focused.append(button.description))

    def replace():
        holder.children = (Buttons(panel, Action("New", replace)),)

    holder = column(Buttons(panel, Action("Old", replace)))
    panel.show(holder, Buttons(panel, Action("Other", lambda: None)))
    press(panel, "Old")
    new, _ = buttons(panel)
    for label in meanwhile:
        press(panel, label)
    focused.clear()
    for views in (1, 2):
        new.set_state({"_view_count": views})
    assert focused == expected


def test_a_control_that_has_left_the_page_is_not_heard():
    panel, box = Counter(), text_box("Name")
    on_enter(panel, [panel.watch(box, panel.add)], panel.add)
    box.value = "Ada"
    assert panel.count == 1
    discard(box)
    box.value = "Bo"
    box._handle_custom_msg({"event": "submit"}, [])
    assert panel.count == 1


def test_outside_a_notebook_a_job_runs_to_its_end():
    panel = Counter(limit=5000)
    press(panel, "Count")
    assert shown(panel) == "5000" and "Count" in labels(panel)


@pytest.mark.parametrize("end", [lambda panel: press(panel, "Stop"), discard])
def test_endless_work_leaves_room_to_end_it(end):
    async def run():
        panel = Counter()
        press(panel, "Count")
        while not panel.count:
            await asyncio.sleep(0)
        end(panel)
        stopped_at = panel.count
        await panel.finished()
        assert panel.count == stopped_at

    asyncio.run(run())
