"""Ten minutes is only the average."""

from functools import partial
from random import Random
from statistics import fmean

from blockplay.base.errors import BadInput
from blockplay.base.language import (
    _,
    ngettext,
)
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import row, styled
from blockplay.toolkit.markup import join, paragraph
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.toolkit.svg import at_both_widths
from blockplay.topics.mining.pictures.waiting import shares_table, waits_picture
from blockplay.topics.mining.waiting import random_wait

MAX_BLOCKS = 50_000


class WaitingTimes(Panel):
    def __init__(self, seed: int | None = None) -> None:
        super().__init__()
        self._chance = Random(seed)
        self._waits: list[float] = []
        self._chart, self._summary = HTML(), styled(HTML(), "bp-grow")
        more = [
            Action(
                ngettext("Wait for {count:,} block", "Wait for {count:,} blocks", blocks),
                partial(self._wait, blocks),
                primary=blocks == 1,
                repeats=True,
            )
            for blocks in (1, 100, 10_000)
        ]
        self.show(
            Buttons(self, *more, Action(_("Start again"), self._waits.clear), style="bp-even"),
            row(styled(self._chart, "bp-beside"), self._summary, style="bp-top"),
        )

    def _wait(self, blocks: int) -> None:
        if len(self._waits) + blocks > MAX_BLOCKS:
            raise BadInput(
                _("This lab keeps {blocks:,} blocks at most: nearly a year of Bitcoin.", blocks=MAX_BLOCKS)
            )
        self._waits += (random_wait(self._chance) for _block in range(blocks))

    def render(self) -> None:
        waits = self._waits
        self._chart.value = at_both_widths(partial(waits_picture, waits))
        if not waits:
            self._summary.value = paragraph(_("No blocks yet."), kind="quiet")
            return
        summary = _(
            "The latest block took {latest:.1f} minutes. Your average is {average:.1f}, "
            "and your longest wait was {longest:.1f}.",
            latest=waits[-1],
            average=fmean(waits),
            longest=max(waits),
        )
        self._summary.value = join(paragraph(summary), shares_table(waits))
