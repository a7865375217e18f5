"""What the relay has taken, and not yet delivered."""

import heapq
from collections import defaultdict
from collections.abc import Mapping
from itertools import count

from blockplay.network.blocks import Item
from blockplay.network.members import Member
from blockplay.network.messages import Refusal


class Post:
    """All that is due to one node goes in one message. A node that is away gets it with its next welcome."""

    def __init__(self) -> None:
        self._items: list[tuple[float, int, str, Item]] = []
        self._order = count()
        self._refusals: defaultdict[str, list[Refusal]] = defaultdict(list)

    def add_item(self, key: str, item: Item, due: float) -> None:
        heapq.heappush(self._items, (due, next(self._order), key, item))

    def add_refusal(self, key: str, refusal: Refusal) -> None:
        self._refusals[key].append(refusal)

    def deliver(self, members: Mapping[str, Member], now: float) -> None:
        items = defaultdict(list)
        while self._items and self._items[0][0] <= now:
            *_, key, item = heapq.heappop(self._items)
            items[key].append(item)
        for key, member in members.items():
            if key in items:
                member.tell("items", items=items[key], is_secret=False)
            if key in self._refusals:
                member.tell("refusals", refusals=self._refusals[key])
        self._refusals.clear()
