"""Coins, and the signed payments that spend them. Keys, hashes and signatures are text, in hex."""

import json
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from blockplay.chain.keys import KEY_BYTES, KeyPair, verify
from blockplay.chain.sha256 import sha256
from blockplay.network.rules import Fault

MOST_COINS = 10
"""In one payment."""
REMEMBERED = 2**14
"""Hashes and checks of signatures. Bots that share a process share these too."""
CHANGE = ":1"


class Coin(NamedTuple):
    owner: str
    value: int


Coins: TypeAlias = dict[str, Coin]
"""Those that are unspent, by name: the hash of what made each, and its number there."""


class Payment(NamedTuple):
    """It spends its coins whole. What is left after the amount and the fee goes back to the payer."""

    payer: str
    coins: tuple[str, ...]
    payee: str
    amount: int
    fee: int
    signature: str = ""

    @property
    def message(self) -> bytes:
        """What is signed: every other field."""
        return json.dumps(self._replace(signature="")).encode()

    @property
    def hash(self) -> str:
        return _hash(self)

    def signed(self, keys: KeyPair) -> "Payment":
        return self._replace(signature=keys.sign(self.message, noise=bytes(KEY_BYTES)).hex())

    @property
    def signature_fits(self) -> bool:
        return _signature_fits(self)


@lru_cache(REMEMBERED)
def _hash(payment: Payment) -> str:
    return sha256(json.dumps(payment).encode()).hex()


@lru_cache(REMEMBERED)
def _signature_fits(payment: Payment) -> bool:
    return verify(bytes.fromhex(payment.payer), payment.message, bytes.fromhex(payment.signature))


def spend(payment: Payment, coins: Coins) -> Fault | None:
    """Take its coins out and put its new ones in, or else change nothing and say why."""
    if not payment.signature_fits:
        return Fault.FORGED
    if len(set(payment.coins)) < len(payment.coins):
        return Fault.DOUBLE_SPEND
    if any(name not in coins for name in payment.coins):
        return Fault.NO_COIN
    if any(coins[name].owner != payment.payer for name in payment.coins):
        return Fault.FORGED
    change = sum(coins[name].value for name in payment.coins) - payment.amount - payment.fee
    if change < 0:
        return Fault.OVERSPENT
    for name in payment.coins:
        del coins[name]
    coins[f"{payment.hash}:0"] = Coin(payment.payee, payment.amount)
    if change:
        coins[payment.hash + CHANGE] = Coin(payment.payer, change)
    return None


def spend_all_that_fit(payments: Iterable[Payment], coins: Coins) -> list[Payment]:
    """Of two that clash, the earlier stays. One that needs another's coin waits for that one."""
    fitting: list[Payment] = []
    left = list(payments)
    while True:
        before, tried, left = len(fitting), left, []
        for payment in tried:
            (left if spend(payment, coins) else fitting).append(payment)
        if len(fitting) == before:
            return fitting


def owned_by(owner: str, coins: Mapping[str, Coin]) -> Coins:
    return {name: coin for name, coin in coins.items() if coin.owner == owner}


def worth(coins: Mapping[str, Coin]) -> int:
    return sum(coin.value for coin in coins.values())


def enough_for(price: int, coins: Mapping[str, Coin]) -> Coins:
    """The largest first, and as few as will do. They fall short if one payment cannot cover the price."""
    picked: Coins = {}
    for name in sorted(coins, key=lambda name: -coins[name].value)[:MOST_COINS]:
        if worth(picked) < price:
            picked[name] = coins[name]
    return picked
