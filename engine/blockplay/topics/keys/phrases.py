"""Practice seed phrases. No word is on BIP 39's English list, and a real phrase has twelve or more."""

from collections.abc import Sequence

from blockplay.base.language import N_pgettext, pgettext
from blockplay.chain.curve import ORDER
from blockplay.chain.keys import KeyPair
from blockplay.chain.sha256 import sha256
from blockplay.topics.keys.addresses import Address, address_of

WORDS = (
    N_pgettext("short seed word", "acorn"),
    N_pgettext("short seed word", "beetle"),
    N_pgettext("short seed word", "daisy"),
    N_pgettext("short seed word", "ferret"),
    N_pgettext("short seed word", "gecko"),
    N_pgettext("short seed word", "igloo"),
    N_pgettext("short seed word", "llama"),
    N_pgettext("short seed word", "otter"),
    N_pgettext("short seed word", "pickle"),
    N_pgettext("short seed word", "teapot"),
    N_pgettext("short seed word", "walrus"),
    N_pgettext("short seed word", "yeti"),
)
"""Keys are made from these, whichever words a language shows in their place."""
PHRASE_LENGTH = 4
KEYS_IN_A_WALLET = 2


def shown(word: str) -> str:
    return pgettext("short seed word", word)


def addresses_from(phrase: Sequence[str]) -> list[Address]:
    """Nothing goes into a wallet's keys but the words, in their order."""
    return [address_of(_keys(phrase, number).public) for number in range(KEYS_IN_A_WALLET)]


def _keys(phrase: Sequence[str], number: int) -> KeyPair:
    # Not translated: it is hashed, and never shown.
    digest = sha256(f"practice key {number} from {' '.join(phrase)}".encode())
    return KeyPair(int.from_bytes(digest) % (ORDER - 1) + 1)
