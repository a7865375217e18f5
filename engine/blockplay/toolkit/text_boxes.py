"""Boxes to type in."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from ipywidgets import Text, Textarea

from blockplay.toolkit.layout import styled
from blockplay.toolkit.panel import Panel, running_loop

ROUND_TRIP_SECONDS = 0.3


class Line(Text):
    """A box of one line, which can tell when Enter is pressed.

    The page holds letters back until the kernel has taken the earlier ones, so Enter can overtake them.
    An Enter that comes hard on some letters therefore waits for the rest, or until none can be on their way.
    """

    _complete_at = 0.0
    _waiting: Callable[[], object] | None = None

    def on_enter(self, action: Callable[[], object]) -> None:
        def receive(_box: Text, content: dict[str, str], _buffers: object) -> None:
            if content.get("event") == "submit":
                self._waiting = action
                if (wait := self._complete_at - time.monotonic()) > 0 and (loop := running_loop()):
                    loop.call_later(wait, self._act)
                else:
                    self._act()

        # Text.on_submit is deprecated, and what replaces it cannot tell Enter from leaving the box.
        self.on_msg(receive)

    def set_state(self, sync_data: dict[str, Any]) -> None:
        """The page has sent what is typed."""
        super().set_state(sync_data)
        self._complete_at = time.monotonic() + ROUND_TRIP_SECONDS
        self._act()

    def _act(self) -> None:
        action, self._waiting = self._waiting, None
        if action:
            action()


def text_box(label: str, value: str = "", *, lines: int = 1, placeholder: str = "") -> Text:
    """A labelled box to type in. Give it to `Panel.watch` to act on every keystroke."""
    options = {"description": label, "value": value, "placeholder": placeholder}
    return styled(Textarea(rows=lines, **options) if lines > 1 else Line(**options), "bp-field")


def on_enter(panel: Panel, boxes: Sequence[Line], action: Callable[[], object]) -> None:
    """Act when Enter is pressed in one of these boxes."""
    for box in boxes:
        box.on_enter(partial(panel.act, action, box))
