"""Find the halvings that drop half a satoshi, and add up what they cost."""

from blockplay.base.language import _, ngettext, numeral
from blockplay.toolkit.controls import Stepper
from blockplay.toolkit.markup import Markup, join, paragraph
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.topics.halving.amounts import after_halvings, in_coins
from blockplay.topics.halving.pictures.shortfall import dropped_halves
from blockplay.topics.halving.pictures.supply import figures
from blockplay.topics.halving.supply import BITCOIN

HALVINGS = len(BITCOIN.eras)


class Shortfall(Panel):
    stylesheets = ("topics/halving/style.css",)

    def __init__(self) -> None:
        super().__init__()
        self._stepper = Stepper(self, HALVINGS, after_halvings)
        self._page = HTML()
        self.show(self._stepper, self._page)

    def render(self) -> None:
        halvings = self._stepper.position
        lost = BITCOIN.lost(halvings)
        self._page.value = join(
            _division(halvings),
            dropped_halves(halvings),
            figures(
                (_("Halves dropped"), str(BITCOIN.dropped_halves(halvings))),
                (_("Satoshis never made"), numeral(lost)),
                (_("Bitcoins still possible"), in_coins(BITCOIN.ceiling - lost)),
            ),
            paragraph(
                _(
                    "Why so many for one half? Each of an era's {blocks:,} blocks misses ½ a satoshi. "
                    "In the next era each misses ¼, then ⅛, and so on. "
                    "That adds up to 1 satoshi, {blocks:,} times.",
                    blocks=BITCOIN.interval,
                ),
                kind="note",
            )
            if lost
            else None,
        )


def _division(halvings: int) -> Markup:
    reward = BITCOIN.era(halvings).subsidy
    if not halvings:
        working = ngettext("{count:,} satoshi", "{count:,} satoshis", reward)
        remark = _("That is the first reward. Press Next to halve it.")
    elif (before := BITCOIN.era(halvings - 1).subsidy) % 2:
        working = f"{numeral(before)} ÷ 2 = {numeral(reward) if reward else ''}½"
        remark = _("Odd! There is no half satoshi, so the new reward is {reward:,}.", reward=reward)
    else:
        working = f"{numeral(before)} ÷ 2 = {numeral(reward)}"
        remark = _("An even number halves exactly. Nothing is dropped.")
    return join(paragraph(working, kind="big"), paragraph(remark))
