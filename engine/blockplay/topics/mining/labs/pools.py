"""Be a small miner, alone and in a pool."""

from functools import partial
from random import Random

from blockplay.base.errors import BadInput
from blockplay.base.language import (
    N_,
    _,
    ngettext,
)
from blockplay.toolkit.controls import Action, Buttons, Picker
from blockplay.toolkit.layout import row, styled
from blockplay.toolkit.markup import Markup, join, paragraph
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.toolkit.svg import at_both_widths
from blockplay.topics.mining.pictures.pools import finders_picture, pay_picture, pay_table
from blockplay.topics.mining.pools import WEEKS_IN_A_YEAR, Week, mine_week, shares_of_blocks

WORLDS = {
    N_("Small pools"): (0.08, 0.07, 0.06),
    N_("Big pools"): (0.3, 0.25, 0.2),
    N_("One giant pool"): (0.6, 0.1, 0.06),
}
MAX_YEARS = 100


class Pools(Panel):
    def __init__(self, seed: int | None = None) -> None:
        super().__init__()
        self._chance = Random(seed)
        self._world = Picker(
            self, {_(name): pools for name, pools in WORLDS.items()}, min(WORLDS.values()), self._restart
        )
        self._charts, self._summary = styled(HTML(), "bp-beside"), styled(HTML(), "bp-grow")
        more = (
            Action(
                ngettext("Mine for {count} year", "Mine for {count} years", years),
                partial(self._mine, years),
                primary=years == 1,
                repeats=True,
            )
            for years in (1, 10)
        )
        self._restart()
        self.show(self._world, Buttons(self, *more), row(self._charts, self._summary, style="bp-top"))

    def _restart(self) -> None:
        self._weeks: list[Week] = []
        self._mine(1)

    def _mine(self, years: int) -> None:
        if len(self._weeks) // WEEKS_IN_A_YEAR + years > MAX_YEARS:
            raise BadInput(
                _("This lab keeps {years} years at most. Choose other pools to start again.", years=MAX_YEARS)
            )
        self._weeks += (
            mine_week(self._world.picked, self._chance) for _week in range(years * WEEKS_IN_A_YEAR)
        )

    def render(self) -> None:
        shares = shares_of_blocks(self._weeks)
        self._charts.value = at_both_widths(
            lambda width: join(pay_picture(self._weeks, width), finders_picture(shares, width))
        )
        self._summary.value = join(pay_table(self._weeks), _worry(shares))


def _worry(shares: list[float]) -> Markup:
    yours, pooled = shares[0], sum(shares[:-1])
    if yours > 0.5:
        return paragraph(
            _(
                "Pool A picked the payments in {share:.0%} of the blocks. It can outrun all other miners, "
                "so whoever runs it could make a 51% attack.",
                share=yours,
            ),
            kind="bad",
        )
    picked = _("The three largest pools picked the payments in {share:.0%} of the blocks.", share=pooled)
    if pooled > 0.5:
        return paragraph(
            picked, " ", _("If they plotted together, they could outrun all other miners."), kind="note"
        )
    return paragraph(picked, " ", _("Even together, they are slower than the other miners."))
