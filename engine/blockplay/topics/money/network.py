"""A tiny Bitcoin: payments that are really signed, blocks that are really mined, and a node's checks."""

import json
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from blockplay.base.language import _
from blockplay.chain.keys import KEY_BYTES, KeyPair, verify
from blockplay.chain.mining import Search, hash_with_nonce
from blockplay.chain.sha256 import sha256
from blockplay.topics.money.people import called

ZEROS = "0000"
AVERAGE_GUESSES = 16 ** len(ZEROS)
FIRST_OWNERS = {1: "Ada", 2: "Cleo", 3: "Dev", 4: "Ben"}


@cache
def _keys(name: str) -> KeyPair:
    """The same on every computer, so that a class can compare its screens. They guard nothing."""
    return KeyPair(int.from_bytes(sha256(name.encode())))


class Payment(NamedTuple):
    payer: str
    payee: str
    coin: int
    signature: str = ""

    @property
    def words(self) -> str:
        # Not translated: it is signed, and a class of any languages must find the same lucky guess.
        return f"{self.payer} pays coin {self.coin} to {self.payee}"

    @property
    def told(self) -> str:
        return _(
            "{payer} pays coin {coin} to {payee}", payer=self.payer, coin=self.coin, payee=called(self.payee)
        )

    def signed(self) -> "Payment":
        return self._replace(signature=_signature(self.payer, self.words))

    @property
    def signature_fits(self) -> bool:
        return _fits(self.payer, self.words, self.signature)


@cache
def _signature(signer: str, words: str) -> str:
    return _keys(signer).sign(words.encode(), noise=bytes(KEY_BYTES)).hex()


@cache
def _fits(signer: str, words: str, signature: str) -> bool:
    return verify(_keys(signer).public, words.encode(), bytes.fromhex(signature))


class Block(NamedTuple):
    link: str
    payments: tuple[Payment, ...] = ()
    guess: int = 0

    @property
    def _text(self) -> str:
        return json.dumps([self.link, self.payments])

    @property
    def hash(self) -> str:
        return _hash(self._text, self.guess)

    @property
    def has_proof(self) -> bool:
        return self.hash.startswith(ZEROS)

    def search(self) -> Search:
        """For a lucky guess after this one. Guesses count from 1, so a guess is also how many were made."""
        return Search(self._text, "0000" * len(ZEROS), start=self.guess + 1)


_hash = cache(hash_with_nonce)


def coins_are_unspent(payments: Sequence[Payment]) -> bool:
    """Does each payer still hold the coin, when their payment's turn comes?"""
    owners = dict(FIRST_OWNERS)
    for payment in payments:
        if owners.get(payment.coin) != payment.payer:
            return False
        owners[payment.coin] = payment.payee
    return True


def node_checks(block: Block, chain: Sequence[Block]) -> dict[str, bool]:
    """What a node asks of a block that is to follow its chain."""
    history = [payment for each in (*chain, block) for payment in each.payments]
    return {
        _("Does it link to the block before?"): block.link == chain[-1].hash,
        _("Does its hash start with {zeros}?", zeros=ZEROS): block.has_proof,
        _("Does every signature fit?"): all(payment.signature_fits for payment in block.payments),
        _("Is each coin spent just once?"): coins_are_unspent(history),
    }
