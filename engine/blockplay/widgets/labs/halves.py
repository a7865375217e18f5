"""Halve the game's reward again and again, and add up the halves."""

from blockplay.base.text import counted
from blockplay.chain.supply import exact_halves
from blockplay.pictures.halving.halves import tray
from blockplay.pictures.halving.supply import figures
from blockplay.pictures.markup import join, paragraph
from blockplay.survival.tokens import FIRST_REWARD, decimal
from blockplay.widgets.controls import Stepper
from blockplay.widgets.panel import Panel
from blockplay.widgets.stock import HTML

HALVINGS = 16


class Halves(Panel):
    stylesheets = ("halving",)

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
