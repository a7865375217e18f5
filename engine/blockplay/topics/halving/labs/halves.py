"""Halve the game's reward again and again, and add up the halves."""

from blockplay.base.language import _, with_own_marks
from blockplay.survival.tokens import FIRST_REWARD, decimal
from blockplay.toolkit.controls import Stepper
from blockplay.toolkit.markup import join, paragraph
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.topics.halving.amounts import after_halvings
from blockplay.topics.halving.pictures.halves import tray
from blockplay.topics.halving.pictures.supply import figures
from blockplay.topics.halving.supply import exact_halves

HALVINGS = 16


class Halves(Panel):
    stylesheets = ("topics/halving/style.css",)

    def __init__(self) -> None:
        super().__init__()
        self._stepper = Stepper(self, HALVINGS, after_halvings)
        self._page = HTML()
        self.show(self._stepper, self._page)

    def render(self) -> None:
        rewards = exact_halves(FIRST_REWARD, self._stepper.position)
        total = sum(rewards)
        written = with_own_marks(decimal(total))
        self._page.value = join(
            figures(
                (_("The reward is now"), str(rewards[-1])),
                (_("Tokens in the tray"), written),
                (_("Room left"), str(2 * FIRST_REWARD - total)),
            ),
            tray(rewards),
            paragraph(" + ".join(map(str, rewards)), f" = {written}")
            if len(rewards) > 1
            else paragraph(
                _("The first block's reward is in the tray. Press Next to halve it and add another.")
            ),
        )
