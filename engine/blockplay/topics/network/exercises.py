"""Write a node's choice between forks, and what it does with the payments of the blocks that it leaves."""

from random import Random
from typing import TypeAlias

from blockplay.base.language import N_
from blockplay.course.marking.exercises import Case, Exercise, by_chance

Blocks: TypeAlias = dict[str, tuple[str, int, bool]]
"""By name, in the order heard: each one's parent, its work, and whether it keeps the rules."""
Payments: TypeAlias = list[tuple[int, int]]
"""The coin that each spends, and the coin that it makes."""

START = "start"
_FORK: Blocks = {
    "a": (START, 5, True),
    "b": ("a", 2, True),
    "c": ("a", 7, True),
    "d": ("b", 3, True),
}
_SPOILT: Blocks = {"a": (START, 4, True), "b": ("a", 9, False), "c": ("b", 9, True)}


def _totals() -> list[Case]:
    return [
        Case(({"a": (START, 5, True)}, "a"), 5),
        Case((_FORK, "d"), 10, hint=N_("Follow the parents back. Blocks on other branches do not count.")),
        Case((_FORK, "c"), 12, hint=N_("Follow the parents back. Blocks on other branches do not count.")),
        Case((_FORK, START), 0, hint=N_('"start" has no work, and is not in blocks.')),
        Case((_SPOILT, "b"), 0, hint=N_("This block breaks a rule.")),
        Case((_SPOILT, "c"), 0, hint=N_("A good block on top of a bad one is not valid either.")),
        Case((_SPOILT, "a"), 4, hint=N_("A bad block does not spoil the blocks before it.")),
    ]


def _choices() -> list[Case]:
    tie: Blocks = {"m": (START, 3, True), "z": (START, 3, True), "a": (START, 3, True)}
    return [
        Case(
            ({"a": (START, 5, True), "b": ("a", 1, True)},), "b", hint=N_("Add up the work of a whole chain.")
        ),
        Case((_FORK,), "c", hint=N_("The chain with the most blocks need not have the most work.")),
        Case((tie,), "m", hint=N_("In a tie, stay with the block that was heard first.")),
        Case((tie | {"n": ("z", 3, True)},), "n", hint=N_("One more block settles a tie.")),
        Case((_SPOILT,), "a", hint=N_("The best tip may have a bad block on top of it.")),
        Case(({"a": (START, 9, False)},), START, hint=N_('With no valid block, a node stays at "start".')),
        Case(({},), START, hint=N_('With no block at all, a node stays at "start".')),
    ]


def _pools() -> list[Case]:
    return [
        Case(([(1, 7)], {1, 2}), [(1, 7)]),
        Case(
            ([(1, 7), (2, 8)], {2, 9}), [(2, 8)], hint=N_("Coin 1 is not there to be spent on this branch.")
        ),
        Case(
            ([(1, 7), (7, 8)], {1}),
            [(1, 7), (7, 8)],
            hint=N_("A payment that goes back makes a coin, and a later one may spend that."),
        ),
        Case(([(1, 7), (7, 8)], {2}), [], hint=N_("A payment that cannot go back makes no coin.")),
        Case(
            ([(1, 7), (7, 8)], {7}),
            [(7, 8)],
            hint=N_("The first payment is on the winning branch too, so its coin is there for the second."),
        ),
        Case(([(5, 6), (2, 9)], {2, 5}), [(5, 6), (2, 9)], hint=N_("Keep the payments in their order.")),
    ]


def _valid_work(blocks: Blocks) -> dict[str, int]:
    """Of the chain that ends at each valid block."""
    totals = {START: 0}
    for name, (parent, work, keeps_rules) in blocks.items():
        if keeps_rules and parent in totals:
            totals[name] = totals[parent] + work
    return totals


def _best_tip(blocks: Blocks) -> str:
    totals = _valid_work(blocks)
    return max(totals, key=totals.__getitem__)


def _waiting_again(lost: Payments, coins: set[int]) -> Payments:
    waiting: Payments = []
    for spent, made in lost:
        if spent in coins or any(spent == earlier for _, earlier in waiting):
            waiting.append((spent, made))
    return waiting


def _any_blocks(chance: Random) -> Blocks:
    """Little work in each, so that ties are common."""
    blocks: Blocks = {}
    for name in chance.sample("abcdefghijklmnop", chance.randint(4, 12)):
        blocks[name] = chance.choice([START, *blocks][-4:]), chance.randint(1, 4), chance.random() < 0.85
    return blocks


def _any_chain(chance: Random) -> tuple[Blocks, str]:
    blocks = _any_blocks(chance)
    return blocks, chance.choice(list(blocks))


def _any_reunion(chance: Random) -> tuple[Payments, set[int]]:
    unspent = chance.sample(range(1, 50), 4)
    coins, lost = set(chance.sample(unspent, 2)), []
    for made in chance.sample(range(50, 100), chance.randint(3, 7)):
        lost.append((unspent.pop(chance.randrange(len(unspent))), made))
        unspent.append(made)
    return lost, coins


TOTAL_WORK = Exercise(
    "total_work",
    cases=_totals,
    unseen=by_chance(lambda blocks, tip: _valid_work(blocks).get(tip, 0), _any_chain),
    hint=N_('Until you reach "start", look up blocks[tip], add its work, and move to its parent.'),
)
CHOOSE_TIP = Exercise(
    "choose_tip",
    cases=_choices,
    unseen=by_chance(_best_tip, lambda chance: (_any_blocks(chance),), count=40),
    hint=N_('Begin with "start" as the best so far. Move only to a block whose chain has more work.'),
)
BACK_TO_POOL = Exercise(
    "back_to_pool",
    cases=_pools,
    unseen=by_chance(_waiting_again, _any_reunion),
    hint=N_("Go through the payments in order, and keep a set of the coins that can be spent."),
)
