"""Odds to work out and a real die to roll, in place of the labs on a worksheet."""

from blockplay.survival.board import FACES, SEATS
from blockplay.survival.example import NAMES
from blockplay.survival.stake import creator, odds
from blockplay.toolkit.paper_task import Blank, Cell, Task


def stake_odds_task() -> Task:
    groups = {"nobody": (), "Ada": (0,), "Ada and Ben": (0, 1), "all three": SEATS}
    rows: list[list[Cell]] = [
        [
            name,
            *(NAMES[creator(face, frozenset(seats))] for face in FACES),
            *(Blank(str(chance)) for chance in odds(frozenset(seats))),
        ]
        for name, seats in groups.items()
    ]
    return Task(
        instruction="The die picks a player. Write each one's chance as a fraction.",
        headings=["Stake", *FACES, *NAMES],
        rows=rows,
    )


def stake_rolls_task() -> Task:
    chances = odds(frozenset({0}))
    rows: list[list[Cell]] = [
        [name, *(Blank(f"about {rolls * chance}") for chance in chances)]
        for name, rolls in {"Your 12 rolls": 12, "Ten pupils together": 120}.items()
    ]
    return Task(
        instruction="Only Ada holds stake. Roll a die 12 times, and tally who is picked.",
        headings=["", *NAMES],
        rows=rows,
    )
