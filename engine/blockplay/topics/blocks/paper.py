"""Blocks to write and links to check, in place of the labs on a worksheet."""

from blockplay.base.language import _
from blockplay.survival.blocks import Validity, validities, with_last_tokens
from blockplay.survival.example import NAMES, example_chain
from blockplay.toolkit.paper_task import Blank, Cell, Task, code, yes_or_no
from blockplay.topics.blocks.exercises import seats_in


def block_builder_task() -> Task:
    chain = example_chain()
    rows: list[list[Cell]] = []
    for number in (7, 8, 9):
        block, hash_before = chain[number], code(f"{chain[number - 1].hash[:8]}…")
        seats = [f"{position}, {tokens}" for position, tokens in seats_in(block)]
        rows.append([hash_before, *seats, Blank(block.text) if rows else code(block.text)])
    return Task(
        instruction=_(
            "A block is its link, then each player's position after P_ and tokens after T_. "
            "The first is written for you. Write the next two."
        ),
        headings=[_("Hash before"), *NAMES, _("The block's text")],
        rows=rows,
    )


def tampering_task() -> Task:
    chain = list(example_chain()[:10])
    chain[7] = with_last_tokens(chain[7], "33")
    verdicts = validities(chain)
    rows: list[list[Cell]] = [
        [
            number,
            code(chain[number].text),
            code(chain[number].next_link),
            yes_or_no(verdicts[number] is Validity.VALID),
        ]
        for number in range(5, len(chain))
    ]
    return Task(
        instruction=_(
            "Someone has changed a block after block 5. Check each link against the hash above it. "
            "In each row, say whether all the links fit so far."
        ),
        headings=[_("Block"), _("Text"), _("Its hash starts"), _("All fit so far?")],
        rows=rows,
    )
