"""The worksheet's stand-ins for the labs: rewards to halve and add up, and a block to fill."""

from fractions import Fraction
from itertools import accumulate

from blockplay.base.language import _, numeral, pgettext
from blockplay.survival.tokens import FIRST_REWARD
from blockplay.toolkit.paper_task import Blank, Cell, Task
from blockplay.topics.halving.amounts import in_coins
from blockplay.topics.halving.fees import MEMPOOL, ROOM, best_block, fees_of
from blockplay.topics.halving.supply import BITCOIN, exact_halves, start_year


def halves_task() -> Task:
    rewards = exact_halves(FIRST_REWARD, 5)

    def row(name: str, values: list[Fraction]) -> list[Cell]:
        return [name, *(str(value) if n < 2 else Blank(str(value)) for n, value in enumerate(values))]

    return Task(
        instruction=_("Halve the reward each time, and add it to the total."),
        headings=[_("Halvings"), *range(len(rewards))],
        rows=[row(_("Reward"), rewards), row(_("Total so far"), list(accumulate(rewards)))],
    )


def eras_task() -> Task:
    rows: list[list[Cell]] = []
    for era in [*BITCOIN.eras[:5], BITCOIN.eras[-1]]:
        reward, last = in_coins(era.subsidy), numeral(era.heights[-1])
        rows.append(
            [
                era.number,
                start_year(era),
                numeral(era.heights[0]),
                last if era.number < 4 else Blank(last),
                Blank(reward) if 3 <= era.number <= 5 else reward,
            ]
        )
    return Task(
        instruction=_(
            "Every era has {blocks:,} blocks. These are the first five and the last, whose year is an "
            "estimate. Fill the gaps.",
            blocks=BITCOIN.interval,
        ),
        headings=[
            _("Era"),
            pgettext("era", "Begins"),
            _("First block"),
            _("Last block"),
            _("New bitcoins in a block"),
        ],
        rows=rows,
    )


def fees_task() -> Task:
    best = best_block(MEMPOOL, ROOM)
    rows: list[list[Cell]] = [
        [
            _(
                "{payer} pays {payee} {amount:,}",
                payer=payment.payer,
                payee=payment.payee,
                amount=payment.amount,
            ),
            "□" * payment.size,
            numeral(payment.fee),
            Blank(str(payment.fee_rate)),
            Blank(_("yes") if payment in best else _("no")),
        ]
        for payment in MEMPOOL
    ]
    return Task(
        instruction=_(
            "This is the mempool, in satoshis. Each □ is one space, and your block has {spaces}. "
            "Choose the payments that earn you most. A payment goes in whole, or not at all.",
            spaces=ROOM,
        ),
        headings=[_("Payment"), _("Size"), _("Fee"), _("Fee for each space"), _("In your block?")],
        rows=[*rows, [_("Your block"), "", Blank(numeral(fees_of(best))), "", ""]],
    )


def shortfall_task() -> Task:
    eras = BITCOIN.eras[-6:]
    rewards: list[Cell] = [era.subsidy if era in eras[:2] else Blank(era.subsidy) for era in eras]
    return Task(
        instruction=_(
            "These are the last eras. Halve the reward each time, and drop any half. "
            "All the dropped halves leave {coins} bitcoins.",
            coins=in_coins(BITCOIN.total),
        ),
        headings=[_("Era"), *(era.number for era in eras)],
        rows=[[_("New satoshis in a block"), *rewards]],
    )
