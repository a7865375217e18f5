"""Key pairs and Schnorr signatures as in BIP 340. For learning only: never guard real coins with them."""

import os
from functools import cache

from blockplay.base.errors import BadInput
from blockplay.chain.curve import GENERATOR, ORDER, Point, combine, even_point
from blockplay.chain.messages import as_bytes
from blockplay.chain.sha256 import sha256

KEY_BYTES = 32


class KeyPair:
    """A secret number that signs, and the public key that lets anyone check."""

    def __init__(self, secret: int) -> None:
        if not isinstance(secret, int) or not 0 < secret < ORDER:
            raise BadInput("A secret key is a whole number of at least 1, and below the order of the curve.")
        self.secret = secret
        self._signing_number, self.public = _with_even_point(secret)

    @classmethod
    def new(cls) -> "KeyPair":
        # Twice the bytes that a key needs, so that taking a remainder favours no key measurably.
        return cls(int.from_bytes(os.urandom(2 * KEY_BYTES)) % (ORDER - 1) + 1)

    def __repr__(self) -> str:
        return f"<KeyPair {self.public.hex()[:8]}…, for learning only>"

    def sign(self, message: bytes, noise: bytes | None = None) -> bytes:
        """64 bytes that fit this message and this key alone. Fresh noise makes each signature differ."""
        message = as_bytes(message, "sign")
        mask = _tagged_hash("aux", os.urandom(KEY_BYTES) if noise is None else noise)
        masked = (self._signing_number ^ mask).to_bytes(KEY_BYTES)
        nonce, commitment = _with_even_point(_tagged_hash("nonce", masked + self.public + message) % ORDER)
        challenge = _tagged_hash("challenge", commitment + self.public + message)
        return commitment + ((nonce + challenge * self._signing_number) % ORDER).to_bytes(KEY_BYTES)


def verify(public: bytes, message: bytes, signature: bytes) -> bool:
    """Was exactly this message signed with the secret of this public key? Checking needs no secret."""
    public, message, signature = (as_bytes(each, "verify") for each in (public, message, signature))
    if len(public) != KEY_BYTES or len(signature) != 2 * KEY_BYTES:
        return False
    commitment, response = signature[:KEY_BYTES], int.from_bytes(signature[KEY_BYTES:])
    public_point = even_point(int.from_bytes(public))
    if public_point is None or response >= ORDER:
        return False
    challenge = _tagged_hash("challenge", commitment + public + message)
    point = combine((response, GENERATOR), (-challenge, public_point))
    return point is not None and point.y % 2 == 0 and _x_bytes(point) == commitment


def _with_even_point(number: int) -> tuple[int, bytes]:
    """The number or its negative, whichever leads to a point with an even y, and that point's x."""
    point = combine((number, GENERATOR))
    assert point is not None, "only a multiple of the order leads to infinity"
    return ORDER - number if point.y % 2 else number, _x_bytes(point)


def _x_bytes(point: Point) -> bytes:
    return point.x.to_bytes(KEY_BYTES)


def _tagged_hash(purpose: str, data: bytes) -> int:
    """A hash that can never be taken for one made for another purpose."""
    return int.from_bytes(sha256(_tag(purpose) + data))


@cache
def _tag(purpose: str) -> bytes:
    return sha256(f"BIP0340/{purpose}".encode()) * 2
