"""The lesson's searches: what they hash, the tries that they need, and how fast this computer makes them."""

import time
from collections.abc import Iterator

from blockplay.base.text import clean_name
from blockplay.chain.mining import SHORT_BATCH, Search

HEX_BITS = 4


def reward_text(name: str) -> str:
    """A practice block that pays its miner. With their own name in it, each miner has other hashes to try."""
    # Not translated: it is hashed, and the guide's nonces are those of this text.
    return f"Reward for {clean_name(name) if name.strip() else 'nobody'}|"


def average_tries(hex_digits: int) -> int:
    """How many tries it takes to get so many characters of a hash right."""
    return 1 << HEX_BITS * hex_digits


class Stopwatch:
    """Times searches as a person waiting for them would. It stands still while none is running."""

    def __init__(self) -> None:
        self._tries, self._seconds = 0, 0.0

    def run(self, search: Search) -> Iterator[None]:
        """Carry a search on to its answer, however long that takes, with a pause after each batch."""
        before = time.perf_counter()
        while search.found is None:
            tries = search.tries
            search.step()
            now = time.perf_counter()
            # A batch that was cut short would make the computer look slow.
            if search.tries - tries > SHORT_BATCH / 2:
                self._tries += search.tries - tries
                self._seconds += now - before
            before = now
            yield

    @property
    def speed(self) -> float | None:
        """Tries a second, once there has been enough work to tell."""
        return self._tries / self._seconds if self._seconds else None

    def seconds_for(self, tries: int) -> float | None:
        return tries / self.speed if self.speed else None
