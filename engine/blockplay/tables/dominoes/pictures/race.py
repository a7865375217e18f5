"""How a game went: each player's stack, round by round."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from blockplay.base.text import isolated, listed
from blockplay.toolkit.markup import Markup
from blockplay.toolkit.plots import MARKERS, ink, plot
from blockplay.toolkit.svg import shortened

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_MOST_MARKERS = 25


def race_plot(rounds: Sequence[Sequence[int]], target: int, names: Sequence[str]) -> Markup:
    """`rounds` has every seat's stack at the start, and then at the end of each round."""

    def draw(axes: "Axes") -> None:
        every = 1 + len(rounds) // _MOST_MARKERS
        lines = [
            axes.plot(stacks, marker=marker, markevery=every, clip_on=False)[0]
            for stacks, marker in zip(zip(*rounds, strict=True), MARKERS, strict=False)
        ]
        goal = axes.axhline(target, color=ink("quiet"), linestyle="--", linewidth=1.2)
        # Given by hand, since matplotlib leaves out a line whose label starts with "_".
        entries = [*(f" {shortened(name, 12)}" for name in names), f" goal: {target}"]
        axes.legend([*lines, goal], entries, loc="center left", bbox_to_anchor=(1.01, 0.45), labelspacing=0.3)
        axes.set(xlabel="Round", ylabel="Stack", xlim=(0, len(rounds) - 1), ylim=(0, None))
        axes.locator_params(integer=True, nbins=6)

    finals = listed([f"{isolated(name)} {stack}" for name, stack in zip(names, rounds[-1], strict=True)])
    return plot(
        f"The stacks, round by round. At the end: {finals}", draw, size=(600, 190), margins=(50, 10, 170, 42)
    )
