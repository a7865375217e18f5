"""Keeps a second tap from whatever has taken the first one's place.

Until the page shows what a press did, further presses are dropped on their way (`in_order.py`). From then
on, base.css lets a button rest for a moment if it is new, has new words or was just pressed. It shields the
whole panel for less, since any button may have moved under the finger.
"""

from ipywidgets import Widget

from blockplay.toolkit.in_order import InOrder, drop_presses_on_the_way
from blockplay.toolkit.layout import has_class, set_class, visible


def meanings(panel: Widget) -> dict[InOrder, str]:
    """What each control on show says."""
    return {control: control.meaning for control in visible(panel) if isinstance(control, InOrder)}


def ward_off_second_taps(panel: Widget, before: dict[InOrder, str], pressed: InOrder | None) -> None:
    """Call this after a render, with the `meanings` from before it."""
    after = meanings(panel)
    changed = [control for control, meaning in before.items() if after.get(control) != meaning]
    for control in after.keys() & {*changed, pressed}:
        rest(control)
    drop_presses_on_the_way(changed, pressed)


def rest(widget: Widget) -> None:
    """A button or a panel takes no tap for a moment from now."""
    with widget.hold_sync():
        set_class(widget, "bp-rest-again", not has_class(widget, "bp-rest-again"))
        widget.add_class("bp-rest")
