"""Hashes and headers as people copy them, and as Bitcoin shows them."""

import re

from blockplay.base.errors import BadInput
from blockplay.base.text import counted, quoted

HASH_BYTES = 32
# Web pages and editors leave zero-width spaces, soft hyphens and byte-order marks in copied text.
_GAPS = re.compile(r"[\s\u00ad\u200b\u2060\ufeff]+")


def read_hex(text: str, size: int, what: str) -> bytes:
    """Exactly `size` bytes, written in any letter case, with any spaces and line breaks."""
    if not isinstance(text, str):
        raise BadInput(f"{what} must be text, and {quoted(text)} is not.")
    digits = _GAPS.sub("", text).removeprefix("0x").removeprefix("0X")
    if stray := re.search("[^0-9a-fA-F]", digits):
        raise BadInput(
            f"{what} is written with 0 to 9 and a to f only, "
            f"but character {stray.start() + 1:,} is {quoted(stray[0])}."
        )
    if len(digits) != 2 * size:
        raise BadInput(f"{what} has {2 * size} characters, but this has {counted(len(digits), 'character')}.")
    return bytes.fromhex(digits)


def write_hash(digest: bytes) -> str:
    """Bitcoin shows a hash with its bytes reversed."""
    return digest[::-1].hex()


def read_hash(text: str, what: str) -> bytes:
    """The bytes behind a hash that is written as Bitcoin shows it."""
    return read_hex(text, HASH_BYTES, what)[::-1]


def leading_zeros(digits: str) -> int:
    return len(digits) - len(digits.lstrip("0"))
