"""What stands in for the labs on a worksheet. Every figure comes from the engines."""

from blockplay.survival.blocks import Validity, validities, with_last_tokens
from blockplay.survival.example import NAMES, example_chain
from blockplay.toolkit.paper_task import Blank, Cell, Task, code


def block_builder_task() -> Task:
    chain, rows = example_chain(), list[list[Cell]]()
    for number in (7, 8, 9):
        block = chain[number]
        seats = (
            f"{place}, {tokens}" for place, tokens in zip(block.values[1::2], block.values[2::2], strict=True)
        )
        rows.append(
            [code(f"{chain[number - 1].hash[:8]}…"), *seats, Blank(block.text) if rows else code(block.text)]
        )
    return Task(
        "Each player has a position and tokens. The first block is written for you. Write the next two.",
        ["Hash before", *NAMES, "The block's text"],
        rows,
    )


def tampering_task() -> Task:
    chain = list(example_chain()[:10])
    chain[7] = with_last_tokens(chain[7], "33")
    verdicts = validities(chain)
    rows: list[list[Cell]] = [
        [
            n,
            code(chain[n].text),
            code(chain[n].next_link),
            Blank("yes" if verdicts[n] is Validity.VALID else "no"),
        ]
        for n in range(5, len(chain))
    ]
    return Task(
        "Someone has changed a block after block 5. Check each link against the hash above it.",
        ["Block", "Text", "Its hash starts", "Valid?"],
        rows,
    )
