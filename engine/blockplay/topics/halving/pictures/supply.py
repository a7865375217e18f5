"""How a coin's supply grows, era by era."""

from typing import TYPE_CHECKING

from blockplay.chain.supply import SATOSHIS_PER_BITCOIN
from blockplay.toolkit.markup import Markup, join, tag
from blockplay.toolkit.palette import colour
from blockplay.toolkit.plots import ink, plot
from blockplay.toolkit.svg import Area, box, label, picture
from blockplay.topics.halving.amounts import in_coins
from blockplay.topics.halving.supply import BITCOIN, BLOCKS_IN_A_YEAR, Coin, Era, start_year

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MILLION_COINS = 1_000_000 * SATOSHIS_PER_BITCOIN


def figures(*facts: tuple[str, str]) -> Markup:
    """A few large figures, each under its name."""
    return tag(
        "div",
        (tag("div", tag("span", name), " ", tag("strong", value), class_="bp-card") for name, value in facts),
        class_="bp-figures",
    )


def supply_plot(era: Era) -> Markup:
    """Bitcoin's supply as far as the end of this era. The years stretch out as they are needed."""
    ends = range(era.number + 1)
    coins = [BITCOIN.supply(eras * BITCOIN.interval) / MILLION_COINS for eras in ends]
    ceiling = BITCOIN.ceiling // MILLION_COINS
    span = next(span for span in (8, 16, 36) if span >= era.number)
    ticks = range(0, span, span // 4)

    def draw(axes: "Axes") -> None:
        axes.axhline(ceiling, linestyle="--", linewidth=1.2, color=ink("quiet"))
        axes.text(span, ceiling + 0.9, f"{ceiling} million", horizontalalignment="right")
        axes.fill_between(ends, coins, color=ink("accent-wash"))
        axes.fill_between(ends[-2:], coins[-2:], facecolor=ink("note-wash"), edgecolor=ink("gold"))
        axes.plot(ends, coins, marker="o", markersize=4)
        axes.set_xticks(ticks, [str(start_year(BITCOIN.era(halvings))) for halvings in ticks])
        axes.set(xlim=(0, span), ylim=(0, 24), yticks=range(0, ceiling + 1, 7))
        axes.set(xlabel="year (each dot ends an era)", ylabel="bitcoins, in millions")

    name = f"The supply rises to {in_coins(era.supply)} bitcoins by block {era.heights[-1]:,}"
    return plot(name, draw, size=(640, 230), margins=(52, 6, 6, 44))


def jars(era: Era) -> Markup:
    """A jar for each million bitcoins. What this era adds is striped."""
    count = BITCOIN.ceiling // MILLION_COINS
    earlier, now = (era.supply - era.minted) / MILLION_COINS, era.supply / MILLION_COINS
    return picture(
        Area(0, 0, 640, 72),
        f"{count} jars of a million bitcoins: {int(now)} are full",
        (_jar(6 + 30 * n, min(max(earlier - n, 0), 1), min(max(now - n, 0), 1)) for n in range(count)),
        label(6, 63, "Each jar holds a million bitcoins. The striped part is new.", 13, text_anchor="start"),
    )


def _jar(x: float, old: float, level: float) -> Markup:
    floor, depth = 50, 40
    new = Area(x, floor - depth * level, 25, depth * (level - old))
    stripes = "".join(f"M{x + 2.5 + 5 * n} {new.y:.1f}v{new.height:.1f}" for n in range(5))
    return join(
        box(Area(x, floor - depth * old, 25, depth * old), colour("accent")),
        box(new, colour("note-wash")),
        tag("path", d=stripes, stroke=colour("gold"), stroke_width=2),
        tag("path", d=f"M{x + 5} 3v4l-5 3V{floor}h25V10l-5 -3V3", fill="none", stroke=colour("quiet")),
    )


def coin_plot(coin: Coin) -> Markup:
    """A coin's first eras, beside Bitcoin, and beside the same coin with no halvings."""
    span = 6 * max(coin.interval, min(BITCOIN.interval, 4 * coin.interval))
    top = 1.3 * max(coin.ceiling, min(BITCOIN.ceiling, 4 * coin.ceiling)) / SATOSHIS_PER_BITCOIN

    def curve(which: Coin) -> tuple[list[float], list[float]]:
        ends = [(era.heights.stop, era.supply) for era in which.eras]
        points = [(0, 0), *ends, (max(span, ends[-1][0]), which.total)]
        return [x / BLOCKS_IN_A_YEAR for x, _ in points], [y / SATOSHIS_PER_BITCOIN for _, y in points]

    def draw(axes: "Axes") -> None:
        years = span / BLOCKS_IN_A_YEAR
        unhalved = span * coin.first_subsidy / SATOSHIS_PER_BITCOIN
        axes.plot(*curve(coin), marker="o", markersize=5, label="your coin")
        axes.plot([0, years], [0, unhalved], ":", color=ink("bad"), label="yours, never halved")
        axes.plot(*curve(BITCOIN), "--", color=ink("gold"), label="Bitcoin")
        axes.set(xlim=(0, years), ylim=(0, top), xlabel="years, at ten minutes a block", ylabel="coins")
        axes.locator_params(nbins=4)
        axes.yaxis.set_major_formatter(lambda coins, _: _rounded(coins))
        axes.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=3, borderaxespad=0)

    name = f"Your coin's supply levels off below {in_coins(coin.ceiling)}. With no halving it rises for ever"
    return plot(name, draw, size=(640, 260), margins=(104, 28, 18, 44))


def _rounded(coins: float) -> str:
    for size, wording in ((1e12, "{:g} trillion"), (1e9, "{:g} billion"), (1e6, "{:g} million")):
        if coins >= size:
            return wording.format(coins / size)
    return f"{coins:,g}"
