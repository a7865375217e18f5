"""Boxes to type in."""

from collections.abc import Callable, Sequence

from blockplay.toolkit.layout import styled
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import Text, Textarea


def text_box(label: str, value: str = "", *, lines: int = 1, placeholder: str = "") -> Text | Textarea:
    """A labelled box to type in. Give it to `Panel.watch` to act on every keystroke."""
    options = {"description": label, "value": value, "placeholder": placeholder}
    return styled(Textarea(rows=lines, **options) if lines > 1 else Text(**options), "bp-field")


def on_enter(panel: Panel, boxes: Sequence[Text | Textarea], action: Callable[[], object]) -> None:
    """Act when Enter is pressed in one of these boxes of one line."""

    def receive(box: Text, content: dict[str, str], _buffers: object) -> None:
        if content.get("event") == "submit":
            panel.act(action, box)

    # Text.on_submit is deprecated, and what replaces it cannot tell Enter from leaving the box.
    for box in boxes:
        box.on_msg(receive)
