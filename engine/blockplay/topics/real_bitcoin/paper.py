"""The worksheet's stand-ins for the labs: real hashes, proofs and chances."""

from blockplay.chain.hexadecimal import leading_zeros
from blockplay.chain.merkle import proof_length
from blockplay.chain.race import exact_chance
from blockplay.toolkit.paper_task import Blank, Cell, Task, code
from blockplay.topics.real_bitcoin.landmarks import LANDMARKS


def header_check_task() -> Task:
    hashes = {height: LANDMARKS[height].header.hash for height in (0, 100_000, 840_000)}
    rows: list[list[Cell]] = [
        [f"{height:,}", code(f"{each[:40]}…"), Blank(leading_zeros(each))] for height, each in hashes.items()
    ]
    return Task(
        instruction="These are real blocks. Count the zeros at the start.",
        headings=["Block", "Its hash", "Zeros"],
        rows=rows,
    )


def merkle_tree_task() -> Task:
    sizes = (2, 4, 8, 16)
    return Task(
        instruction=(
            "Payments are hashed in pairs, then those hashes in pairs, up to one root. "
            "A proof holds one partner from each row. Sketch the trees on spare paper, and fill the gaps."
        ),
        headings=["Payments", *sizes],
        rows=[
            ["Hashes in a proof", proof_length(sizes[0]), *(Blank(proof_length(size)) for size in sizes[1:])]
        ],
    )


def confirmations_task() -> Task:
    waits = range(1, 9)
    rows: list[list[Cell]] = [
        [f"Attacker mines {share:.0%}", *(f"{1000 * exact_chance(share, wait):.1f}" for wait in waits)]
        for share in (0.1, 0.3)
    ]
    return Task(
        instruction=(
            "How many races in 1,000 does an attacker win? Each block waited for is one confirmation."
        ),
        headings=["Confirmations", *waits],
        rows=rows,
    )
