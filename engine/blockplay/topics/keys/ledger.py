"""A small ledger of coins that are locked to keys. As in Bitcoin, a coin is spent whole and gives change."""

from enum import Enum
from typing import NamedTuple

from blockplay.base.errors import BadInput
from blockplay.base.language import N_, _
from blockplay.chain.keys import KeyPair, verify

REWARD = 50


class Coin(NamedTuple):
    number: int
    value: int
    owner: bytes
    """The public key that it is locked to."""


class Payment(NamedTuple):
    """Pay `amount` out of a coin. Like a Bitcoin payment, it shows the public key that is said to sign it."""

    coin: int
    amount: int
    receiver: bytes
    signer: bytes
    signature: bytes = b""

    @property
    def message(self) -> bytes:
        """What is signed: every other field, with words between so that no two payments read alike."""
        # Not translated: a signature must fit in every language.
        return f"{self.signer.hex()} pays {self.amount} of coin {self.coin} to {self.receiver.hex()}".encode()

    @property
    def signature_fits(self) -> bool:
        return verify(self.signer, self.message, self.signature)


def signed_payment(keys: KeyPair, coin: int, amount: int, receiver: bytes) -> Payment:
    unsigned = Payment(coin=coin, amount=amount, receiver=receiver, signer=keys.public)
    return unsigned._replace(signature=keys.sign(unsigned.message))


class Fault(Enum):
    """Why a payment is refused, in the order in which the ledger looks."""

    NO_COIN = N_("There is no such coin in the ledger.")
    FORGED = N_("Forged: this coin is locked to another key than the one that signed.")
    ALTERED = N_("Altered: the signature does not fit. This key never signed these exact words.")
    REPLAYED = N_("Replayed: this very payment is in the ledger already.")
    DOUBLE_SPEND = N_("Double spend: another payment has already spent this coin.")
    NO_AMOUNT = N_("A payment must be for a whole amount of 1 or more.")
    OVERSPENT = N_("Overspent: the payment is for more than the coin holds.")

    @property
    def reason(self) -> str:
        return _(self.value)


class Refused(BadInput):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.reason)
        self.fault = fault


class Entry(NamedTuple):
    """One line of the ledger, with the coins that it made. A mining reward has no payment."""

    payment: Payment | None
    made: tuple[Coin, ...]


class Ledger(NamedTuple):
    entries: tuple[Entry, ...] = ()

    @property
    def coins(self) -> dict[int, Coin]:
        """Every coin that was ever made, by its number."""
        return {coin.number: coin for entry in self.entries for coin in entry.made}

    @property
    def spends(self) -> dict[int, Payment]:
        """The payment that spent each spent coin."""
        return {entry.payment.coin: entry.payment for entry in self.entries if entry.payment}

    def unspent(self, owner: bytes) -> list[Coin]:
        spends = self.spends
        return [coin for coin in self.coins.values() if coin.owner == owner and coin.number not in spends]

    def balance(self, owner: bytes) -> int:
        return sum(coin.value for coin in self.unspent(owner))

    def with_reward(self, miner: bytes) -> "Ledger":
        """Mining a block is the only way to make new value."""
        return self._with_entry([(REWARD, miner)])

    def with_payment(self, payment: Payment) -> "Ledger":
        if fault := self._fault(payment):
            raise Refused(fault)
        change = self.coins[payment.coin].value - payment.amount
        return self._with_entry([(payment.amount, payment.receiver), (change, payment.signer)], payment)

    def _fault(self, payment: Payment) -> Fault | None:
        coin = self.coins.get(payment.coin)
        if coin is None:
            return Fault.NO_COIN
        if payment.signer != coin.owner:
            return Fault.FORGED
        if not payment.signature_fits:
            return Fault.ALTERED
        if earlier := self.spends.get(coin.number):
            return Fault.REPLAYED if earlier.message == payment.message else Fault.DOUBLE_SPEND
        if not isinstance(payment.amount, int) or payment.amount < 1:
            return Fault.NO_AMOUNT
        return Fault.OVERSPENT if payment.amount > coin.value else None

    def _with_entry(self, shares: list[tuple[int, bytes]], payment: Payment | None = None) -> "Ledger":
        """Each share, a value and its owner, becomes a new coin."""
        numbered = enumerate(shares, len(self.coins) + 1)
        made = tuple(
            Coin(number=number, value=value, owner=owner) for number, (value, owner) in numbered if value
        )
        return Ledger((*self.entries, Entry(payment, made)))
