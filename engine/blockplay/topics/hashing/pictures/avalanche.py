"""The bits that flip between two hashes, and how their number spreads over many tries."""

from typing import TYPE_CHECKING

from blockplay.base.text import counted
from blockplay.chain.sha256 import HASH_BITS
from blockplay.toolkit.markup import Markup
from blockplay.toolkit.plots import ink, plot
from blockplay.toolkit.svg import Area, label, picture
from blockplay.topics.hashing.avalanche import Comparison, Spread, chance_of_heads
from blockplay.topics.hashing.pictures.bits import hash_square

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def flipped_bits(comparison: Comparison) -> Markup:
    squares = (
        ("First hash", int.from_bytes(comparison.first_hash), "accent", 1),
        ("Second hash", int.from_bytes(comparison.second_hash), "accent", 209),
        (f"{comparison.flips} bits differ", comparison.flipped, "bad", 447),
    )
    return picture(
        Area(0, 0, 640, 222),
        f"Two hashes side by side: {comparison.flips} of their {HASH_BITS} bits differ",
        (
            (label(x + 96, 12, title, 16, font_weight=650), hash_square(value, Area(x, 28, 192, 192), ink))
            for title, value, ink, x in squares
        ),
        label(424, 124, "→", 26),
    )


def spread_plot(spread: Spread) -> Markup:
    """All the way from 0 to 256, so that the empty sides show what never happens."""
    counts = range(HASH_BITS + 1)

    def draw(axes: "Axes") -> None:
        tries = [spread[flips] for flips in counts]
        axes.fill_between(counts, tries, step="mid", linewidth=0, color=ink("accent"), label="your tries")
        tossed = [spread.total() * chance_of_heads(heads) for heads in counts]
        axes.plot(counts, tossed, "--", color=ink("gold"), label=f"{HASH_BITS} coin tosses")
        axes.set(xlim=(0, HASH_BITS), ylim=(0, None), xticks=counts[::64])
        axes.set(xlabel="bits that flipped", ylabel="tries")
        axes.locator_params(axis="y", integer=True, nbins=3)
        axes.legend(loc="upper left")

    name = f"{counted(spread.total(), 'try', 'tries')}, heaped between {min(spread)} and {max(spread)} bits"
    return plot(name, draw, size=(640, 230))
