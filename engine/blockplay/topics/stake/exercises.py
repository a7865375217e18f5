"""Pick in proportion to stake, and find out whether the rich get richer."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from random import Random
from statistics import fmean

from blockplay.base.arguments import plain_int, whole
from blockplay.base.language import N_, _, ngettext, numeral
from blockplay.base.places import worded
from blockplay.course.marking.exercises import Case, Exercise, by_chance, mark
from blockplay.course.marking.values import plain
from blockplay.topics.stake.lottery import proportional_odds, random_tickets, restaked, weighted_pick

Restake = Callable[[list[int], list[int]], Sequence[int]]

_BINS = 10


def _weighted_pick_cases() -> list[Case]:
    hints = {
        (3, 1, 1): N_("Tickets count from 0, so a stake of 3 holds tickets 0, 1 and 2."),
        (1, 2, 4): N_("A player's tickets start where those of the player before them end."),
        (0, 2, 0, 1): N_("A player with no stake holds no ticket. There may be any number of players."),
    }
    return [
        Case((list(stakes), ticket), weighted_pick(stakes, ticket), hint=hint)
        for stakes, hint in hints.items()
        for ticket in range(sum(stakes))
    ]


def _restake_cases() -> list[Case]:
    draws = [
        ([3, 1, 1], [4], N_("The owner of the ticket gets 1 more. Return all the stakes.")),
        ([3, 1, 1], [0, 3], N_("After the first reward, ticket 3 is player 0's. Pick from the new stakes.")),
        ([2, 2], [], N_("With no blocks, nothing changes.")),
        (
            [1, 5, 2],
            random_tickets([1, 5, 2], 12, Random(1)),
            N_("Pay one reward for every ticket, in order."),
        ),
    ]
    return [Case((stakes, tickets), restaked(stakes, tickets), hint=hint) for stakes, tickets, hint in draws]


def _any_pick(chance: Random) -> tuple[list[int], int]:
    stakes = chance.sample(range(20), chance.randint(2, 6))
    return stakes, chance.randrange(sum(stakes))


def _any_draws(chance: Random) -> tuple[list[int], list[int]]:
    stakes, _ = _any_pick(chance)
    return stakes, random_tickets(stakes, chance.randrange(20), chance)


WEIGHTED_PICK = Exercise(
    "weighted_pick",
    cases=_weighted_pick_cases,
    unseen=by_chance(weighted_pick, _any_pick),
    hint=N_("Go through the players. If the ticket is below their stake, stop. If not, take that off it."),
)
RESTAKE = Exercise(
    "restake",
    cases=_restake_cases,
    unseen=by_chance(restaked, _any_draws),
    hint=N_("Copy the list. For each ticket, add 1 to the stake of the player that weighted_pick gives."),
    takes_floats=True,
    ready_made=(restaked,),
)


def rich_get_richer(restake: Restake, stakes: Sequence[int], blocks: int = 50, worlds: int = 2000) -> None:
    """Print where player 0's share ends up in many worlds, once the learner's `restake` works."""
    if not callable(restake):
        print(
            "✗",
            _("Your function comes first, with no brackets after it: rich_get_richer(restake, [3, 1, 1])."),
        )
        return
    if not mark(RESTAKE, restake).passed:
        print(
            "…",
            worded(
                _("Finish restake first. Then run this cell again to see the answer."),
                on_the_page=_("Finish restake first. Then run this again to see the answer."),
            ),
        )
        return
    blocks = whole(blocks, _("blocks is a whole number from 0 up, not {found}."))
    worlds = whole(worlds, _("worlds is a whole number from 1 up, not {found}."), least=1)
    stakes = list(map(plain_int, stakes)) if isinstance(stakes, Iterable) else []
    if not any(stakes) or not all(isinstance(stake, int) and stake >= 0 for stake in stakes):
        print("✗", _("Stakes are whole numbers from 0 up, and somebody must stake a token."))
        return
    whims = Random(1)
    ends = [plain(restake(list(stakes), random_tickets(stakes, blocks, whims))) for _world in range(worlds)]
    shares = [proportional_odds(list(map(int, end)))[0] for end in ends]
    bins = Counter(min(int(share * _BINS), _BINS - 1) for share in shares)
    many = ngettext("{count:,} world", "{count:,} worlds", worlds)
    print(
        ngettext(
            "Player 0's share after {count:,} block, in {worlds}:",
            "Player 0's share after {count:,} blocks, in {worlds}:",
            blocks,
            worlds=many,
        )
    )
    for number in range(_BINS):
        span = _("{low:4.0%} to {high:4.0%}", low=number / _BINS, high=(number + 1) / _BINS)
        bar = "█" * round(40 * bins[number] / max(bins.values()))
        print(f"{span} {numeral(bins[number]):>6} {bar}".rstrip())
    start = float(proportional_odds(stakes)[0])
    print(
        "\n" + _("At the start: {start:.1%}. Average at the end: {end:.1%}.", start=start, end=fmean(shares))
    )
