"""The worksheet's stand-ins for the labs: real hashes, a real signature and fork, proofs and chances."""

from dataclasses import replace

from blockplay.base.language import _, numeral, pgettext
from blockplay.chain.merkle import proof_length
from blockplay.chain.race import exact_chance
from blockplay.toolkit.paper_task import Blank, Cell, Task, capital_yes_or_no, code
from blockplay.topics.real_bitcoin.first_payment import PAYMENT, check, paying_cleo, paying_double
from blockplay.topics.real_bitcoin.forks import BlockTree
from blockplay.topics.real_bitcoin.landmarks import LANDMARKS, REAL_FORK
from blockplay.topics.real_bitcoin.pictures.transaction import coins_picture


def header_check_task() -> Task:
    early, late = LANDMARKS[170].header, LANDMARKS[840_000].header
    headers = {
        "170": early,
        _("170, one second later"): replace(early, time=early.time + 1),
        numeral(840_000): late,
    }
    rows: list[list[Cell]] = [
        [
            name,
            code(f"{header.hash[:22]}…"),
            code(f"{header.target:064x}"[:22] + "…"),
            capital_yes_or_no(header.meets_target),
        ]
        for name, header in headers.items()
    ]
    return Task(
        instruction=_(
            "Each header's 80 bytes were hashed with SHA-256, and that hash was hashed again. "
            "Is the result "
            "at or below the target? Compare digits from the left. The letters a to f come after 9."
        ),
        headings=[_("Block"), _("Its hash"), _("Its target"), _("Passes?")],
        rows=rows,
    )


def real_transaction_task() -> Task:
    checks = {
        pgettext("transaction", "The real one"): check(PAYMENT),
        _("Paying twice as much"): check(paying_double(PAYMENT)),
        _("Paying Cleo instead"): check(paying_cleo(PAYMENT)),
    }
    rows: list[list[Cell]] = [
        [
            name,
            *(code(f"{number:064x}"[:8] + "…") for number in (found.leads_to, found.should_lead_to)),
            capital_yes_or_no(found.passes),
        ]
        for name, found in checks.items()
    ]
    return Task(
        instruction=_(
            "This is block 170's payment. "
            "A node works out a number from its details, its signature and the "
            "spent coin's key. That must match a number in the signature. Which would a node accept?"
        ),
        headings=[
            _("Transaction"),
            _("The check works out"),
            _("The signature says"),
            pgettext("transaction", "Accepted?"),
        ],
        rows=rows,
        picture=coins_picture(PAYMENT, None),
    )


def real_fork_task() -> Task:
    parent, a, b, child = (landmark.header for landmark in REAL_FORK)
    news = {
        a: _("Miner A's block 822,941"),
        b: _("Miner B's block 822,941"),
        child: _("Block 822,942, built on B's"),
    }
    tree = BlockTree().with_block(parent)
    rows: list[list[Cell]] = []
    for header, heard in news.items():
        tree = tree.with_block(header)
        work = {end.headers[1]: (end.work - parent.work) // parent.work for end in tree.ends}
        follows = "A" if a in tree.best.headers else "B"
        rows.append([heard, Blank(work[a]), Blank(work.get(b, 0)), Blank(follows)])
    return Task(
        instruction=_(
            "Your node hears of these real blocks, in this order. "
            "They have the same target, so count each "
            "one's work as 1. It follows the branch with the most work, and in a tie it "
            "stays where it is. "
            "A block that is left behind counts for nothing, and its payments wait again."
        ),
        headings=[_("It hears of"), _("Work on branch A"), _("Work on branch B"), _("It follows")],
        rows=rows,
    )


def merkle_tree_task() -> Task:
    sizes = (2, 4, 16, 32)
    return Task(
        instruction=_(
            "To prove that a payment is in a block, you give its partner in each row of the tree. "
            "Sketch the trees on spare paper, and fill the gaps."
        ),
        headings=[_("Payments"), *sizes],
        rows=[
            [
                _("Hashes in a proof"),
                proof_length(sizes[0]),
                *(Blank(proof_length(size)) for size in sizes[1:]),
            ]
        ],
    )


def confirmations_task() -> Task:
    waits = range(1, 9)
    rows: list[list[Cell]] = [
        [
            _("Attacker mines {share:.0%}", share=share),
            *(numeral(1000 * exact_chance(share, wait), ".1f") for wait in waits),
        ]
        for share in (0.1, 0.3)
    ]
    return Task(
        instruction=_(
            "How many races in 1,000 does an attacker win? Each block waited for is one confirmation."
        ),
        headings=[_("Confirmations"), *waits],
        rows=rows,
    )
