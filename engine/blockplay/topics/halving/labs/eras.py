"""Step through Bitcoin's eras, and watch the supply level off."""

from blockplay.base.language import N_, N_pgettext, _, ngettext
from blockplay.chain.supply import subsidy
from blockplay.toolkit.controls import Action, Buttons, Stepper
from blockplay.toolkit.layout import row
from blockplay.toolkit.markup import join, paragraph
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.toolkit.text_boxes import on_enter, text_box
from blockplay.topics.halving.amounts import Amounts, in_coins
from blockplay.topics.halving.labs.number_reader import NumberReader
from blockplay.topics.halving.pictures.supply import figures, jars, supply_plot
from blockplay.topics.halving.supply import BITCOIN, ERA_YEARS, Era, start_year

PAYING_ERAS = len(BITCOIN.eras)
HEIGHTS = Amounts(
    range(1_000_000_000), N_pgettext("unit", "blocks"), N_("Type a whole number from 0 to 999,999,999.")
)


class Eras(Panel):
    stylesheets = ("topics/halving/style.css",)

    def __init__(self) -> None:
        super().__init__()
        self._stepper = Stepper(self, PAYING_ERAS, _caption)
        self._box = text_box(_("Block number"), placeholder=_("such as 500,000"))
        on_enter(self, [self._box], self._look_up)
        self._page = HTML()
        self._reader = NumberReader(self, lambda: (self._box.value, self._stepper.position))
        search = row(self._box, Buttons(self, Action(_("Look it up"), self._look_up)), style="bp-search")
        self.show(self._stepper, search, self._reader, self._page)

    def _look_up(self) -> None:
        self._reader.read({self._box: HEIGHTS}, self._go_to)

    def _go_to(self, height: int) -> None:
        self._stepper.go_to(height // BITCOIN.interval)
        self._reader.say(_("Block {height:,} pays {reward}.", height=height, reward=_reward(subsidy(height))))

    def render(self) -> None:
        self._reader.render()
        era = BITCOIN.era(self._stepper.position)
        self._page.value = join(
            paragraph(_heading(era), kind="big"),
            figures(
                (_("Each block pays"), _reward(era.subsidy)),
                (_("New in this era"), in_coins(era.minted)),
                (_("Bitcoins by its end"), in_coins(era.supply)),
            ),
            supply_plot(era),
            jars(era),
        )


def _caption(halvings: int) -> str:
    return (
        _("Era {era} of {eras}", era=halvings + 1, eras=PAYING_ERAS)
        if halvings < PAYING_ERAS
        else _("After the last era")
    )


def _heading(era: Era) -> str:
    year, first, last = start_year(era), era.heights[0], era.heights[-1]
    if not era.subsidy:
        return _("From block {first:,}, in about {year}: no new coins, ever again", first=first, year=year)
    places = {"era": era.number, "year": year, "first": first, "last": last}
    if era.halvings < len(ERA_YEARS):
        return _("Era {era}, from {year}: blocks {first:,} to {last:,}", **places)
    return _("Era {era}, from about {year}: blocks {first:,} to {last:,}", **places)


def _reward(satoshis: int) -> str:
    """In the unit that is easier to read."""
    if satoshis < 10_000_000:
        return ngettext("{count:,} satoshi", "{count:,} satoshis", satoshis)
    return _("{coins} bitcoins", coins=in_coins(satoshis))
