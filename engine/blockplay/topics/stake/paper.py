"""Odds to work out and a real die to roll, in place of the labs on a worksheet."""

from fractions import Fraction

from blockplay.base.language import _, numeral, pgettext
from blockplay.base.text import listed
from blockplay.survival.board import FACES, SEATS
from blockplay.survival.example import NAMES
from blockplay.survival.stake import creator, odds
from blockplay.toolkit.paper_task import Blank, Cell, Task
from blockplay.topics.stake.lottery import proportional_odds


def stake_odds_task() -> Task:
    groups = {
        _("nobody"): (),
        NAMES[0]: (0,),
        listed(NAMES[:2]): (0, 1),
        pgettext("players", "all three"): SEATS,
    }
    rows: list[list[Cell]] = [
        [
            name,
            *(NAMES[creator(face, frozenset(seats))] for face in FACES),
            *(Blank(str(chance)) for chance in odds(frozenset(seats))),
        ]
        for name, seats in groups.items()
    ]
    return Task(
        instruction=_("Each row shows whom the six faces pick. Write each player's chance as a fraction."),
        headings=[_("Who holds stake"), *FACES, *NAMES],
        rows=rows,
    )


def stake_rolls_task() -> Task:
    chances = odds(frozenset({0}))
    rows: list[list[Cell]] = [
        [name, *(Blank(pgettext("rolls", "about {number}", number=rolls * chance)) for chance in chances)]
        for name, rolls in {_("Your 12 rolls"): 12, _("Ten pupils together"): 120}.items()
    ]
    return Task(
        instruction=_("Only Ada holds stake. Roll a die 12 times, and tally who is picked."),
        headings=["", *NAMES],
        rows=rows,
    )


def stake_shares_task() -> Task:
    rows: list[list[Cell]] = [
        [*stakes, *(Blank(str(chance)) for chance in proportional_odds(stakes))]
        for stakes in ((4, 1, 1), (6, 1, 1), (8, 2, 2))
    ]
    return Task(
        instruction=_("Each token staked is one raffle ticket. Write each player's chance as a fraction."),
        headings=[
            *(_("{name} stakes", name=name) for name in NAMES),
            *(_("{name}'s chance", name=name) for name in NAMES),
        ],
        rows=rows,
    )


def stake_payoff_task() -> Task:
    rewards = Fraction(9, 2)
    chances = {_("No stake"): odds(frozenset())[0], _("The only stake"): odds(frozenset({0}))[0]}
    return Task(
        instruction=_(
            "Say that the blocks still to come pay {tokens} tokens in all. "
            "What is Ada's part of that, on average? Is the difference more than the price of stake?",
            tokens=float(rewards),
        ),
        headings=[_("Ada holds"), _("Her chance"), _("Tokens that she earns")],
        rows=[
            [held, str(chance), Blank(numeral(float(rewards * chance), "g"))]
            for held, chance in chances.items()
        ],
    )
