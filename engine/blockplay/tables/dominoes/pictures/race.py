"""How a game went: each player's stack, round by round."""

from collections.abc import Sequence

from blockplay.base.language import _, pgettext
from blockplay.base.text import isolated, listed
from blockplay.toolkit.markup import Markup
from blockplay.toolkit.palette import SERIES
from blockplay.toolkit.plots import plot
from blockplay.toolkit.plots.chart import Chart, from_zero
from blockplay.toolkit.plots.marks import DASHED, SHAPES, Line, Marker, Pen
from blockplay.toolkit.svg import shortened

_MOST_MARKERS = 25


def race_plot(rounds: Sequence[Sequence[int]], target: int, names: Sequence[str]) -> Markup:
    """`rounds` has every seat's stack at the start, and then at the end of each round."""
    marked = slice(None, None, 1 + len(rounds) // _MOST_MARKERS)
    lines = [
        Line([*enumerate(stacks)], Pen(ink), shortened(name, 12), Marker(shape, 6, ink), marked)
        for name, ink, shape, *stacks in zip(names, SERIES, SHAPES, *rounds, strict=False)
    ]
    x = from_zero(pgettext("table", "Round"), len(rounds) - 1, 6)
    y = from_zero(pgettext("dominoes", "Stack"), 1.05 * max(target, *map(max, rounds)), 6)
    goal = Line([(0, target), (x.high, target)], Pen("quiet", 1.2, DASHED), _("goal: {stack}", stack=target))
    chart = Chart(x, y, [*lines, goal], size=(600, 190), margins=(50, 10, 170, 42), key_at=(446, 44))
    finals = listed([f"{isolated(name)} {stack}" for name, stack in zip(names, rounds[-1], strict=True)])
    return plot(_("The stacks, round by round. At the end: {finals}", finals=finals), chart)
