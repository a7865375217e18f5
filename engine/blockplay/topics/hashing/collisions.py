"""The search for two texts whose hashes start alike."""

import math
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from blockplay.chain.sha256 import sha256

FULL_DIGITS = 64
SECONDS_IN_A_YEAR = 365.25 * 24 * 60 * 60


def short_hashes(digits: int) -> int:
    """How many different short hashes there are with so many hex digits."""
    return 1 << (4 * digits)


def expected_tries(digits: int) -> float:
    """How many texts it takes, on average, until two share a short hash.

    This is the birthday problem. Ramanujan's series for it is right to 0.001 even for one digit.
    """
    boxes = short_hashes(digits)
    return math.sqrt(math.pi * boxes / 2) + 2 / 3 + math.sqrt(math.pi / (2 * boxes)) / 12 - 4 / (135 * boxes)


def years_to_collide(digits: int, tries_a_second: float) -> float:
    return expected_tries(digits) / tries_a_second / SECONDS_IN_A_YEAR


class Collision(NamedTuple):
    first: str
    second: str


class Hunt:
    """Texts sorted into boxes by the first digits of their hashes, until two land in one box."""

    def __init__(self, digits: int) -> None:
        self.digits = digits
        self.boxes: dict[str, str] = {}
        self.latest_box = ""
        self.collision: Collision | None = None

    @property
    def tries(self) -> int:
        return len(self.boxes) + 1 if self.collision else len(self.boxes)

    def add(self, text: str) -> bool:
        """Put a text in its box, and say whether it was new. A text cannot collide with itself."""
        self.latest_box = sha256(text.encode()).hex()[: self.digits]
        earlier = self.boxes.get(self.latest_box)
        if earlier is None:
            self.boxes[self.latest_box] = text
        elif earlier != text:
            self.collision = Collision(first=earlier, second=text)
        return earlier != text

    def search(self, word: str) -> Iterator[None]:
        """Try "word-1", "word-2" and so on until there is a collision, and pause after each."""
        for number in count(self.tries + 1):
            if self.collision:
                return
            self.add(f"{word}-{number}")
            yield
