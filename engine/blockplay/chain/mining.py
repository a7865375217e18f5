"""Proof of work: trying one number after another, until a text's hash starts the way we want."""

import struct
from collections.abc import Iterator
from functools import cache

from blockplay.base.arguments import plain_int
from blockplay.base.errors import BadInput
from blockplay.base.language import _
from blockplay.chain.bitsliced import Lanes, Word
from blockplay.chain.sha256 import (
    BLOCK_BYTES,
    HASH_BITS,
    INITIAL_STATE,
    WORD_BITS,
    compress,
    digest,
    pad,
    sha256,
    split_blocks,
)

NONCE_DIGITS = 10
MAX_START = 10**30
FULL_BATCH = 100_000
"""A smaller batch spends its time starting operations, and a larger one runs far past the answer."""
SHORT_BATCH = 10_000
"""Half as fast, but over in a hundredth of a second or two, so that a page stays alive."""

# The nonces of one batch differ only in their last five digits.
_VARYING_DIGITS = 5
_RUN = 10**_VARYING_DIGITS
_WORKING_BYTES = 12_000_000


def find_nonce(text: str, zero_bits: int, start: int = 0) -> int:
    """The least n from `start` on for which the hash of f"{text}{n:010d}" starts with so many zero bits."""
    search = Search(text, "0" * _checked("zero_bits", zero_bits, HASH_BITS), start)
    # Once a large block has been freed, Linux's allocator keeps our memory between batches: a tenth faster.
    bytes(_WORKING_BYTES)
    while search.found is None:
        search.step(FULL_BATCH)
    return search.found


def with_nonce(text: str, nonce: int) -> str:
    """What is hashed: the text, and then the nonce in ten digits."""
    return f"{text}{nonce:0{NONCE_DIGITS}d}"


def hash_with_nonce(text: str, nonce: int) -> str:
    """One try, in hex."""
    return sha256(_encoded(with_nonce(text, nonce))).hex()


def as_bits(data: bytes) -> str:
    return "".join(f"{byte:08b}" for byte in data)


class Search:
    """A hunt for the least nonce whose hash starts with the bits in `wanted`, such as "0110".

    Each `step` tries one batch. Between steps it can wait for as long as it likes.
    """

    def __init__(self, text: str, wanted: str, start: int = 0) -> None:
        start = _checked("start", start, MAX_START)
        self.text, self.wanted, self.start = text, wanted, start
        self.next_nonce = start
        self.found: int | None = None
        # Whole blocks in front of the nonce never change, so they are hashed just once.
        self._message = _encoded(text)
        self._settled = len(self._message) // BLOCK_BYTES * BLOCK_BYTES
        self._midstate = INITIAL_STATE
        for block in split_blocks(self._message[: self._settled]):
            self._midstate = compress(self._midstate, block)

    @property
    def tries(self) -> int:
        return self.next_nonce - self.start

    @property
    def expected_tries(self) -> int:
        """The average: each wanted bit halves the chance of a try."""
        return 1 << len(self.wanted)

    def step(self, batch: int = SHORT_BATCH) -> None:
        """Try up to `batch` more nonces, unless one has been found already."""
        if self.found is not None:
            return
        first = self.next_nonce
        count = min(batch, 4 * self.expected_tries, _RUN - first % _RUN)
        hopeful = self._hopeful_lanes(first, count)
        while hopeful:
            nonce = first + (hopeful & -hopeful).bit_length() - 1
            if self.accepts(nonce):
                self.found, self.next_nonce = nonce, nonce + 1
                return
            hopeful &= hopeful - 1
        self.next_nonce += count

    def accepts(self, nonce: int) -> bool:
        """Is this nonce an answer? The readable SHA-256 has the last word."""
        state = self._midstate
        for block in split_blocks(self._ending(nonce)):
            state = compress(state, block)
        return as_bits(digest(state)).startswith(self.wanted)

    def _hopeful_lanes(self, first: int, count: int) -> int:
        """A 1 in each lane where the first word of the hash is as wanted."""
        lanes = Lanes(count)
        words = self._words(lanes, first)
        state: Iterator[Word] = iter(self._midstate)
        for start in range(0, len(words), 16):
            state = lanes.compress(list(state), words[start : start + 16])
        hopeful = lanes.ones
        for bit, plane in zip(self.wanted, reversed(lanes.planes(next(state))), strict=False):
            hopeful &= plane if bit == "1" else plane ^ lanes.ones
        return hopeful

    def _ending(self, nonce: int) -> bytes:
        """The one or two padded blocks that hold the nonce."""
        return pad(self._message + with_nonce("", nonce).encode())[self._settled :]

    def _words(self, lanes: Lanes, first: int) -> list[Word]:
        """Those blocks as words, with the nonce `first` in lane 0, the next in lane 1, and so on."""
        words: list[Word] = [word for (word,) in struct.iter_unpack(">I", self._ending(first))]
        last_byte = len(self._message) - self._settled + len(with_nonce("", first)) - 1
        for place in range(_VARYING_DIGITS):
            word, byte = divmod(last_byte - place, 4)
            planes = words[word] = lanes.planes(words[word])
            lowest = WORD_BITS - 8 * (byte + 1)
            # The characters "0" to "9" differ only in their low four bits, which hold the digit.
            for bit in range(4):
                planes[lowest + bit] = _digit_plane(place, bit) >> first % _RUN & lanes.ones
        return words


@cache
def _digit_plane(place: int, bit: int) -> int:
    """One bit of one decimal digit, for each number from 0 to 99,999. Place 0 is the units."""
    cycle = "".join(str(digit >> bit & 1) * 10**place for digit in reversed(range(10)))
    return int(cycle * (_RUN // len(cycle)), 2)


def _encoded(text: object) -> bytes:
    if not isinstance(text, str):
        raise BadInput(_("The text to mine should be a str, not {kind}.", kind=type(text).__name__))
    try:
        return text.encode()
    except UnicodeEncodeError:
        raise BadInput(_("The text holds half of a character, which has no bytes. Type it again.")) from None


def _checked(name: str, value: int, most: int) -> int:
    value = plain_int(value)
    if type(value) is not int:
        raise BadInput(
            _("{argument} should be a whole number, not {kind}.", argument=name, kind=type(value).__name__)
        )
    if not 0 <= value <= most:
        raise BadInput(_("{argument} should be from 0 to {most:,}.", argument=name, most=most))
    return value
