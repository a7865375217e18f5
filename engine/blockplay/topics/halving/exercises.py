"""Write Bitcoin's subsidy in whole satoshis, and add it up."""

from random import Random

from blockplay.base.language import N_
from blockplay.chain.supply import subsidy
from blockplay.course.marking.exercises import Case, Exercise, by_chance
from blockplay.topics.halving.supply import BITCOIN

# An era at a time, every case takes a small part of this. A block at a time, the last takes many times more.
# More eras than these would be too deep for a solution that calls itself once for each.
_SECONDS = 0.5


def _subsidies() -> list[Case]:
    hints = {
        0: N_(
            "The first reward is 50 bitcoins, which is 5_000_000_000 satoshis. Return an int: use //, not /."
        ),
        209_999: N_("Blocks count from 0, so this is the last block before the first halving."),
        210_000: N_("This is the first block after a halving. height // 210_000 counts the halvings so far."),
        840_000: N_("Four halvings divide by 2 four times: by 16, not by 8 or 5."),
        2_100_000: N_("Halving 9,765,625 leaves half a satoshi, which is dropped. Use // or >>."),
        2_940_000: N_("Always round down, never to the nearest."),
        6_929_999: N_("This is the last block that pays anything: one satoshi."),
        6_930_000: N_("Half of one satoshi rounds down to nothing."),
        64 * 210_000: N_("Once the subsidy has reached 0, it stays there."),
    }
    return [Case((height,), subsidy(height), hint=hint) for height, hint in hints.items()]


def _supplies() -> list[Case]:
    hints = {
        0: N_("No blocks, no coins."),
        1: N_("The first block has height 0. Add up the heights 0 to blocks - 1."),
        210_000: N_("These are the heights 0 to 209,999: all of the first era, and none of the second."),
        210_001: N_("One block of the second era is in, and it pays half."),
        1_000_000: N_("Add the whole eras, then the blocks of the era that is not finished."),
        6_930_000: N_("Halve in whole satoshis. The total falls just short of 21 million bitcoins."),
        50_000_000: N_("Once the reward has reached 0, the total grows no more."),
    }
    return [Case((blocks,), BITCOIN.supply(blocks), hint=hint) for blocks, hint in hints.items()]


def _any_height(chance: Random) -> tuple[int]:
    return (chance.randrange(7_500_000),)


SUBSIDY = Exercise(
    "subsidy",
    cases=_subsidies,
    unseen=by_chance(subsidy, _any_height),
    hint=N_("Divide to find how many halvings came before this block. Then halve that many times."),
    ready_made=(BITCOIN.era,),
    show="{:_}".format,
    seconds=_SECONDS,
)
SUPPLY = Exercise(
    "supply",
    cases=_supplies,
    unseen=by_chance(BITCOIN.supply, _any_height),
    hint=N_(
        "Add an era at a time, not a block at a time: its reward times 210_000, or fewer in the last era."
    ),
    show="{:_}".format,
    seconds=_SECONDS,
)
