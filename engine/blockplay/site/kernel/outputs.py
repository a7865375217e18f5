"""What a cell prints and displays."""

import io
from typing import Any

from blockplay.base.language import ngettext
from blockplay.site.kernel.outbox import Outbox

WIDGET = "application/vnd.jupyter.widget-view+json"
FIRST_CHARACTERS, LAST_CHARACTERS = 10_000, 2_000
MOST_PICTURES = 30


class Outputs(io.TextIOBase):
    """Stands in for stdout. A loop that shows things for ever must leave the page free to press Stop."""

    def __init__(self, outbox: Outbox) -> None:
        self._outbox = outbox
        self._printed, self._tail, self._pictures = 0, "", 0

    def write(self, text: str) -> int:
        room = max(FIRST_CHARACTERS - self._printed, 0)
        self._printed += len(text)
        self._tail = (self._tail + text[room:])[-LAST_CHARACTERS:]
        if text[:room]:
            self._show("text", text[:room])
        return len(text)

    def display(self, *values: object) -> None:
        for value in values:
            if self._pictures < MOST_PICTURES and (picture := _picture_of(value)):
                self._pictures += 1
                self._show(*picture)
            else:
                self.write(f"{value!r}\n")

    def end_cell(self, error: str) -> None:
        if left_out := max(self._printed - FIRST_CHARACTERS - LAST_CHARACTERS, 0):
            gap = ngettext("{count:,} character is left out", "{count:,} characters are left out", left_out)
            self._show("text", f"\n… {gap} …\n")
        if self._tail:
            self._show("text", self._tail)
        if error:
            self._show("error", error[:FIRST_CHARACTERS])
        self._printed, self._tail, self._pictures = 0, "", 0

    def _show(self, form: str, value: str) -> None:
        self._outbox.add("output", form=form, value=value)
        self._outbox.send()  # At once, since the cell may never end.


def _picture_of(value: object) -> tuple[str, str] | None:
    if widget := _asked(value, "_repr_mimebundle_", {}).get(WIDGET):
        return "widget", widget["model_id"]
    html = _asked(value, "_repr_html_", "")
    return ("html", html) if html else None


def _asked(value: object, method: str, otherwise: Any) -> Any:
    """Looked up on the class, so that a class itself is shown as text."""
    found = getattr(type(value), method, None)
    return (found(value) if found else None) or otherwise
