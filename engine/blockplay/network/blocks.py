"""Blocks, and the work in them."""

import json
import struct
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from blockplay.chain.sha256 import sha256
from blockplay.network.payments import REMEMBERED, Payment
from blockplay.network.rules import Rules


class Block(NamedTuple):
    parent: str
    height: int
    miner: str
    pay: int
    """What the miner takes: the reward and the fees."""
    payments: tuple[Payment, ...]
    difficulty: int
    """The tries that it takes on average, which is also its work."""
    time: int = 0
    """In seconds since block 0."""
    nonce: int = 0

    @property
    def hash(self) -> str:
        return _remembered_hash(self)

    @property
    def target(self) -> int:
        return 2**256 // self.difficulty - 1

    @property
    def has_work(self) -> bool:
        return int(self.hash, 16) <= self.target

    @property
    def fees(self) -> int:
        return sum(payment.fee for payment in self.payments)


Item: TypeAlias = Block | Payment
"""What nodes send to each other."""


def hash_of(block: Block) -> str:
    """One try. All but the time and the nonce is hashed beforehand, so that a try is one round of SHA-256."""
    contents = _contents(block._replace(time=0, nonce=0))
    return sha256(contents + struct.pack(">IQ", block.time, block.nonce)).hex()


_remembered_hash = lru_cache(REMEMBERED)(hash_of)


@lru_cache(maxsize=64)
def _contents(block: Block) -> bytes:
    fields = block._asdict() | {"payments": [payment.hash for payment in block.payments]}
    return sha256(json.dumps(list(fields.values())).encode())


@lru_cache(maxsize=8)
def first_block(rules: Rules) -> Block:
    """Block 0 is agreed on, and not mined."""
    beginning = sha256(json.dumps([rules.name, rules.founders]).encode()).hex()
    return Block(beginning, height=0, miner="", pay=0, payments=(), difficulty=rules.first_difficulty)


def work_in(blocks: Iterable[Block]) -> int:
    return sum(block.difficulty for block in blocks)


def chain_to(tip: str, blocks: Mapping[str, Block]) -> list[Block]:
    """From the earliest of its ancestors that is among the blocks."""
    chain = []
    while block := blocks.get(tip):
        chain.append(block)
        tip = block.parent
    return chain[::-1]


def longest_length(blocks: Mapping[str, Block]) -> int:
    """Of any chain among them. It is counted, since a block may lie about its height."""
    ends = blocks.keys() - {block.parent for block in blocks.values()}
    return max((len(chain_to(end, blocks)) for end in ends), default=0)
