"""All that the relay has taken, whom it may reach, and what is still on its way."""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import count

from blockplay.network.blocks import Block, Item
from blockplay.network.members import Entry, Member
from blockplay.network.messages import Refusal
from blockplay.network.rules import Fault


class Post:
    """A node that is away when something is due gets it with its next welcome."""

    def __init__(self, log: Iterable[Entry]) -> None:
        self.log: dict[str, Entry] = {}
        self.refusals: defaultdict[str, dict[str, Fault]] = defaultdict(dict)
        """For each item, what the nodes have said of it."""
        self.apart: dict[str, int] = {}
        """The side of each block of the latest split."""
        self._due_items: list[tuple[float, int, str, Item]] = []
        self._due_refusals: defaultdict[str, list[Refusal]] = defaultdict(list)
        self._order = count()
        for entry in log:
            self.keep(entry, members=())

    def keep(self, entry: Entry, members: Iterable[Member]) -> list[Member]:
        """Returns those to whom it is news. What both sides have sent is known to both."""
        name = entry.item.hash
        if known := self.log.get(name):
            self.log[name] = known if known.reaches(entry.side) else known._replace(side=None)
            members = (member for member in members if not known.reaches(member.side))
        else:
            self.log[name] = entry
            if entry.side is not None and isinstance(entry.item, Block):
                self.apart[name] = entry.side
        return [member for member in members if entry.reaches(member.side)]

    def send(self, item: Item, member: Member, due: float) -> None:
        heapq.heappush(self._due_items, (due, next(self._order), member.key, item))

    def send_refusal(self, refusal: Refusal) -> None:
        """To whoever sent the item. A node has one say on each."""
        if refusal.item in self.log and refusal.by not in self.refusals[refusal.item]:
            self.refusals[refusal.item][refusal.by] = refusal.fault
            self._due_refusals[self.log[refusal.item].sender].append(refusal)

    def repeat_refusals(self, member: Member) -> None:
        for name, faults in self.refusals.items():
            if self.log[name].sender == member.key:
                self._due_refusals[member.key] += (Refusal(name, *each) for each in faults.items())

    def deliver(self, members: Mapping[str, Member], now: float) -> None:
        """All of a kind that is due to one node goes in one message."""
        items = defaultdict(list)
        while self._due_items and self._due_items[0][0] <= now:
            *_, key, item = heapq.heappop(self._due_items)
            items[key].append(item)
        for key, member in members.items():
            if key in items:
                member.tell("items", items=items[key], is_secret=False)
            if key in self._due_refusals:
                member.tell("refusals", refusals=self._due_refusals[key])
        self._due_refusals.clear()
