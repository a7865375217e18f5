"""A block's text, part by part, and the links between blocks."""

import re
from collections.abc import Sequence
from enum import Enum
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from blockplay.chain.sha256 import sha256
from blockplay.play.game import Seat
from blockplay.survival.board import SEATS, Board
from blockplay.survival.tokens import tidy_decimal

LINK_LENGTH = 5
FIRST_LINK = "0" * LINK_LENGTH
OFF_BOARD = "0"
POSITION_MARK, TOKENS_MARK = "P_", "T_"


class Part(NamedTuple):
    kind: Literal["link", "position", "tokens"]
    seat: Seat | None = None

    @property
    def mark(self) -> str:
        """What stands before this part in a block's text. Marks keep the parts from running together."""
        return {"link": "", "position": POSITION_MARK, "tokens": TOKENS_MARK}[self.kind]

    def tidy(self, typed: str) -> str:
        """A typed value, without the differences that carry no meaning."""
        value = "".join(typed.split())
        if self.kind == "tokens":
            return tidy_decimal(value)
        return value.lower() if self.kind == "link" else value.upper()


PARTS = (Part("link"), *(part for seat in SEATS for part in (Part("position", seat), Part("tokens", seat))))

Values: TypeAlias = tuple[str, ...]
"""What a block says in each of PARTS."""

FIRST_VALUES: Values = (FIRST_LINK, *[OFF_BOARD, "0"] * len(SEATS))


def block_text(values: Sequence[str]) -> str:
    return "".join(part.mark + value for part, value in zip(PARTS, values, strict=True))


def read_block(text: str) -> Values | None:
    """What a typed text means, or None if it does not have the shape of a block."""
    link, *seats = "".join(text.split()).upper().split(POSITION_MARK)
    pairs = [seat.split(TOKENS_MARK) for seat in seats]
    if len(pairs) != len(SEATS) or any(len(pair) != 2 for pair in pairs):
        return None
    typed = [link, *(value for pair in pairs for value in pair)]
    return tuple(part.tidy(value) for part, value in zip(PARTS, typed, strict=True))


def has_only_figures(text: str, board: Board) -> bool:
    """Whether each part is of its proper kind, be it right or wrong."""
    squares = {OFF_BOARD, *(each.name for each in (*board.track, *(lane.square for lane in board.lanes)))}
    shapes = {
        "link": f"[0-9a-f]{{0,{LINK_LENGTH + 1}}}",
        "position": "|".join(map(re.escape, squares)),
        "tokens": r"[0-9]{1,9}(\.[0-9]+)?",
    }
    values = read_block(text)
    return values is not None and all(
        re.fullmatch(shapes[part.kind], value) for part, value in zip(PARTS, values, strict=True)
    )


class Mistake(NamedTuple):
    part: Part | None
    """None if the text cannot be split into parts at all."""
    written: str
    right: str


def mistakes(text: str, right: Values) -> tuple[Mistake, ...]:
    """Where a typed text differs in meaning from the right block."""
    if text == block_text(right):
        return ()
    values = read_block(text)
    if values is None:
        return (Mistake(part=None, written=text, right=block_text(right)),)
    return tuple(
        Mistake(part=part, written=written, right=wanted)
        for part, written, wanted in zip(PARTS, values, right, strict=True)
        if written != wanted
    )


class Block(NamedTuple):
    values: Values
    text: str
    hash: str
    """SHA-256 of the text, in hex."""

    @property
    def link(self) -> str:
        """What this block says of the one before it."""
        return self.values[0]

    @property
    def next_link(self) -> str:
        """What the block after this one must start with."""
        return self.hash[:LINK_LENGTH]


# Undo, replay and a lab's every redraw come back to the same few blocks.
@lru_cache(maxsize=1024)
def seal(values: Values) -> Block:
    text = block_text(values)
    return Block(values=values, text=text, hash=sha256(text.encode()).hex())


def with_last_tokens(block: Block, tokens: str) -> Block:
    return seal((*block.values[:-1], tokens))


class Validity(Enum):
    VALID = "valid"
    BROKEN_LINK = "broken link"  # Not translated: pictures have their own words.
    AFTER_BREAK = "after a break"  # Not translated.


def validities(chain: Sequence[Block]) -> list[Validity]:
    """A block is valid only if its own link fits, and so does every link back to block 0."""
    found: list[Validity] = []
    wanted, unbroken = FIRST_LINK, True
    for block in chain:
        if block.link != wanted:
            found.append(Validity.BROKEN_LINK)
            unbroken = False
        else:
            found.append(Validity.VALID if unbroken else Validity.AFTER_BREAK)
        wanted = block.next_link
    return found
