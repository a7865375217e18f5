"""Knowing a real header whose parts were put together with their bytes the wrong way round."""

from dataclasses import replace
from itertools import combinations
from typing import Any

from blockplay.base.errors import BadInput
from blockplay.base.language import _
from blockplay.chain.headers import Header
from blockplay.chain.hexadecimal import looks_mined

_HASHES = {"previous", "merkle_root"}
_PARTS = _HASHES | {"version", "time", "bits", "nonce"}


def check_byte_order(header: Header) -> None:
    """Refuse a header that shows real work once some bytes are turned round. That is never an accident."""
    if header.meets_target:
        return
    if _is_real(Header.from_hex(bytes(header)[::-1].hex())):
        raise BadInput(_("This is a real header, written backwards: its last byte comes first."))
    turned = _parts_to_turn(header)
    if turned == _HASHES:
        raise BadInput(
            _(
                "This is a real header, but its two hashes are written as websites show them. "
                "In a header, the link and the Merkle root have their bytes reversed, from last to first."
            )
        )
    if turned == _PARTS:
        raise BadInput(
            _(
                "These are the six parts of a real header, each in the order in which websites display it. "
                "In a header, every part has its bytes reversed, from last to first."
            )
        )
    if turned:
        raise BadInput(
            _(
                "This is a real header, but some of its parts are the wrong way round. "
                "In a header, every part has its bytes reversed, from last to first."
            )
        )


def _parts_to_turn(header: Header) -> set[str]:
    # The most first, since a part such as a nonce of 0 is the same either way.
    for count in range(len(_PARTS), 0, -1):
        for parts in combinations(_PARTS, count):
            if _is_real(replace(header, **{part: _turned(getattr(header, part)) for part in parts})):
                return set(parts)
    return set()


def _turned(value: int | str) -> Any:
    if isinstance(value, str):
        return bytes.fromhex(value)[::-1].hex()
    return int.from_bytes(value.to_bytes(4), "little")


def _is_real(header: Header) -> bool:
    return looks_mined(header.previous) and not header.is_too_easy and header.meets_target
