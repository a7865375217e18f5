"""Payments that wait for a block, and what the block earns."""

from blockplay.toolkit.markup import Markup, figure, tag
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import Area, box, label, picture
from blockplay.topics.halving.fees import Earnings, Payment

PAYMENT_FRAME = Area(0, 0, 170, 92)


def payment_card(payment: Payment, is_taken: bool) -> Markup:
    """A fee shows only once its payment is taken, so that the learner works it out."""
    wash, edge = ("good-wash", "good") if is_taken else ("panel", "line")
    lines = (
        (payment.payer, "✓ in your block" if is_taken else "waiting", 650),
        ("puts in", f"{payment.put_in:,}", 400),
        ("pays out", f"{payment.paid_out:,}", 400),
        ("fee", f"{payment.fee:,}" if is_taken else "?", 650),
    )
    return picture(
        PAYMENT_FRAME,
        f"{payment.payer}'s fee is {payment.fee:,}" if is_taken else f"{payment.payer}'s payment is waiting",
        box(PAYMENT_FRAME.inset(1), colour(wash), rx=8, stroke=colour(edge), stroke_width=2),
        (
            label(x, 16 + 20 * n, text, 13, text_anchor=anchor, font_weight=weight)
            for n, (name, value, weight) in enumerate(lines)
            for x, text, anchor in ((9, name, "start"), (PAYMENT_FRAME.width - 9, value, "end"))
        ),
    )


def earnings_bar(earnings: Earnings) -> Markup:
    """The miner's pay as one bar: new coins from the left, fees from the right."""
    fees = tag("span", style=f"width:{float(earnings.fee_share):.2%}")
    return figure(
        f"The miner earns {earnings.subsidy:,} new satoshis and {earnings.fees:,} in fees",
        tag("span", f"New satoshis: {earnings.subsidy:,}", style=f"color:{colour('accent')}"),
        tag("span", f"Fees: {earnings.fees:,}", style=f"color:{colour('good')}"),
        tag("div", fees, style=f"background:{colour('accent' if earnings.subsidy else 'panel')}"),
        style="bp-earnings",
    )
