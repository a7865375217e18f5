"""Pay with a picture of a coin, and pay with it again."""

from functools import partial

from blockplay.base.language import _
from blockplay.toolkit.controls import Action, Buttons, Picker
from blockplay.toolkit.layout import column, row, styled
from blockplay.toolkit.markup import Markup, paragraph, tag
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.topics.money.market import GOODS, Market
from blockplay.topics.money.pictures.market import shopper, stalls


class CopyACoin(Panel):
    stylesheets = ("topics/money/style.css",)

    def __init__(self) -> None:
        super().__init__()
        self._market = Market(is_picture=True)
        self._is_picture = Picker(
            self, {_("A picture of a coin"): True, _("A metal coin"): False}, True, self._restart
        )
        self._ada, self._stalls, self._news = styled(HTML(), "bp-grow"), HTML(), HTML()
        self._pay = Buttons(self, style="bp-even bp-thirds")
        self.show(
            self._is_picture,
            row(self._ada, column(self._stalls, self._pay, style="bp-grow"), style="bp-top"),
            self._news,
        )

    def render(self) -> None:
        market = self._market
        self._ada.value, self._stalls.value = shopper(market), stalls(market)
        self._news.value = tag("div", _news(market), role="status")
        unpaid = [seller for seller in GOODS if seller not in market.paid]
        self._pay.offer(
            *(
                Action(
                    _("Pay {seller}", seller=seller),
                    partial(self._pay_seller, seller),
                    primary=seller in unpaid[:1],
                    muted=seller in market.paid,
                )
                for seller in GOODS
            )
        )

    def _pay_seller(self, seller: str) -> None:
        self._market = self._market.after_paying(seller)

    def _restart(self) -> None:
        self._market = Market(self._is_picture.picked)


def _news(market: Market) -> Markup:
    if not market.paid:
        return paragraph(_("You have just one coin. How many things can you buy with it?"), kind="note")
    if market.is_double_spent:
        return paragraph(
            tag("strong", _("A double spend! One coin has bought {things} things.", things=len(market.paid))),
            " ",
            _("The copies are exactly alike, so nobody can say whose is real. Now try a metal coin."),
            kind="bad",
        )
    good = GOODS[market.paid[0]]
    if market.is_picture:
        return paragraph(
            _(good.bought),
            " ",
            _("But look: sending a picture only sends a copy."),
            " ",
            tag("strong", _("You still have the coin!")),
            kind="note",
        )
    return paragraph(_(good.bought_with_metal), " ", _("Can you pay again?"), kind="good")
