"""Makes the project's payments and blocks, true or spoilt. It checks nothing: that is the student's work.

Not translated: notes, which are hashed.
"""

import struct
from dataclasses import dataclass, field
from itertools import count
from random import Random
from typing import Any, NamedTuple

from blockplay.chain.keys import KeyPair
from blockplay.chain.sha256 import sha256

NO_BLOCK = "0" * 64
LEAST_DIFFICULTY = 4
SUBSIDIES = [each for each in (1000, 500, 250, 125, 62, 31, 15, 7, 3, 1, 0) for _ in range(5)]
"""By height."""

Record = dict[str, Any]
"""A transaction or a block."""
Place = tuple[str, int]
Output = tuple[str, int]


class Coin(NamedTuple):
    place: Place
    keys: KeyPair
    amount: int


def number_bytes(number: int) -> bytes:
    return struct.pack(">cq", b"i", number)


def text_bytes(text: str) -> bytes:
    return struct.pack(">cI", b"s", len(text.encode())) + text.encode()


def list_bytes(*items: bytes) -> bytes:
    return struct.pack(">cI", b"l", len(items)) + b"".join(items)


def id_of(payment: Record) -> str:
    inputs, outputs = (
        list_bytes(*(list_bytes(text_bytes(text), number_bytes(number)) for text, number in payment[side]))
        for side in ("inputs", "outputs")
    )
    return _hash_of(inputs, outputs, text_bytes(payment["note"]))


def hash_of(block: Record) -> str:
    return _header_hash(block, _contents(block), block["nonce"])


def mined(previous: str, transactions: list[Record], difficulty: int, *, meets_target: bool = True) -> Record:
    """With the first nonce that meets the target, or else the first that misses it."""
    block = {"previous": previous, "transactions": transactions, "difficulty": difficulty}
    contents, first_miss = _contents(block), 2**256 // difficulty
    meets = (int(_header_hash(block, contents, nonce), 16) < first_miss for nonce in count())
    return block | {"nonce": next(nonce for nonce, does in enumerate(meets) if does == meets_target)}


def unsigned(inputs: list[Place], outputs: list[Output], note: str) -> Record:
    return {"inputs": inputs, "outputs": outputs, "note": note, "signatures": []}


def signed(payment: Record, *signers: KeyPair) -> Record:
    message = bytes.fromhex(id_of(payment))
    return payment | {"signatures": [keys.sign(message, bytes(32)).hex() for keys in signers]}


def unspent(*coins: Coin) -> dict[Place, Output]:
    return {coin.place: (coin.keys.public.hex(), coin.amount) for coin in coins}


@dataclass
class Town:
    """Three people with keys, and all that they make by chance."""

    chance: Random
    people: list[KeyPair] = field(init=False)

    def __post_init__(self) -> None:
        self.people = [KeyPair(self.chance.getrandbits(64) + 1) for _ in range(3)]

    def any_hash(self) -> str:
        return self.chance.randbytes(32).hex()

    def coin(self, keys: KeyPair) -> Coin:
        return Coin((self.any_hash(), self.chance.randrange(3)), keys, self.chance.randint(100, 400))

    def pay(self, coins: list[Coin], *shares: tuple[KeyPair, int], note: str = "") -> Record:
        """Signed by the coins' owners. Its note makes it unlike any other."""
        outputs = [(keys.public.hex(), amount) for keys, amount in shares]
        note = note or f"order {self.chance.randrange(10**9)}"
        return signed(unsigned([coin.place for coin in coins], outputs, note), *(coin.keys for coin in coins))

    def coinbase(self, height: int, more: int = 0, miner: KeyPair | None = None) -> Record:
        """It takes the subsidy and `more`. Unless a miner is named, it pays a stranger."""
        owner = miner.public.hex() if miner else self.any_hash()
        return unsigned([], [(owner, SUBSIDIES[height] + more)], f"block {height}")

    def coin_from(self, payment: Record, index: int = 0) -> Coin:
        owner, amount = payment["outputs"][index]
        [keys] = [each for each in self.people if each.public.hex() == owner]
        return Coin((id_of(payment), index), keys, amount)

    def grown(
        self,
        chain: list[Record],
        *payments: Record,
        difficulty: int = LEAST_DIFFICULTY,
        more: int = 0,
        miner: KeyPair | None = None,
    ) -> list[Record]:
        """A chain with one more block."""
        transactions = [self.coinbase(len(chain), more, miner), *payments]
        return [*chain, mined(hash_of(chain[-1]) if chain else NO_BLOCK, transactions, difficulty)]

    def reward_in(self, block: Record) -> Coin:
        return self.coin_from(block["transactions"][0])


def _hash_of(*items: bytes) -> str:
    return sha256(list_bytes(*items)).hex()


def _contents(block: Record) -> str:
    return _hash_of(
        *(
            list_bytes(text_bytes(id_of(each)), list_bytes(*map(text_bytes, each["signatures"])))
            for each in block["transactions"]
        )
    )


def _header_hash(block: Record, contents: str, nonce: int) -> str:
    numbers = number_bytes(block["difficulty"]), number_bytes(nonce)
    return _hash_of(text_bytes(block["previous"]), text_bytes(contents), *numbers)
