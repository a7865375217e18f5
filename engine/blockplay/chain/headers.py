"""A real block's header: the 80 bytes that miners hash."""

import re
import struct
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from functools import cached_property

from blockplay.base.drawing import DrawsItself
from blockplay.base.errors import BadInput
from blockplay.base.language import _
from blockplay.chain.header_json import header_fields, tables_in
from blockplay.chain.hexadecimal import (
    HASH_BYTES,
    hex_digits,
    looks_mined,
    read_hash,
    write_hash,
    wrong_length,
)
from blockplay.chain.sha256 import sha256
from blockplay.chain.targets import EASIEST_BITS, expected_tries, four_bytes, target_of

_LAYOUT = struct.Struct("<I32s32sIII")
_DIGITS = 2 * _LAYOUT.size
# In a block, the header is followed by a count of transactions, and then by one that spends nothing.
_START_OF_BODY = re.compile("(fd....|..)........(0001)?010{8}")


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
            object.__setattr__(
                self, name, four_bytes(getattr(self, name), _("A header's {field}", field=name))
            )
        # One spelling for each hash, so that equal headers compare equal.
        object.__setattr__(self, "previous", write_hash(read_hash(self.previous, _("The previous hash"))))
        object.__setattr__(self, "merkle_root", write_hash(read_hash(self.merkle_root, _("The Merkle root"))))

    @classmethod
    def from_hex(cls, text: str) -> "Header":
        """Read 160 hex digits as people paste them, or the start of a block, or a block's JSON."""
        if isinstance(text, str) and (tables := tables_in(text)):
            # Asked over the network, Bitcoin Core wraps even plain hex in JSON.
            if "result" not in tables[0]:
                return cls(**header_fields(tables))
            text = tables[0]["result"]
        digits = hex_digits(text, _("A header"))
        if len(digits) == 2 * HASH_BYTES and looks_mined(digits):
            raise BadInput(
                _(
                    "This is a block's hash, and not its header. The header has {digits} characters, "
                    "and hashing it gives this. Look for the block's header, or its raw hex.",
                    digits=_DIGITS,
                )
            )
        if len(digits) >= _DIGITS:
            header, rest = cls._unpacked(digits), digits[_DIGITS:]
            if len(rest) >= _DIGITS and cls._unpacked(rest).meets_target:
                raise BadInput(_("This holds more than one header. Give one at a time."))
            if not rest or _START_OF_BODY.match(rest) or (len(rest) > 1 and header.meets_target):
                return header
        raise BadInput(wrong_length(_("A header"), _DIGITS, len(digits)))

    @classmethod
    def _unpacked(cls, digits: str) -> "Header":
        version, previous, root, time, bits, nonce = _LAYOUT.unpack(bytes.fromhex(digits[:_DIGITS]))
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
    for nonce in range(four_bytes(start, _("The first nonce")), 2**32):
        attempt = replace(header, nonce=nonce)
        yield attempt
        if attempt.meets_target:
            return
