"""Halve the game's reward again and again, and add up the halves."""

from blockplay.base.text import counted
from blockplay.survival.tokens import FIRST_REWARD, decimal
from blockplay.toolkit.controls import Stepper
from blockplay.toolkit.markup import join, paragraph
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.topics.halving.pictures.halves import tray
from blockplay.topics.halving.pictures.supply import figures
from blockplay.topics.halving.supply import exact_halves

HALVINGS = 16


class Halves(Panel):
    stylesheets = ("topics/halving/style.css",)

    def __init__(self) -> None:
        super().__init__()
        self._stepper = Stepper(self, HALVINGS, lambda halvings: f"After {counted(halvings, 'halving')}")
        self._page = HTML()
        self.show(self._stepper, self._page)

    def render(self) -> None:
        rewards = exact_halves(FIRST_REWARD, self._stepper.position)
        total = sum(rewards)
        self._page.value = join(
            figures(
                ("The reward is now", str(rewards[-1])),
                ("Tokens in the tray", decimal(total)),
                ("Room left", str(2 * FIRST_REWARD - total)),
            ),
            tray(rewards),
            paragraph(" + ".join(map(str, rewards)), f" = {decimal(total)}")
            if len(rewards) > 1
            else paragraph(
                "The first block's reward is in the tray. Press Next to halve it and add another."
            ),
        )
