"""The worksheet's stand-ins for the labs: tries to count, and a chain to judge."""

from random import Random

from blockplay.chain.hexadecimal import leading_zeros
from blockplay.chain.mining import hash_with_nonce
from blockplay.toolkit.paper_task import Blank, Cell, Task, code
from blockplay.topics.mining.difficulty import FIRST_MINERS, Period, mine_period
from blockplay.topics.mining.pictures.difficulty import periods_picture
from blockplay.topics.mining.pictures.searching import duration
from blockplay.topics.mining.rewriting import ZEROS, agreed_copies, verdicts
from blockplay.topics.mining.searching import average_tries, reward_text

TRIES_A_SECOND = 1_000_000


def forged_link_task() -> Task:
    lengths = (5, 6, 8, 12)
    return Task(
        instruction=(
            "A forger guesses until a link fits. "
            f"Say that a computer makes {TRIES_A_SECOND:,} guesses a second."
        ),
        headings=["Characters in the link", *lengths],
        rows=[
            ["Time to forge it", *(duration(average_tries(length) / TRIES_A_SECOND) for length in lengths)]
        ],
    )


def nonce_by_hand_task() -> Task:
    hashes = [hash_with_nonce(reward_text("Cleo"), nonce) for nonce in range(10)]
    return Task(
        instruction=(
            "A miner changes one number, the nonce, and hashes the block again. "
            "Each character of a hash is one of 0 to 9 and a to f. Does this hash start with 0?"
        ),
        headings=["Nonce", *range(len(hashes))],
        rows=[
            ["Hash", *(code(f"{each[:3]}…") for each in hashes)],
            ["Mined?", *(Blank("yes" if leading_zeros(each) else "no") for each in hashes)],
        ],
    )


def mining_machine_task() -> Task:
    tries = [f"{average_tries(zeros):,}" for zeros in range(1, 5)]
    return Task(
        instruction="Carry on the pattern.",
        headings=["Zeros wanted", *range(1, 5)],
        rows=[["Tries, on average", *tries[:2], *map(Blank, tries[2:])]],
    )


def more_miners_task() -> Task:
    chance = Random(6)
    periods: list[Period] = []
    for crowd in (1, 2, 2, 1, 1):
        periods.append(mine_period(periods, crowd * FIRST_MINERS, chance))
    return Task(
        instruction=(
            "Every guess takes electricity: in mid-2024, mining used about 0.5% of the world's (Cambridge "
            "Digital Mining Industry Report, 2025). Do more miners make more blocks? Bitcoin sets a new "
            "difficulty after each period. Was each one too quick, too slow or about right?"
        ),
        headings=["Period", *range(1, len(periods) + 1)],
        rows=[["It was", *(Blank(_pace(period)) for period in periods)]],
        picture=periods_picture(periods, FIRST_MINERS),
    )


def _pace(period: Period) -> str:
    if period.days < 11:
        return "too quick"
    return "too slow" if period.days > 17 else "about right"


def rewrite_history_task() -> Task:
    chain = agreed_copies().changed(1, "You pay Ben 1").yours
    rows: list[list[Cell]] = [
        [number, code(f"{block.link[:8]}…"), block.payment, code(f"{block.hash[:8]}…"), Blank(verdict.value)]
        for number, (block, verdict) in enumerate(zip(chain, verdicts(chain), strict=True))
    ]
    return Task(
        instruction=(
            f"You changed a payment. A valid block needs {ZEROS} zeros, a link that fits, and valid "
            "blocks before it. While you mend these, Ada and Ben mine on. They would take only a valid chain "
            "with more work than theirs."
        ),
        headings=["Block", "Link", "Payment", "Hash", "Valid? If not, why not?"],
        rows=rows,
    )
