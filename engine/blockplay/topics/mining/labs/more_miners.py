"""Add miners, and watch the difficulty adjust."""

from functools import partial
from random import Random

from blockplay.base.language import (
    _,
)
from blockplay.play.dice import derived_seed, new_seed
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.markup import Markup, join, paragraph
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.toolkit.svg import at_both_widths
from blockplay.topics.mining.difficulty import (
    FIRST_MINERS,
    MAX_MINERS,
    MAX_STEP,
    PERIOD_BLOCKS,
    Period,
    bits_after,
    check_miners,
    difficulty_of,
    mine_period,
)
from blockplay.topics.mining.pictures.difficulty import miners_picture, periods_picture

NEAR = 0.1
"""A change of difficulty smaller than this is mostly luck."""


class MoreMiners(Panel):
    def __init__(self, seed: int | None = None) -> None:
        super().__init__()
        self._seed = new_seed() if seed is None else seed
        self._periods: list[Period] = []
        self._miners = FIRST_MINERS
        self._crowd, self._steps = Buttons(self, style="bp-even bp-few"), Buttons(self)
        self._machines, self._chart = HTML(), HTML()
        self._mine()
        self.show(self._crowd, self._machines, self._steps, self._chart)

    def _set_miners(self, miners: int) -> None:
        self._miners = check_miners(miners)

    def _mine(self) -> None:
        chance = Random(derived_seed(self._seed, len(self._periods)))
        self._periods.append(mine_period(self._periods, self._miners, chance))

    def _back(self) -> None:
        if len(self._periods) > 1:
            self._miners = self._periods.pop().miners

    def render(self) -> None:
        changes = {
            _("Double the miners"): self._miners * 2,
            _("Add one"): self._miners + 1,
            _("Send half home"): self._miners // 2,
        }
        self._crowd.offer(
            *(
                Action(
                    label,
                    partial(self._set_miners, miners),
                    muted=not 1 <= miners <= MAX_MINERS,
                    repeats=True,
                )
                for label, miners in changes.items()
            )
        )
        self._steps.offer(
            Action(_("Back"), self._back, muted=len(self._periods) == 1, repeats=True),
            Action(_("Mine {blocks:,} blocks", blocks=PERIOD_BLOCKS), self._mine, primary=True, repeats=True),
        )
        self._machines.value = at_both_widths(partial(miners_picture, self._miners))
        self._chart.value = join(
            at_both_widths(partial(periods_picture, self._periods, self._miners)), self._told()
        )

    def _told(self) -> Markup:
        last = self._periods[-1]
        change = difficulty_of(bits_after(self._periods)) / last.difficulty
        if abs(change - 1) < NEAR:
            result = _("That is close, so the difficulty hardly moves.")
        elif change > 1:
            result = _("Too quick! So mining is made {times:.1f} times as hard.", times=change)
        else:
            result = _("Too slow! So mining is made {times:.1f} times as easy.", times=1 / change)
        is_capped = round(max(change, 1 / change), 2) == MAX_STEP
        return paragraph(
            _(
                "Period {period} took {days:.1f} days. The aim is 14.",
                period=len(self._periods),
                days=last.days,
            ),
            [" ", result],
            [" ", _("One step is never larger than that.")] if is_capped else None,
            kind="note",
        )
