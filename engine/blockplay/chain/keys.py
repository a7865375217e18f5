"""Key pairs and Schnorr signatures as in BIP 340. For learning only: never guard real coins with them.

The letters are the standard's. A secret number d has the public point P = d·G. To sign, pick a nonce k, and
hash R = k·G with P and the message into a challenge e. The signature is R and s = k + e·d. Anyone can check
that s·G − e·P = R, but it takes d to find such an s.
"""

import os
from functools import cache

from blockplay.base.arguments import whole
from blockplay.base.errors import BadInput
from blockplay.base.language import _
from blockplay.chain.curve import INFINITY, ORDER, G, Point, even_point
from blockplay.chain.messages import as_bytes
from blockplay.chain.sha256 import sha256

KEY_BYTES = 32


class KeyPair:
    """A secret number that signs, and the public key that lets anyone check."""

    def __init__(self, secret: int) -> None:
        refusal = _("A secret key is a whole number of at least 1, and below the order of the curve.")
        self.secret = whole(secret, refusal, least=1, most=ORDER - 1)
        self._signing_number, self.public = _with_even_point(self.secret)

    @classmethod
    def new(cls) -> "KeyPair":
        # Twice the bytes that a key needs, so that taking a remainder favours no key measurably.
        return cls(int.from_bytes(os.urandom(2 * KEY_BYTES)) % (ORDER - 1) + 1)

    def __repr__(self) -> str:
        return _("<KeyPair {key}…, for learning only>", key=self.public.hex()[:8])

    def sign(self, message: bytes, noise: bytes | None = None) -> bytes:
        """64 bytes that fit this message and this key alone. Fresh noise makes each signature differ."""
        message = as_bytes(message, "sign")
        noise = os.urandom(KEY_BYTES) if noise is None else as_bytes(noise, "sign", from_hex=True)
        if len(noise) != KEY_BYTES:
            raise BadInput(
                _(
                    "The noise must be exactly {wanted} bytes long, not {found:,}.",
                    wanted=KEY_BYTES,
                    found=len(noise),
                )
            )
        mask = _tagged_hash("aux", noise)
        d = self._signing_number
        masked = (d ^ mask).to_bytes(KEY_BYTES)
        k, r = _with_even_point(_tagged_hash("nonce", masked + self.public + message) % ORDER)
        e = _tagged_hash("challenge", r + self.public + message)
        s = (k + e * d) % ORDER
        return r + s.to_bytes(KEY_BYTES)


def verify(public: bytes, message: bytes, signature: bytes) -> bool:
    """Was exactly this message signed with the secret of this public key? Checking needs no secret."""
    public, signature = (as_bytes(each, "verify", from_hex=True) for each in (public, signature))
    message = as_bytes(message, "verify")
    if len(public) != KEY_BYTES or len(signature) != 2 * KEY_BYTES:
        return False
    r, s = signature[:KEY_BYTES], int.from_bytes(signature[KEY_BYTES:])
    P = even_point(int.from_bytes(public))
    if P is None or s >= ORDER:
        return False
    e = _tagged_hash("challenge", r + public + message)
    R = s * G - e * P
    return R != INFINITY and R.has_even_y and _x_bytes(R) == r


def _with_even_point(k: int) -> tuple[int, bytes]:
    """k or its negative, whichever leads to a point with an even y, and that point's x."""
    point = k * G
    assert point != INFINITY, "only a multiple of the order leads to infinity"
    return k if point.has_even_y else ORDER - k, _x_bytes(point)


def _x_bytes(point: Point) -> bytes:
    return point.x.to_bytes(KEY_BYTES)


def _tagged_hash(purpose: str, data: bytes) -> int:
    """A hash that can never be taken for one made for another purpose."""
    return int.from_bytes(sha256(_tag(purpose) + data))


@cache
def _tag(purpose: str) -> bytes:
    return sha256(f"BIP0340/{purpose}".encode()) * 2
