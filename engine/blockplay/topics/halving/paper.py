"""The worksheet's stand-ins for the labs: rewards to halve and add up."""

from fractions import Fraction
from itertools import accumulate

from blockplay.survival.tokens import FIRST_REWARD
from blockplay.toolkit.paper_task import Blank, Cell, Task
from blockplay.topics.halving.amounts import in_coins
from blockplay.topics.halving.supply import BITCOIN, exact_halves, start_year


def halves_task() -> Task:
    rewards = exact_halves(FIRST_REWARD, 5)

    def row(name: str, values: list[Fraction]) -> list[Cell]:
        return [name, *(str(value) if n < 2 else Blank(str(value)) for n, value in enumerate(values))]

    return Task(
        instruction="Halve the reward each time, and add it to the total.",
        headings=["Halvings", *range(len(rewards))],
        rows=[row("Reward", rewards), row("Total so far", list(accumulate(rewards)))],
    )


def eras_task() -> Task:
    rows: list[list[Cell]] = []
    for era in [*BITCOIN.eras[:5], BITCOIN.eras[-1]]:
        reward, last = in_coins(era.subsidy), f"{era.heights[-1]:,}"
        rows.append(
            [
                era.number,
                start_year(era),
                f"{era.heights[0]:,}",
                last if era.number < 4 else Blank(last),
                Blank(reward) if 3 <= era.number <= 5 else reward,
            ]
        )
    return Task(
        instruction=(
            f"Every era has {BITCOIN.interval:,} blocks. These are the first five and the last, "
            "whose year is an estimate. Fill the gaps."
        ),
        headings=["Era", "Begins", "First block", "Last block", "New bitcoins in a block"],
        rows=rows,
    )


def shortfall_task() -> Task:
    first_odd = next(era for era in BITCOIN.eras if era.subsidy % 2)
    return Task(
        instruction=(
            f"Halving an odd number of satoshis drops a half. "
            f"That first happens after era {first_odd.number}. Take away all that is lost in this way."
        ),
        headings=["Bitcoins with exact halves", "Lost by dropping halves", "Bitcoins there can be"],
        rows=[[in_coins(BITCOIN.ceiling), in_coins(BITCOIN.shortfall), Blank(in_coins(BITCOIN.total))]],
    )
