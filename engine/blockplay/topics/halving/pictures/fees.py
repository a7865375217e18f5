"""Payments that wait for a block, and what the block earns."""

from collections.abc import Sequence

from blockplay.base.language import _, ngettext, numeral, pgettext
from blockplay.toolkit.lettering import width_of
from blockplay.toolkit.markup import Markup, figure, join, tag
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import NARROW, Area, box, label, picture
from blockplay.topics.halving.fees import ROOM, Earnings, Payment, fees_of, size_of

PAYMENT_FRAME = Area(0, 0, 170, 96)
_COIN = 100
_LEFT, _SPACE, _FLOOR, _COIN_HEIGHT = 8, 38, 138, 15


def payment_card(payment: Payment, is_taken: bool) -> Markup:
    """The fee rate shows only once a payment is taken, so that the learner finds it."""
    wash, edge = ("good-wash", "good") if is_taken else ("panel", "line")
    title, right = (
        pgettext("on a small card", "{payer} pays {payee}", payer=payment.payer, payee=payment.payee),
        PAYMENT_FRAME.width - 8,
    )
    amount, fee = numeral(payment.amount), _("fee {fee:,}", fee=payment.fee)
    rate = _("{fee} a space", fee=payment.fee_rate) if is_taken else None
    return picture(
        PAYMENT_FRAME,
        _(
            "{payer} pays {payee} {amount:,}: {size_and_fee}",
            payer=payment.payer,
            payee=payment.payee,
            amount=payment.amount,
            size_and_fee=size_and_fee(payment),
        ),
        box(PAYMENT_FRAME.inset(1), colour(wash), rx=8, stroke=colour(edge), stroke_width=2),
        label(8, 15, title, 13, text_anchor="start", room=right - 12 - width_of(amount, 13)),
        label(right, 15, amount, 13, text_anchor="end"),
        (_space(Area(9 + 22 * place, 29, 22, 22)) for place in range(payment.size)),
        label(right, 40, "✓" if is_taken else None, 18, text_anchor="end", fill=colour("good")),
        label(8, 65, fee, 13, text_anchor="start", font_weight=700, room=right - 8),
        label(8, 82, rate, 12.5, text_anchor="start", fill=colour("good"), room=right - 8),
    )


def size_and_fee(payment: Payment) -> str:
    return ngettext(
        "{count} space, fee {fee:,}", "{count} spaces, fee {fee:,}", payment.size, fee=payment.fee
    )


def block_picture(taken: Sequence[Payment]) -> Markup:
    """Each fee is shared out over its payment's spaces, so the height of a pile is the fee rate."""
    held = [_("{payer} pays {fee} a space.", payer=each.payer, fee=each.fee_rate) for each in taken]
    spaces = [Area(_LEFT + _SPACE * place, _FLOOR, _SPACE, _SPACE) for place in range(ROOM)]
    return picture(
        Area(0, 0, NARROW, 208),
        " ".join(
            [_("Your block, with {used} of {spaces} spaces filled.", used=size_of(taken), spaces=ROOM), *held]
        ),
        label(1, 11, _("Your block"), 15, text_anchor="start", font_weight=700, room=140),
        label(
            NARROW - 1,
            11,
            _("fees: {fees:,}", fees=fees_of(taken)),
            15,
            text_anchor="end",
            font_weight=700,
            room=170,
        ),
        box(Area(1, 29, NARROW - 2, 155), colour("panel"), rx=9, stroke=colour("quiet"), stroke_width=2),
        (box(space, colour("paper"), stroke=colour("quiet"), stroke_dasharray="3 3") for space in spaces),
        (_packed(payment, spaces[size_of(taken[:place])]) for place, payment in enumerate(taken)),
        _coin(18, 198),
        label(
            38,
            198,
            _("is {fee} satoshis of fee", fee=_COIN),
            13,
            text_anchor="start",
            fill=colour("quiet"),
            room=NARROW - 40,
        ),
    )


def _packed(payment: Payment, first_space: Area) -> Markup:
    area = first_space._replace(width=_SPACE * payment.size)
    coins = (
        _coin(area.x + _SPACE * (place + 0.5), _FLOOR - 10 - _COIN_HEIGHT * height)
        for place in range(payment.size)
        for height in range(round(payment.fee_rate / _COIN))
    )
    return join(_space(area), label(*area.centre, payment.payer, 13, font_weight=700), coins)


def _space(area: Area) -> Markup:
    return box(area, colour("accent-wash"), stroke=colour("accent"), stroke_width=1.5)


def _coin(x: float, y: float) -> Markup:
    area = Area(x - 14, y - 6, 28, 12)
    return box(area, colour("note-wash"), rx=6, stroke=colour("gold"), stroke_width=2)


def earnings_bar(earnings: Earnings) -> Markup:
    """The miner's pay as one bar: new coins from the left, fees from the right."""
    fees = tag("span", style=f"width:{float(earnings.fee_share):.2%}")
    return figure(
        _(
            "The miner earns {new:,} new satoshis and {fees:,} in fees",
            new=earnings.subsidy,
            fees=earnings.fees,
        ),
        tag("span", _("New satoshis: {new:,}", new=earnings.subsidy), style=f"color:{colour('accent')}"),
        tag("span", _("Fees: {fees:,}", fees=earnings.fees), style=f"color:{colour('good')}"),
        tag("div", fees, style=f"background:{colour('accent' if earnings.subsidy else 'panel')}"),
        style="bp-earnings",
    )
