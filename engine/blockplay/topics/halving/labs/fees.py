"""Fill a block as a miner would, and see what pays for it as the years pass."""

from functools import partial

from blockplay.base.language import _, ngettext
from blockplay.toolkit.clickable import ClickablePicture, Spot
from blockplay.toolkit.controls import Action, Picker
from blockplay.toolkit.layout import column, fixed, row, styled
from blockplay.toolkit.markup import Markup, join, paragraph, tag, verdict
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.topics.halving.fees import MEMPOOL, ROOM, Earnings, Payment, best_block, fees_of, size_of
from blockplay.topics.halving.pictures.fees import (
    PAYMENT_FRAME,
    block_picture,
    earnings_bar,
    payment_card,
    size_and_fee,
)
from blockplay.topics.halving.supply import BITCOIN, start_year

CARD_HEIGHT = 114
YEARS = {str(start_year(era)): era.subsidy for era in map(BITCOIN.era, (4, 14, 19, 22, 25, 33))}


class Fees(Panel):
    stylesheets = ("topics/halving/style.css",)

    def __init__(self) -> None:
        super().__init__()
        self._taken: list[Payment] = []
        self._refused: Payment | None = None
        self._cards = {payment: ClickablePicture(self) for payment in MEMPOOL}
        self._status, self._block, self._earnings = HTML(), styled(HTML(), "bp-packed"), HTML()
        self._year = styled(Picker(self, YEARS, max(YEARS.values())), "bp-years")
        title = fixed(paragraph(tag("b", _("The mempool")), " ", _("(in satoshis)")))
        mempool = column(title, row(*self._cards.values(), style="bp-queue"), style="bp-mempool")
        self.show(
            self._status,
            row(mempool, self._block, style="bp-top"),
            row(fixed(_("Mine it in")), self._year),
            self._earnings,
        )

    @property
    def _room_left(self) -> int:
        return ROOM - size_of(self._taken)

    def _toggle(self, payment: Payment) -> None:
        self._refused = None
        if payment in self._taken:
            self._taken.remove(payment)
        elif payment.size <= self._room_left:
            self._taken.append(payment)
        else:
            self._refused = payment

    def render(self) -> None:
        for payment, card in self._cards.items():
            spot = Spot(PAYMENT_FRAME, Action(self._offer(payment), partial(self._toggle, payment)))
            card.draw(
                payment_card(payment, payment in self._taken), PAYMENT_FRAME, [spot], height=CARD_HEIGHT
            )
        self._block.value = block_picture(self._taken)
        self._status.value = tag("div", self._advice(), role="status", class_="bp-advice")
        earnings = Earnings(subsidy=self._year.picked, fees=fees_of(self._taken))
        self._earnings.value = join(earnings_bar(earnings), paragraph(_share(earnings)))

    def _offer(self, payment: Payment) -> str:
        places = {"payer": payment.payer, "size_and_fee": size_and_fee(payment)}
        if payment in self._taken:
            return _("Take out {payer}'s payment: {size_and_fee}", **places)
        return _("Take {payer}'s payment: {size_and_fee}", **places)

    def _advice(self) -> Markup:
        if self._refused:
            return paragraph(
                _(
                    "{payer}'s payment does not fit. Press one with a tick to take it out.",
                    payer=self._refused.payer,
                ),
                kind="bad",
            )
        if any(each.size <= self._room_left for each in MEMPOOL if each not in self._taken):
            return paragraph(
                ngettext(
                    "Press the payments that earn you most. Your block has {count} space left.",
                    "Press the payments that earn you most. Your block has {count} spaces left.",
                    self._room_left,
                ),
                kind="note",
            )
        fees = fees_of(self._taken)
        if fees == fees_of(best_block(MEMPOOL, ROOM)):
            return verdict(
                True,
                _(
                    "{fees:,} in fees. No block earns more. It is the fee for each space that counts.",
                    fees=fees,
                ),
            )
        return verdict(
            False,
            _("{fees:,} in fees. You can earn more. Take out the payment with the lowest piles.", fees=fees),
        )


def _share(earnings: Earnings) -> str:
    if not earnings.total:
        return _("With no new coins and no fees, this block earns you nothing.")
    total = _("The coinbase pays you {total:,} satoshis.", total=earnings.total)
    if 0 < earnings.fee_share < 0.01:
        return " ".join([total, _("Fees are less than 1% of that.")])
    return " ".join([total, _("Fees are {share:.0%} of that.", share=float(earnings.fee_share))])
