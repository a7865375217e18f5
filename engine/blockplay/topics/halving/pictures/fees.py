"""Payments that wait for a block, and what the block earns."""

from collections.abc import Collection, Sequence

from blockplay.toolkit.markup import Markup, join
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import Area, box, label, picture
from blockplay.topics.halving.fees import Earnings, Payment

QUEUE_FRAME = Area(0, 0, 639, 216)


def payment_area(place: int) -> Area:
    return Area(place % 3 * 213, place // 3 * 108, 213, 108).inset(4)


def queue(waiting: Sequence[Payment], taken: Collection[Payment]) -> Markup:
    """A fee shows only once its payment is taken, so that the learner works it out."""
    return picture(
        QUEUE_FRAME,
        f"{len(waiting)} payments, {len(taken)} of them in your block",
        (_payment(each, payment_area(place), each in taken) for place, each in enumerate(waiting)),
    )


def _payment(payment: Payment, area: Area, is_taken: bool) -> Markup:
    left, right = area.x + 12, area.x + area.width - 12
    wash, edge = ("good-wash", "good") if is_taken else ("panel", "line")
    lines = (
        (payment.payer, "✓ in your block" if is_taken else "waiting", 650),
        ("puts in", f"{payment.put_in:,}", 400),
        ("pays out", f"{payment.paid_out:,}", 400),
        ("fee", f"{payment.fee:,}" if is_taken else "?", 650),
    )
    return join(
        box(area, colour(wash), rx=10, stroke=colour(edge), stroke_width=2),
        (
            label(x, area.y + 17 + 22 * n, text, 15, text_anchor=anchor, font_weight=weight)
            for n, (name, value, weight) in enumerate(lines)
            for x, text, anchor in ((left, name, "start"), (right, value, "end"))
        ),
    )


def earnings_bar(earnings: Earnings) -> Markup:
    """The miner's pay as one bar: new coins from the left, fees from the right."""
    bar = Area(4, 24, 632, 26)
    fees = bar.width * float(earnings.fee_share)
    return picture(
        Area(0, 0, 640, 54),
        f"The miner earns {earnings.subsidy:,} new satoshis and {earnings.fees:,} in fees",
        label(4, 11, f"New satoshis: {earnings.subsidy:,}", 15, text_anchor="start", fill=colour("accent")),
        label(636, 11, f"Fees: {earnings.fees:,}", 15, text_anchor="end", fill=colour("good")),
        box(bar, colour("accent" if earnings.subsidy else "panel")),
        box(bar._replace(x=bar.x + bar.width - fees, width=fees), colour("good-wash"), stroke=colour("good")),
    )
