"""Press a panel's buttons as a restless child would, and see all that it shows."""

import html
from itertools import islice
from random import Random
from unittest.mock import patch

from ipywidgets import Dropdown, Text, Textarea

from blockplay.toolkit.layout import visible
from blockplay.toolkit.panel import Panel
from support.driving import buttons, click, markup

TYPED = ("7", "", "?", "1000", "00")
_MOST_STEPS = 60  # Of long work.


def all_shown(widget):
    """As HTML, with the words of its buttons and boxes."""
    texts = []
    for each in visible(widget):
        texts += [getattr(each, name, None) or "" for name in ("description", "placeholder", "tooltip")]
        texts += list(each._options_labels) if isinstance(each, Dropdown) else []
    return "\n".join([markup(widget), *map(html.escape, texts)])


def explore(panel, presses=24, seed=1):
    """Yields `all_shown` at first, and after each press. A button that was never pressed comes first."""
    chance, pressed, start = Random(seed), set(), Panel.start

    def start_briefly(self, job):
        start(self, islice(job, _MOST_STEPS))

    yield all_shown(panel)
    for _ in range(presses):
        offered = buttons(panel)
        boxes = [each for each in visible(panel) if isinstance(each, Text | Textarea)]
        new = [each for each in offered if each.description not in pressed]
        likely = [each for each in offered if "bp-primary" in each._dom_classes]
        with patch.object(Panel, "start", start_briefly):
            if boxes and (not offered or chance.random() < 0.2):
                chance.choice(boxes).value = chance.choice(TYPED)
            elif offered:
                button = chance.choice(chance.choice([new or offered, likely or offered]))
                pressed.add(button.description)
                click(button)
        yield all_shown(panel)
