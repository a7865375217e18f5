"""A thief who tries to guess the secret behind a public key."""

from blockplay.chain.curve import ORDER
from blockplay.chain.keys import KeyPair

_SECONDS_IN_A_YEAR = 31_557_600


class Thief:
    def __init__(self, public: bytes) -> None:
        self._public = public
        self.latest: KeyPair | None = None
        self.guesses = self.hits = 0

    def guess(self) -> None:
        self.latest = KeyPair.new()
        self.guesses += 1
        if self.latest.public == self._public:
            self.hits += 1


def years_to_guess(guesses_a_second: int) -> int:
    """The average time to hit on a key by blind guessing. Two secrets fit each public key."""
    return ORDER // 2 // (guesses_a_second * _SECONDS_IN_A_YEAR)
