"""Practice payments with real signatures. Anyone can work these keys out, so they guard nothing."""

from functools import cache
from typing import NamedTuple

from blockplay.base.language import (
    _,
)
from blockplay.chain.keys import KEY_BYTES, KeyPair, verify
from blockplay.chain.sha256 import sha256

_NO_NOISE = bytes(KEY_BYTES)
"""So that every pupil mines the same chain."""


class Payment(NamedTuple):
    payer: str
    payee: str
    amount: int
    signature: bytes = b""

    @property
    def words(self) -> str:
        return f"{self.payer} pays {self.payee} {self.amount}"  # Not translated: it is signed.

    @property
    def said(self) -> str:
        return _("{payer} pays {payee} {amount:,}", payer=self.payer, payee=self.payee, amount=self.amount)

    def signed_by(self, name: str) -> "Payment":
        return self._replace(signature=_keys_of(name).sign(self.words.encode(), _NO_NOISE))


@cache
def is_signed_by_payer(payment: Payment) -> bool:
    return verify(_keys_of(payment.payer).public, payment.words.encode(), payment.signature)


@cache
def _keys_of(name: str) -> KeyPair:
    return KeyPair(int.from_bytes(sha256(name.encode())))
