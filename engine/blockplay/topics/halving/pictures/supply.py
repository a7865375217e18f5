"""How a coin's supply grows, era by era."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from blockplay.base.language import _
from blockplay.chain.supply import SATOSHIS_PER_BITCOIN
from blockplay.toolkit.markup import Markup, figure, join, paragraph, tag
from blockplay.toolkit.palette import colour
from blockplay.toolkit.plots import plot
from blockplay.toolkit.plots.chart import Axis, Chart, from_zero
from blockplay.toolkit.plots.marks import DASHED, DOTTED, Line, Marker, Pen, Point, Region, Words
from blockplay.toolkit.svg import Area, box, piece
from blockplay.topics.halving.amounts import in_coins
from blockplay.topics.halving.supply import BITCOIN, BLOCKS_IN_A_YEAR, Coin, Era, start_year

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
    ends = [(eras, BITCOIN.supply(eras * BITCOIN.interval) / MILLION_COINS) for eras in range(era.number + 1)]
    ceiling = BITCOIN.ceiling // MILLION_COINS
    span = next(span for span in (8, 16, 36) if span >= era.number)
    ticks = range(0, span, span // 4)
    chart = Chart(
        Axis(
            _("year (each dot ends an era)"), 0, span, {at: str(start_year(BITCOIN.era(at))) for at in ticks}
        ),
        Axis(_("bitcoins, in millions"), 0, 24, {coins: str(coins) for coins in range(0, ceiling + 1, 7)}),
        [
            Region([*ends, (era.number, 0)], "accent-wash"),
            Region([(era.number - 1, 0), *ends[-2:], (era.number, 0)], "note-wash", edge="gold"),
            Line([(0, ceiling), (span, ceiling)], Pen("quiet", 1.2, DASHED)),
            Words((span, ceiling + 0.9), _("{millions} million", millions=ceiling), "right"),
            Line(ends, Pen("accent"), marker=Marker("o", 4, "accent")),
        ],
        size=(640, 230),
        margins=(48, 6, 6, 44),
    )
    return plot(
        _(
            "The supply rises to {coins} bitcoins by block {height:,}",
            coins=in_coins(era.supply),
            height=era.heights[-1],
        ),
        chart,
    )


def jars(era: Era) -> Markup:
    """A jar for each million bitcoins. What this era adds is striped."""
    count = BITCOIN.ceiling // MILLION_COINS
    earlier, now = (era.supply - era.minted) / MILLION_COINS, era.supply / MILLION_COINS
    shelf = (_jar(min(max(earlier - n, 0), 1), min(max(now - n, 0), 1)) for n in range(count))
    return join(
        figure(
            _("{jars} jars of a million bitcoins: {full} are full", jars=count, full=int(now)),
            shelf,
            style="bp-jars",
        ),
        paragraph(_("Each jar holds a million bitcoins. The striped part is new."), kind="quiet"),
    )


def _jar(old: float, level: float) -> Markup:
    floor, depth = 50, 40
    new = Area(0, floor - depth * level, 25, depth * (level - old))
    stripes = "".join(f"M{2.5 + 5 * n} {new.y:.1f}v{new.height:.1f}" for n in range(5))
    return piece(
        Area(-2, 0, 29, 52),
        box(Area(0, floor - depth * old, 25, depth * old), colour("accent")),
        box(new, colour("note-wash")),
        tag("path", d=stripes, stroke=colour("gold"), stroke_width=2),
        tag("path", d=f"M5 3v4l-5 3V{floor}h25V10l-5 -3V3", fill="none", stroke=colour("quiet")),
    )


def coin_plot(coin: Coin) -> Markup:
    """A coin's first eras, beside Bitcoin, and beside the same coin with no halvings."""
    span = 6 * max(coin.interval, min(BITCOIN.interval, 4 * coin.interval))
    top = 1.3 * max(coin.ceiling, min(BITCOIN.ceiling, 4 * coin.ceiling))

    def curve(*corners: Point) -> list[Point]:
        return [(x / BLOCKS_IN_A_YEAR, y / SATOSHIS_PER_BITCOIN) for x, y in _rising_to(span, top, corners)]

    def halved(which: Coin) -> list[Point]:
        ends = [(era.heights.stop, era.supply) for era in which.eras]
        return curve(*ends, (ends[-1][0] + span, which.total))

    chart = Chart(
        from_zero(_("years, at ten minutes a block"), span / BLOCKS_IN_A_YEAR, 5, is_whole=False),
        from_zero(_("coins"), top / SATOSHIS_PER_BITCOIN, 4, is_whole=False),
        [
            Line(halved(coin), Pen("accent"), _("your coin"), Marker("o", 5, "accent"), marked=slice(-1)),
            Line(
                curve((span, span * coin.first_subsidy)), Pen("bad", dashes=DOTTED), _("yours, never halved")
            ),
            Line(halved(BITCOIN), Pen("gold", dashes=DASHED), _("Bitcoin")),
        ],
        size=(640, 260),
        margins=(104, 28, 26, 44),
        key_at=(165, 12),
        key_is_row=True,
    )
    name = _(
        "Your coin's supply levels off below {coins}. With no halving it rises for ever",
        coins=in_coins(coin.ceiling),
    )
    return plot(name, chart)


def _rising_to(right: float, top: float, corners: Sequence[Point]) -> Iterator[Point]:
    """A line from the origin through the corners, as far as the first edge that it meets."""
    yield 0, 0
    for (x, y), (next_x, next_y) in pairwise([(0, 0), *corners]):
        part = min(1, (right - x) / (next_x - x), (top - y) / (next_y - y) if next_y > y else 1)
        yield x + part * (next_x - x), y + part * (next_y - y)
        if part < 1 or next_x == right:
            return
