"""The bits that flip between two hashes, and how their number spreads over many tries."""

from blockplay.base.language import _, ngettext
from blockplay.chain.sha256 import HASH_BITS
from blockplay.toolkit.markup import Markup, figure, tag
from blockplay.toolkit.plots import plot
from blockplay.toolkit.plots.chart import Axis, Chart, from_zero
from blockplay.toolkit.plots.marks import DASHED, Line, Pen, Region
from blockplay.topics.hashing.avalanche import Comparison, Spread, chance_of_heads
from blockplay.topics.hashing.pictures.bits import SIDE, hash_square, stretched


def flipped_bits(comparison: Comparison) -> Markup:
    squares = (
        (_("First hash"), int.from_bytes(comparison.first_hash), "accent"),
        (_("Second hash"), int.from_bytes(comparison.second_hash), "accent"),
        (_("{flips} bits differ", flips=comparison.flips), comparison.flipped, "bad"),
    )
    return figure(
        _(
            "Two hashes side by side: {flips} of their {bits} bits differ",
            flips=comparison.flips,
            bits=HASH_BITS,
        ),
        (
            (tag("b", title), stretched(SIDE, SIDE, hash_square(value, ink), style="bp-bits"))
            for title, value, ink in squares
        ),
        style="bp-flipped",
    )


def spread_plot(spread: Spread) -> Markup:
    """All the way from 0 to 256, so that the empty sides show what never happens."""
    counts = range(HASH_BITS + 1)
    heap = range(min(spread), max(spread) + 1)
    steps = [(flips + side, spread[flips]) for flips in heap for side in (-0.5, 0.5)]
    tossed = [(heads, spread.total() * chance_of_heads(heads)) for heads in counts]
    chart = Chart(
        Axis(_("bits that flipped"), 0, HASH_BITS, {flips: str(flips) for flips in counts[::64]}),
        from_zero(_("tries"), 1.05 * max(tries for _flips, tries in steps + tossed), 4),
        [
            Region([(heap[0] - 0.5, 0), *steps, (heap[-1] + 0.5, 0)], "accent", name=_("your tries")),
            Line(tossed, Pen("gold", dashes=DASHED), _("{tosses} coin tosses", tosses=HASH_BITS)),
        ],
        size=(640, 230),
        margins=(64, 14, 14, 44),
        key_at=(76, 28),
    )
    name = ngettext(
        "{count:,} try, heaped between {fewest} and {most} bits",
        "{count:,} tries, heaped between {fewest} and {most} bits",
        spread.total(),
        fewest=heap[0],
        most=heap[-1],
    )
    return plot(name, chart)
