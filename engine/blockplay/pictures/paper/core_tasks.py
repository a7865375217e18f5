"""The paper labs of lessons 2 to 5. Every figure comes from the engines."""

from collections.abc import Callable
from fractions import Fraction
from itertools import accumulate
from operator import ne

from blockplay.chain.mining import as_bits
from blockplay.chain.sha256 import BLOCK_BYTES, ROUNDS, sha256
from blockplay.chain.supply import BITCOIN, exact_halves, in_coins, start_year
from blockplay.pictures.markup import Markup, join, tag
from blockplay.pictures.paper.tasks import Blank, Cell, Task, code
from blockplay.survival.blocks import Validity, validities
from blockplay.survival.board import FACES, SEATS
from blockplay.survival.example import NAMES, example_chain
from blockplay.survival.forging import with_last_tokens
from blockplay.survival.stake import creator, odds
from blockplay.survival.tokens import FIRST_REWARD


def _fingerprints() -> Task:
    texts = {"cat": "cat", "Cat": "Cat", "cat, then a space": "cat ", "cat, 5,000 times": "cat" * 5000}
    rows: list[list[Cell]] = [
        [name, f"{len(text.encode()):,}", _in_two_lines(sha256(text.encode()).hex())]
        for name, text in texts.items()
    ]
    return Task(
        "A computer hashed four texts. What is alike, and what differs?", ["Text", "Bytes", "Hash"], rows
    )


def _in_two_lines(hex_hash: str) -> Markup:
    return join(code(hex_hash[:32]), tag("br"), code(hex_hash[32:]))


def _flipped_bits() -> Task:
    bits = {text: as_bits(sha256(text.encode())[:4]) for text in ("cat", "bat", "zebra")}
    rows: list[list[Cell]] = [
        [text, code(" ".join(own)), Blank(sum(map(ne, own, bits["cat"]))) if text != "cat" else "–"]
        for text, own in bits.items()
    ]
    headings = ["Text", "The first 32 bits of its hash", "Count"]
    return Task("Ring each bit that differs from cat's, and count them.", headings, rows)


def _stages() -> Task:
    block, words = f"a block of {BLOCK_BYTES} bytes", f"{ROUNDS} words"
    stages = {"Mix": (words, "8 mixed words"), "Pad": ("a few bytes", block), "Stretch": (block, words)}
    rows: list[list[Cell]] = [[name, *stage] for name, stage in stages.items()]
    return Task("Each of these steps takes what another one makes.", ["Step", "Takes", "Makes"], rows)


def _boxes() -> Task:
    words = ("bee", "cow", "dog", "eel", "fox", "gnu", "hen", "owl", "ant")
    boxes = [sha256(word.encode()).hex()[0] for word in words]
    seen = (Blank("yes" if box in boxes[:place] else "no") for place, box in enumerate(boxes))
    return Task(
        "A word's box is the first character of its hash. When is a box first used again?",
        ["Word", *words],
        [["Box", *map(code, boxes)], ["Used before?", *seen]],
    )


def _writing_blocks() -> Task:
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


def _finding_the_break() -> Task:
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


def _stake_odds() -> Task:
    groups = {"nobody": (), "Ada": (0,), "Ada and Ben": (0, 1), "all three": SEATS}
    rows: list[list[Cell]] = [
        [
            name,
            *(NAMES[creator(face, frozenset(seats))] for face in FACES),
            *(Blank(str(chance)) for chance in odds(frozenset(seats))),
        ]
        for name, seats in groups.items()
    ]
    return Task(
        "The die picks a player. Write each one's chance as a fraction.", ["Stake", *FACES, *NAMES], rows
    )


def _stake_rolls() -> Task:
    chances = odds(frozenset({0}))
    rows: list[list[Cell]] = [
        [name, *(Blank(f"about {rolls * chance}") for chance in chances)]
        for name, rolls in {"Your 12 rolls": 12, "Ten pupils together": 120}.items()
    ]
    return Task("Only Ada holds stake. Roll a die 12 times, and tally who is picked.", ["", *NAMES], rows)


def _halves() -> Task:
    rewards = exact_halves(FIRST_REWARD, 5)

    def row(name: str, values: list[Fraction]) -> list[Cell]:
        return [name, *(str(value) if n < 2 else Blank(str(value)) for n, value in enumerate(values))]

    return Task(
        "Halve the reward each time, and add it to the total.",
        ["Halvings", *range(len(rewards))],
        [row("Reward", rewards), row("Total so far", list(accumulate(rewards)))],
    )


def _eras() -> Task:
    rows: list[list[Cell]] = []
    for era in [*BITCOIN.eras[:5], BITCOIN.eras[-1]]:
        reward, last = in_coins(era.subsidy), f"{era.heights[-1]:,}"
        rows.append(
            [
                era.number,
                start_year(era),
                f"{era.heights[0]:,}",
                last if era.number < 4 else Blank(last),
                Blank(reward) if 3 <= era.number <= 5 else reward,
            ]
        )
    return Task(
        f"Every era has {BITCOIN.interval:,} blocks. These are the first five and the last, "
        "whose year is an estimate. Fill the gaps.",
        ["Era", "Begins", "First block", "Last block", "New bitcoins in a block"],
        rows,
    )


def _shortfall() -> Task:
    first_odd = next(era for era in BITCOIN.eras if era.subsidy % 2)
    return Task(
        f"Halving an odd number of satoshis drops a half. That first happens after era {first_odd.number}. "
        "Take away all that is lost in this way.",
        ["Bitcoins with exact halves", "Lost by dropping halves", "Bitcoins there can be"],
        [[in_coins(BITCOIN.ceiling), in_coins(BITCOIN.shortfall), Blank(in_coins(BITCOIN.total))]],
    )


CORE_TASKS: dict[tuple[str, str], Callable[[], Task]] = {
    ("hashing", "fingerprint"): _fingerprints,
    ("hashing", "avalanche"): _flipped_bits,
    ("hashing", "hash-steps"): _stages,
    ("hashing", "short-hash"): _boxes,
    ("blocks", "block-builder"): _writing_blocks,
    ("blocks", "tampering"): _finding_the_break,
    ("stake", "stake-odds"): _stake_odds,
    ("stake", "stake-rolls"): _stake_rolls,
    ("halving", "halves"): _halves,
    ("halving", "eras"): _eras,
    ("halving", "shortfall"): _shortfall,
}
"""By lesson and part."""
