"""Keeps the keyboard inside a panel whose controls come and go."""

from itertools import chain, dropwhile

from ipywidgets import Widget

from blockplay.toolkit.layout import all_inside, has_class, visible
from blockplay.toolkit.stock import Button


class Focus:
    def __init__(self, panel: Widget) -> None:
        self._panel = panel
        self.control: Widget | None = None
        """The one in use."""

    def keep(self, known: set[Widget]) -> None:
        """If the control in use has gone, pass on to the likeliest next one. The page has built `known`."""
        if self.control is None or self.control in (shown := list(visible(self._panel))):
            return
        buttons = [widget for widget in shown if isinstance(widget, Button)]
        likely = (button for button in buttons if has_class(button, "bp-primary"))
        # Only from a text box: after a button, a second Enter on the next one could open a rival's hand.
        onward = [] if isinstance(self.control, Button) else self._after_control()
        self.control = next(chain(likely, (each for each in onward if each in buttons), buttons), None)
        if self.control is None:
            return
        if self.control not in known:
            self._focus_once_built(self.control)
        self.control.focus()

    def _after_control(self) -> list[Widget]:
        return list(dropwhile(lambda each: each is not self.control, all_inside(self._panel)))[1:]

    def _focus_once_built(self, button: Widget) -> None:
        """The page drops a focus that comes before it has built the button, but can say when it has."""

        def focus(_change: object) -> None:
            button.unobserve(focus, "_view_count")
            is_still_wanted = button is self.control  # The learner may have pressed on meanwhile.
            if is_still_wanted:
                button.focus()

        button._view_count = 0
        button.observe(focus, "_view_count")
