"""Checking ECDSA, Bitcoin's first kind of signature. chain/keys.py has the newer kind, on the same curve.

A secret number d has the public point P = d·G. To sign a hash z, pick a nonce k. The signature is r, the x of
k·G, and s = (z + r·d) / k. Anyone can check that (z·G + r·P) / s leads back to r, but it takes d to find s.
"""

from typing import NamedTuple

from blockplay.base.errors import BadInput
from blockplay.base.language import _
from blockplay.chain.curve import ORDER, PRIME, G, Point
from blockplay.chain.keys import KEY_BYTES

_SEQUENCE, _INTEGER = 0x30, 0x02
_BOTH_COORDINATES = b"\x04"


class Signature(NamedTuple):
    r: int
    s: int

    def leads_to(self, P: Point, signed_hash: bytes) -> int:
        z, over_s = int.from_bytes(signed_hash), pow(self.s, -1, ORDER)
        R = (z * over_s) * G + (self.r * over_s) * P
        return R.x % ORDER

    def fits(self, P: Point, signed_hash: bytes) -> bool:
        return 0 < self.r < ORDER and 0 < self.s < ORDER and self.leads_to(P, signed_hash) == self.r


def read_signature(der: bytes) -> Signature:
    """In the DER format, which writes a sequence of two integers."""
    pair, after_pair = _take(_SEQUENCE, der)
    r, after_r = _take(_INTEGER, pair)
    s, after_s = _take(_INTEGER, after_r)
    if after_pair or after_s:
        raise BadInput(_("This signature holds more than its two numbers."))
    return Signature(int.from_bytes(r, signed=True), int.from_bytes(s, signed=True))


def _take(kind: int, der: bytes) -> tuple[bytes, bytes]:
    """An item is its kind, its size and its contents. Gives the contents, and all that follows."""
    if len(der) < 2 or der[0] != kind or len(der) < 2 + der[1]:
        raise BadInput(_("This signature is not in the DER format."))
    end = 2 + der[1]
    return der[2:end], der[end:]


def read_key(data: bytes) -> Point:
    x, y = int.from_bytes(data[1:-KEY_BYTES]), int.from_bytes(data[-KEY_BYTES:])
    if data != write_key(Point(x % PRIME, y % PRIME)) or (y**2 - x**3 - 7) % PRIME:
        raise BadInput(_("This public key is not a point on Bitcoin's curve, written out in full."))
    return Point(x, y)


def write_key(point: Point) -> bytes:
    return _BOTH_COORDINATES + point.x.to_bytes(KEY_BYTES) + point.y.to_bytes(KEY_BYTES)
