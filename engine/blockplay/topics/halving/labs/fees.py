"""Fill a block as a miner would, and see what pays for it as the years pass."""

from functools import partial

from blockplay.base.errors import BadInput
from blockplay.toolkit.clickable import ClickablePicture, Spot
from blockplay.toolkit.controls import Action, Picker
from blockplay.toolkit.layout import fixed, row
from blockplay.toolkit.markup import Markup, join, paragraph, tag, verdict
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.topics.halving.fees import Pay, Payment, best_block, fees_of
from blockplay.topics.halving.pictures.fees import QUEUE_FRAME, pay_bar, payment_area, queue
from blockplay.topics.halving.supply import BITCOIN, start_year

ROOM = 3
WAITING = (
    Payment("Ada", 90_000, 89_900),
    Payment("Ben", 5_000, 4_200),
    Payment("Cleo", 20_000, 19_500),
    Payment("Dev", 60_000, 60_000),
    Payment("Eli", 3_000, 2_700),
    Payment("Fay", 8_000, 7_300),
)
YEARS = {str(start_year(era)): era.subsidy for era in map(BITCOIN.era, (4, 14, 19, 22, 25, 33))}


class Fees(Panel):
    def __init__(self) -> None:
        super().__init__()
        self._taken: set[Payment] = set()
        self._queue, self._status, self._pay = ClickablePicture(self), HTML(), HTML()
        self._year = Picker(self, YEARS, max(YEARS.values()))
        rule = paragraph(
            "A payment may put in more than it pays out. What is left is its ",
            tag("strong", "fee"),
            ", and you keep it.",
        )
        self.show(fixed(rule), self._status, self._queue, row(fixed("Mine it in"), self._year), self._pay)

    def _toggle(self, payment: Payment) -> None:
        if payment not in self._taken and len(self._taken) == ROOM:
            raise BadInput("Your block is full. Click a payment that is in it to take that one out.")
        self._taken ^= {payment}

    def render(self) -> None:
        spots = [
            Spot(payment_area(place), Action(self._offer(payment), partial(self._toggle, payment)))
            for place, payment in enumerate(WAITING)
        ]
        self._queue.draw(queue(WAITING, self._taken), QUEUE_FRAME, spots)
        self._status.value = self._advice()
        pay = Pay(self._year.picked, fees_of(self._taken))
        self._pay.value = join(pay_bar(pay), paragraph(_share(pay)))

    def _offer(self, payment: Payment) -> str:
        verb = "Take out" if payment in self._taken else "Take"
        return f"{verb} {payment.payer}'s payment: {payment.put_in:,} in, {payment.paid_out:,} out"

    def _advice(self) -> Markup:
        fees = fees_of(self._taken)
        if len(self._taken) < ROOM:
            room = ROOM - len(self._taken)
            return paragraph(
                f"Click the payments that earn you most. Your block has room for {room} more.", kind="note"
            )
        if fees == fees_of(best_block(WAITING, ROOM)):
            return verdict(True, f"{fees:,} satoshis in fees. No other block earns more.")
        return verdict(
            False, f"{fees:,} satoshis in fees. You can earn more: swap the lowest fee for another."
        )


def _share(pay: Pay) -> str:
    if not pay.total:
        return "With no new coins and no fees, this block earns you nothing."
    share = "less than 1%" if 0 < pay.fee_share < 0.01 else f"{float(pay.fee_share):.0%}"
    return f"You earn {pay.total:,} satoshis. Fees are {share} of that."
