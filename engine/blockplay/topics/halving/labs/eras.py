"""Step through Bitcoin's eras, and watch the supply level off."""

from blockplay.base.text import counted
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
HEIGHTS = Amounts(range(1_000_000_000), "blocks", "Type a whole number from 0 to 999,999,999.")


class Eras(Panel):
    stylesheets = ("topics/halving/style.css",)

    def __init__(self) -> None:
        super().__init__()
        self._stepper = Stepper(self, PAYING_ERAS, _caption)
        self._box = text_box("Block number", placeholder="such as 500,000")
        on_enter(self, [self._box], self._look_up)
        self._page = HTML()
        self._reader = NumberReader(self, lambda: (self._box.value, self._stepper.position))
        search = row(self._box, Buttons(self, Action("Look it up", self._look_up)), style="bp-search")
        self.show(self._stepper, search, self._reader, self._page)

    def _look_up(self) -> None:
        self._reader.read({self._box: HEIGHTS}, self._go_to)

    def _go_to(self, height: int) -> None:
        self._stepper.go_to(height // BITCOIN.interval)
        self._reader.say(f"Block {height:,} pays {_reward(subsidy(height))}.")

    def render(self) -> None:
        self._reader.render()
        era = BITCOIN.era(self._stepper.position)
        self._page.value = join(
            paragraph(_heading(era), kind="big"),
            figures(
                ("Each block pays", _reward(era.subsidy)),
                ("New in this era", in_coins(era.minted)),
                ("Bitcoins by its end", in_coins(era.supply)),
            ),
            supply_plot(era),
            jars(era),
        )


def _caption(halvings: int) -> str:
    return f"Era {halvings + 1} of {PAYING_ERAS}" if halvings < PAYING_ERAS else "After the last era"


def _heading(era: Era) -> str:
    year, first, last = start_year(era), era.heights[0], era.heights[-1]
    if not era.subsidy:
        return f"From block {first:,}, in about {year}: no new coins, ever again"
    if era.halvings < len(ERA_YEARS):
        return f"Era {era.number}, from {year}: blocks {first:,} to {last:,}"
    return f"Era {era.number}, from about {year}: blocks {first:,} to {last:,}"


def _reward(satoshis: int) -> str:
    """In the unit that is easier to read."""
    if satoshis < 10_000_000:
        return counted(satoshis, "satoshi")
    return f"{in_coins(satoshis)} bitcoins"
