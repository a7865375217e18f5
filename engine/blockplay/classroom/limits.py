"""How much the laptop takes. Each limit is well above what a class needs, and docs/class.md lists them."""

import sys
import time
from collections.abc import Callable
from typing import NamedTuple

MOST_PUPILS = 500
MOST_DEVICES_OF_A_PUPIL = 10
"""The oldest is forgotten, since a wiped Chromebook is a new device each week."""
MOST_TABS_OF_A_PUPIL = 8
MOST_FILE_BYTES = 500_000
MOST_MESSAGE_BYTES = 1_000_000
MOST_FILES_OF_A_PUPIL = 1000
MOST_BYTES_OF_A_PUPIL = 5_000_000
MOST_UNREAD_BYTES = 3 * MOST_BYTES_OF_A_PUPIL
"""Sent to a tab that does not take them."""
MOST_FORM_BYTES = 4000
MOST_CONNECTIONS = 480 if sys.platform == "win32" else 3500
"""On Windows, Python's select() fails for good past 512."""
MOST_CONNECTIONS_OF_AN_ADDRESS = 300 if sys.platform == "win32" else 400
"""A school's router may put a whole class behind one address."""
MOST_JOBS_OF_AN_ADDRESS = 4
"""At once. With only one, such a class would queue for a slow disk."""


class Rate(NamedTuple):
    at_once: float
    each_second: float


# For each pupil.
MESSAGES = Rate(at_once=200, each_second=10)
BYTES = Rate(at_once=2 * MOST_BYTES_OF_A_PUPIL, each_second=100_000)
WRONG_KEYS = Rate(at_once=5, each_second=1 / 120)
NEW_TABLES = Rate(at_once=20, each_second=1 / 10)
MILLISECONDS_OF_A_PUPIL = Rate(at_once=500, each_second=20)
# For each address.
REQUESTS = Rate(at_once=2000, each_second=50)
DOWNLOADED_BYTES = Rate(at_once=1e9, each_second=2e6)
WRONG_CODES = Rate(at_once=10, each_second=1 / 6)
NEW_PUPILS = Rate(at_once=60, each_second=1 / 30)
KNOCKS = Rate(at_once=40, each_second=1 / 10)
MILLISECONDS_OF_ALL = Rate(at_once=20_000, each_second=500)
"""Divided among the addresses that are connected, so a class behind one router has it all."""
MOST_SHARERS = 20

Clock = Callable[[], float]


class Allowance:
    """What is left of a rate. It may be overdrawn, and must then be waited for."""

    def __init__(self, rate: Rate, clock: Clock = time.monotonic) -> None:
        self._rate, self._clock = rate, clock
        self._left, self._since = rate.at_once, clock()

    def spend(self, amount: float = 1) -> None:
        now = self._clock()
        regained = (now - self._since) * self._rate.each_second
        self._left, self._since = min(self._left + regained, self._rate.at_once) - amount, now

    def seconds_to_wait(self) -> float:
        self.spend(0)
        return max(0, (1 - self._left) / self._rate.each_second)
