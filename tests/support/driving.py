"""Use widgets as a learner would, without a browser."""

import html
import re
from itertools import islice
from unittest.mock import patch

from ipywidgets import HTML, Button, Dropdown, Text, Textarea

from blockplay.toolkit.layout import visible


def buttons(widget):
    return [each for each in visible(widget) if isinstance(each, Button)]


def labels(widget):
    return [button.description for button in buttons(widget)]


def _named(candidates, label):
    """The one with just this label, or else the first whose label holds it."""
    exact = [each for each in candidates if each.description.removeprefix("✓ ") == label]
    found = exact or [each for each in candidates if label in each.description]
    assert found, f"nothing is labelled {label!r} among {[each.description for each in candidates]}"
    return found[0]


def click(button):
    """Unlike Button.click, this lets an error in the callback through."""
    for callback in button._click_handlers.callbacks:
        callback(button)


def press(widget, label, times=1):
    for _ in range(times):
        click(_named(buttons(widget), label))


def press_and_stop(panel, label, steps):
    """Press a button, and stop the long work that it starts once that has made so many steps."""

    def cut_short(job):
        yield from islice(job, steps)
        panel.stop()

    start = panel.start
    with patch.object(panel, "start", lambda job: start(cut_short(job))):
        press(panel, label)


def field(widget, label=""):
    return _named([each for each in visible(widget) if isinstance(each, Text | Textarea | Dropdown)], label)


def fill(widget, label, text, enter=False):
    box = field(widget, label)
    box.value = text
    if enter:
        box._handle_custom_msg({"event": "submit"}, [])


def markup(widget):
    return "\n".join(each.value for each in visible(widget) if isinstance(each, HTML))


def _without_narrow_forms(text):
    kept, depth = [], 0
    for piece in re.split(r"(</?div[^>]*>)", text):
        if depth or piece.startswith('<div class="bp-narrow"'):
            depth += piece.startswith("<div") - piece.startswith("</div")
        else:
            kept.append(piece)
    return "".join(kept)


def shown(widget, pictures=False):
    """The text on show, a line for each block. A picture is its name, unless its own text is asked for."""
    text = re.sub(r"<style.*?</style>", "", _without_narrow_forms(markup(widget)), flags=re.DOTALL)
    text = re.sub(r'(?s)(<div class="bp-plot".*?</svg>).*?</svg>', r"\1", text)  # The wide form alone.
    if not pictures:
        text = re.sub(r'<(svg|figure)[^>]*?aria-label="([^"]*)".*?</\1>', r"\n[\2]\n", text, flags=re.DOTALL)
    text = re.sub(r"</(p|div|h\d|li|tr|svg)>|<br>", "\n", text)
    text = re.sub(r"</(td|th|text)>", " ", text)
    lines = html.unescape(re.sub(r"<[^>]*>", "", text)).splitlines()
    return "\n".join(" ".join(line.split()) for line in lines if line.strip())


def printed_text(page):
    """The words of a page for the printer, on one line."""
    body = re.sub(r"<style.*?</style>", "", page, flags=re.DOTALL)
    without_spans = re.sub(r"</?(code|strong|span)[^>]*>", "", body)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", without_spans)).split())
