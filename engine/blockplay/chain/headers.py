"""A real block's header: the 80 bytes that miners hash."""

import struct
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from functools import cached_property

from blockplay.base.drawing import DrawsItself
from blockplay.chain.hexadecimal import read_hash, read_hex, write_hash
from blockplay.chain.sha256 import sha256
from blockplay.chain.targets import EASIEST_BITS, expected_tries, require_four_bytes, target_of

_LAYOUT = struct.Struct("<I32s32sIII")


@dataclass(frozen=True)
class Header(DrawsItself):
    """Hashes are text, as Bitcoin shows them. The time is in seconds since 1970."""

    version: int
    previous: str
    merkle_root: str
    time: int
    bits: int
    nonce: int

    def __post_init__(self) -> None:
        for name in ("version", "time", "bits", "nonce"):
            require_four_bytes(getattr(self, name), f"A header's {name}")
        # One spelling for each hash, so that equal headers compare equal.
        object.__setattr__(self, "previous", write_hash(read_hash(self.previous, "The previous hash")))
        object.__setattr__(self, "merkle_root", write_hash(read_hash(self.merkle_root, "The Merkle root")))

    @classmethod
    def from_hex(cls, text: str) -> "Header":
        """Read 160 hex digits, in any letter case and with any spaces or line breaks."""
        version, previous, root, time, bits, nonce = _LAYOUT.unpack(read_hex(text, _LAYOUT.size, "A header"))
        return cls(
            version=version,
            previous=write_hash(previous),
            merkle_root=write_hash(root),
            time=time,
            bits=bits,
            nonce=nonce,
        )

    def __bytes__(self) -> bytes:
        previous, root = bytes.fromhex(self.previous)[::-1], bytes.fromhex(self.merkle_root)[::-1]
        return _LAYOUT.pack(self.version, previous, root, self.time, self.bits, self.nonce)

    @cached_property
    def hash(self) -> str:
        return write_hash(sha256(sha256(bytes(self))))

    @property
    def target(self) -> int:
        return target_of(self.bits)

    @property
    def meets_target(self) -> bool:
        """Is the hash, read as a number, at or below the target in the header's own `bits`?"""
        return self.target > 0 and int(self.hash, 16) <= self.target

    @property
    def is_too_easy(self) -> bool:
        """Does it claim a target that is easier than Bitcoin ever allows?"""
        return self.target > target_of(EASIEST_BITS)

    @property
    def work(self) -> int:
        """The tries that such a block takes on average. A lucky hash earns no more."""
        return expected_tries(self.target) if self.meets_target else 0

    @property
    def date(self) -> datetime:
        return datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=self.time)


def nonce_tries(header: Header, start: int) -> Iterator[Header]:
    """The header with each nonce from `start` on, until one meets the target or the nonces run out."""
    require_four_bytes(start, "The first nonce")
    for nonce in range(start, 2**32):
        attempt = replace(header, nonce=nonce)
        yield attempt
        if attempt.meets_target:
            return
