"""The worksheet's stand-ins for the labs: tries to count, and a chain to judge."""

import math
from random import Random

from blockplay.base.language import (
    _,
    numeral,
    pgettext,
)
from blockplay.base.text import listed
from blockplay.chain.hexadecimal import leading_zeros
from blockplay.chain.mining import find_nonce, hash_with_nonce
from blockplay.toolkit.paper_task import Blank, Cell, Task, code, yes_or_no
from blockplay.topics.mining.difficulty import FIRST_MINERS, Period, mine_period
from blockplay.topics.mining.pictures.difficulty import periods_picture
from blockplay.topics.mining.pictures.searching import duration
from blockplay.topics.mining.pools import REWARD
from blockplay.topics.mining.rewriting import CHEATER, PAYING_BACK, PAYING_MYSELF, new_race, verdicts
from blockplay.topics.mining.searching import HEX_BITS, average_tries, reward_text
from blockplay.topics.mining.waiting import random_wait, seen_share

TRIES_A_SECOND = 1_000_000


def forged_link_task() -> Task:
    lengths = (5, 6, 8, 12)
    return Task(
        instruction=_(
            "A forger guesses until a link fits. Say that a computer makes {tries:,} guesses a second.",
            tries=TRIES_A_SECOND,
        ),
        headings=[_("Characters in the link"), *lengths],
        rows=[
            [_("Time to forge it"), *(duration(average_tries(length) / TRIES_A_SECOND) for length in lengths)]
        ],
    )


def nonce_by_hand_task() -> Task:
    hashes = [hash_with_nonce(reward_text("Cleo"), nonce) for nonce in range(10)]
    return Task(
        instruction=_("These are the hashes of one block with ten different nonces. Which start with 0?"),
        headings=[_("Nonce"), *range(len(hashes))],
        rows=[
            [_("Hash"), *(code(f"{each[:3]}…") for each in hashes)],
            [_("Mined?"), *(yes_or_no(leading_zeros(each) > 0) for each in hashes)],
        ],
    )


def mining_machine_task() -> Task:
    seen = [find_nonce(f"{number}|{reward_text('Ada')}", 2 * HEX_BITS) + 1 for number in range(5)]
    tries = [numeral(average_tries(zeros)) for zeros in range(1, 5)]
    return Task(
        instruction=_(
            "Carry on the pattern. These are only averages: five practice blocks with two zeros took "
            "{tries} tries.",
            tries=listed([numeral(each) for each in seen]),
        ),
        headings=[_("Zeros wanted"), *range(1, 5)],
        rows=[[_("Tries, on average"), *tries[:2], *map(Blank, tries[2:])]],
    )


def more_miners_task() -> Task:
    chance = Random(6)
    periods: list[Period] = []
    for crowd in (1, 2, 2, 1, 1):
        periods.append(mine_period(periods, crowd * FIRST_MINERS, chance))
    return Task(
        instruction=_(
            "Do more miners make more blocks? The aim is 14 days for a period. "
            "Was each one too quick, too slow or about right?"
        ),
        headings=[_("Period"), *range(1, len(periods) + 1)],
        rows=[[pgettext("period", "It was"), *(Blank(_pace(period)) for period in periods)]],
        picture=periods_picture(periods, FIRST_MINERS),
    )


def _pace(period: Period) -> str:
    if period.days < 11:
        return _("too quick")
    return _("too slow") if period.days > 17 else _("about right")


def rewrite_history_task() -> Task:
    race = new_race().changed(PAYING_MYSELF).changed(PAYING_BACK)
    chain = race.mined().mined().yours
    rows: list[list[Cell]] = [
        [
            number,
            code(f"{block.link[:7]}…"),
            block.payment.said,
            CHEATER if block.is_forged else block.payment.payer,
            code(f"{block.hash[:7]}…"),
            Blank(verdict.said),
        ]
        for number, (block, verdict) in enumerate(zip(chain, verdicts(chain), strict=True))
        if block.payment
    ]
    return Task(
        instruction=_(
            "Ada has changed blocks 1 and 2, and mined both again. Be a node, and check her chain. "
            "Block 0 needs no link. Ring the mistake that no more mining could mend."
        ),
        headings=[
            _("Block"),
            _("Link"),
            _("Payment"),
            _("Signed by"),
            _("Hash"),
            _("Valid? If not, why not?"),
        ],
        rows=rows,
    )


def pools_task() -> Task:
    miners = 10
    yours, partners = (0, 0, 1, 0, 0), (2, 3, 0, 2, 2)
    pooled = [own + others for own, others in zip(yours, partners, strict=True)]

    def pay(name: str, weeks: list[int]) -> list[Cell]:
        return [name, weeks[0], *map(Blank, weeks[1:]), Blank(sum(weeks))]

    return Task(
        instruction=_(
            "A made-up pool has {miners} miners with equal machines, and you are one. "
            "A block pays {reward} coins. Alone, you keep what you find. In the pool, all share equally.",
            miners=miners,
            reward=REWARD,
        ),
        headings=[_("Week"), *range(1, len(yours) + 1), _("In all")],
        rows=[
            [_("Blocks that you find"), *yours, sum(yours)],
            [_("Blocks that all {miners} find", miners=miners), *pooled, sum(pooled)],
            pay(_("Your pay alone"), [blocks * REWARD for blocks in yours]),
            pay(_("Your pay in the pool"), [blocks * REWARD // miners for blocks in pooled]),
        ],
    )


def waiting_times_task() -> Task:
    chance = Random(8)
    waits = [round(random_wait(chance), 1) for _block in range(20)]
    spans = {_("under 9"): (0, 9), _("9 to 11"): (9, 11), _("over 11"): (11, math.inf)}
    return Task(
        instruction=_(
            "These waits for {blocks} blocks were drawn by chance, in minutes: {waits}. Count them.",
            blocks=len(waits),
            waits=", ".join(map(numeral, waits)),
        ),
        headings=[_("Minutes"), *spans],
        rows=[
            [_("Blocks"), *(Blank(round(seen_share(waits, *span) * len(waits))) for span in spans.values())]
        ],
    )
