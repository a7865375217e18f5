"""Fill a block as a miner would, and see what pays for it as the years pass."""

from functools import partial

from blockplay.toolkit.clickable import ClickablePicture, Spot
from blockplay.toolkit.controls import Action, Picker
from blockplay.toolkit.layout import fixed, row, styled
from blockplay.toolkit.markup import Markup, join, paragraph, tag, verdict
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.topics.halving.fees import Earnings, Payment, best_block, fees_of
from blockplay.topics.halving.pictures.fees import PAYMENT_FRAME, earnings_bar, payment_card
from blockplay.topics.halving.supply import BITCOIN, start_year

ROOM = 3
CARD_HEIGHT = 114
WAITING = (
    Payment("Ada", put_in=90_000, paid_out=89_900),
    Payment("Ben", put_in=5_000, paid_out=4_200),
    Payment("Cleo", put_in=20_000, paid_out=19_500),
    Payment("Dev", put_in=60_000, paid_out=60_000),
    Payment("Eli", put_in=3_000, paid_out=2_700),
    Payment("Fay", put_in=8_000, paid_out=7_300),
)
YEARS = {str(start_year(era)): era.subsidy for era in map(BITCOIN.era, (4, 14, 19, 22, 25, 33))}


class Fees(Panel):
    stylesheets = ("topics/halving/style.css",)

    def __init__(self) -> None:
        super().__init__()
        self._taken: set[Payment] = set()
        self._has_refused = False
        self._cards = {payment: ClickablePicture(self) for payment in WAITING}
        self._status, self._earnings = HTML(), HTML()
        self._year = styled(Picker(self, YEARS, max(YEARS.values())), "bp-years")
        rule = paragraph(
            "A payment may put in more than it pays out. What is left is its ",
            tag("strong", "fee"),
            ", and you keep it.",
        )
        queue = row(*self._cards.values(), style="bp-queue")
        self.show(fixed(rule), self._status, queue, row(fixed("Mine it in"), self._year), self._earnings)

    def _toggle(self, payment: Payment) -> None:
        self._has_refused = payment not in self._taken and len(self._taken) == ROOM
        if not self._has_refused:
            self._taken ^= {payment}

    def render(self) -> None:
        for payment, card in self._cards.items():
            spot = Spot(PAYMENT_FRAME, Action(self._offer(payment), partial(self._toggle, payment)))
            card.draw(
                payment_card(payment, payment in self._taken), PAYMENT_FRAME, [spot], height=CARD_HEIGHT
            )
        self._status.value = tag("div", self._advice(), role="status", class_="bp-advice")
        earnings = Earnings(subsidy=self._year.picked, fees=fees_of(self._taken))
        self._earnings.value = join(earnings_bar(earnings), paragraph(_share(earnings)))

    def _offer(self, payment: Payment) -> str:
        amounts = f"{payment.put_in:,} in, {payment.paid_out:,} out"
        if payment in self._taken:
            return f"Take out {payment.payer}'s payment: {amounts}"
        return f"Take {payment.payer}'s payment: {amounts}"

    def _advice(self) -> Markup:
        fees = fees_of(self._taken)
        if self._has_refused:
            return paragraph(
                "Your block is full. Press a payment that is in it to take that one out.", kind="bad"
            )
        if len(self._taken) < ROOM:
            room = ROOM - len(self._taken)
            return paragraph(
                f"Press the payments that earn you most. Your block has room for {room} more.", kind="note"
            )
        if fees == fees_of(best_block(WAITING, ROOM)):
            return verdict(True, f"{fees:,} satoshis in fees. No other block earns more.")
        return verdict(
            False, f"{fees:,} satoshis in fees. You can earn more: swap the lowest fee for another."
        )


def _share(earnings: Earnings) -> str:
    if not earnings.total:
        return "With no new coins and no fees, this block earns you nothing."
    total = f"You earn {earnings.total:,} satoshis."
    if 0 < earnings.fee_share < 0.01:
        return f"{total} Fees are less than 1% of that."
    return f"{total} Fees are {float(earnings.fee_share):.0%} of that."
