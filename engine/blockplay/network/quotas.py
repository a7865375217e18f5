"""How much the relay takes. Every device has to check each item, and the laptop has to keep it."""

import json
from collections import Counter, defaultdict

from blockplay.base.errors import BadInput
from blockplay.base.language import _
from blockplay.network.blocks import Block
from blockplay.network.members import Entry
from blockplay.network.messages import CODEC
from blockplay.network.pace import Pace
from blockplay.network.payments import Payment

MOST_CHECKS_OF_AN_OWNER = 500
"""An item is one check. A block that brings new payments is one for each."""
MOST_BYTES_OF_AN_OWNER = 1_000_000
MOST_BYTES = 3_500_000
"""About two hours of full blocks. With its members, the relay's file is then still small enough to open."""
CHECKS_AT_ONCE = 10
"""Of one owner. Any more go out a second apart."""


class Quotas:
    """They go by size alone, and never by whether an item is valid."""

    def __init__(self) -> None:
        self._bytes: Counter[str] = Counter()
        self._checks: Counter[str] = Counter()
        self._paces: defaultdict[str, Pace] = defaultdict(lambda: Pace(CHECKS_AT_ONCE, each_second=1))
        self._seen: set[Payment] = set()

    def admit(self, owner: str, entry: Entry, now: float) -> float:
        """Returns the seconds for which it must be held back."""
        if self._bytes.total() >= MOST_BYTES:
            raise BadInput(_("This network is full. It must be started afresh."))
        if self._bytes[owner] >= MOST_BYTES_OF_AN_OWNER or self._checks[owner] >= MOST_CHECKS_OF_AN_OWNER:
            raise BadInput(_("Your node has sent all that one network takes."))
        return self._paces[owner].book(now, self.count(owner, entry))

    def count(self, owner: str, entry: Entry) -> int:
        """Returns its checks."""
        payments = set(entry.item.payments) if isinstance(entry.item, Block) else {entry.item}
        checks = max(len(payments - self._seen), 1)
        self._seen |= payments
        self._checks[owner] += checks
        self._bytes[owner] += len(json.dumps(CODEC.write(entry)))
        return checks
