"""What stands in for the internet. It passes messages on, and judges none: it is no node.

It keeps what it has passed on, for whoever comes late. That is also how the projector knows the blocks.
"""

import heapq
import json
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import count
from random import Random
from typing import NamedTuple, TypeAlias

from blockplay.base.errors import BadInput
from blockplay.base.fields import Fields
from blockplay.base.plain import Plain
from blockplay.network.blocks import Block, Item, chain_to, first_block
from blockplay.network.messages import CODEC, Census, Neighbour, Refusal, item_from, shaped
from blockplay.network.overview import Overview
from blockplay.network.rules import Fault, Rules, difficulty_for

Send: TypeAlias = Callable[[Plain], object]

DELAYS = (0, 3, 10, 30)
"""In seconds, on average."""
MOST_REFUSALS = 50
"""In one report."""
MOST_BYTES_OF_AN_OWNER = 1_000_000
MOST_KEYS_OF_AN_OWNER = 10
_ITEMS_AT_ONCE = 10
"""After so many, one node's go out a second apart, since every device has to check each."""
_CENSUS_SECONDS = 0.5


@dataclass
class Member:
    key: str
    owner: str
    name: str
    side: int | None = None
    send: Send | None = None
    """None while it is away."""
    tip: str = ""
    is_mining: bool = False
    quiet_until: float = 0


class Entry(NamedTuple):
    item: Item
    sender: str
    side: int | None
    """The only one that may hear of it, while the room is split."""


class Relay:
    """Its host calls `tick` often."""

    def __init__(self, clock: Callable[[], float], chance: Random) -> None:
        self._clock, self._chance = clock, chance
        self.members: dict[str, Member] = {}
        self.changes = 0
        """Rises with all that a projector could show."""
        self._census_sent: tuple[float, Census | None] = -_CENSUS_SECONDS, None
        self._order = count()
        self.begin(None)

    def begin(self, rules: Rules | None, seconds_ago: float = 0, log: Iterable[Entry] = ()) -> None:
        """With no rules, there is no network."""
        self.rules, self._began = rules, self._clock() - seconds_ago
        self.log = {entry.item.hash: entry for entry in log}
        self.refusals: defaultdict[str, dict[str, Fault]] = defaultdict(dict)
        """For each item, what the nodes have said of it."""
        self.delay, self.is_split = 0, False
        self._apart = {name: side for name in _blocks(self.log) if (side := self.log[name].side) is not None}
        self._team: list[str] = []
        self._secret: dict[str, Entry] = {}
        self._on_the_way: list[tuple[float, int, str, Item]] = []
        self._bytes: defaultdict[str, int] = defaultdict(int)
        self.changes += 1

    @property
    def here(self) -> list[Member]:
        return [member for member in self.members.values() if member.send]

    @property
    def now(self) -> float:
        """In seconds since block 0. Nodes set their clocks by it."""
        return self._clock() - self._began

    def overview(self) -> Overview | None:
        """A block counts as refused once a node has said so, unless another believes in it."""
        if not self.rules:
            return None
        blocks, tips = _blocks(self.log), {member.key: member.tip for member in self.here if member.tip}
        believed = {block.hash for tip in set(tips.values()) for block in chain_to(tip, blocks)}
        said = ((name, faults) for name, faults in self.refusals.items() if name in blocks)
        refused = {name: next(iter(faults.values())) for name, faults in said if name not in believed}
        secret = {name: block for name, block in _blocks(self._secret).items() if name not in blocks}
        return Overview(self.rules, blocks, refused, secret, tips, self._census())

    # The teacher

    def start(self, first_difficulty: int | None = None) -> None:
        """Afresh, with a new block 0 that pays everyone who is here."""
        if not self.here:
            raise BadInput("No node is here yet. Start the network once the class has the lab open.")
        name, founders = self._chance.randbytes(8).hex(), tuple(member.key for member in self.here)
        difficulty = first_difficulty or difficulty_for(len(founders))
        self._restart(Rules(name, founders, first_difficulty=difficulty))

    def stop(self) -> None:
        self._restart(None)

    def set_delay(self, seconds: int) -> None:
        self._running()
        self.delay = seconds
        self.changes += 1

    def split(self) -> None:
        """Into halves, with as many miners in each as can be."""
        self._running()
        if len(self.here) < 2:
            raise BadInput("It takes two nodes to split the room.")
        if not self.is_split:
            for place, member in enumerate(sorted(self.here, key=lambda member: not member.is_mining)):
                member.side = place % 2
            self.is_split, self._apart = True, {}
            self.changes += 1

    def rejoin(self) -> None:
        """Each half now hears all that the other has done."""
        for name, entry in self.log.items():
            if entry.side is not None:
                self._pass_on(entry.item, [member for member in self.here if member.side != entry.side])
                self.log[name] = entry._replace(side=None)
        for member in self.members.values():
            member.side = None
        self.is_split = False
        self.changes += 1

    def hold_halving(self) -> int:
        """Returns its height. That is past any block that may be on its way, so none is made invalid."""
        rules = self._running()
        blocks = _blocks(self.log) | _blocks(self._secret)
        tips = (blocks[member.tip] for member in self.here if member.tip in blocks)
        height = max((block.height for block in (*tips, *_blocks(self._secret).values())), default=0)
        if (coming := rules.next_halving(height)) <= height + 2:
            return coming
        self.rules = rules._replace(halvings=(*rules.halvings, height + 2))
        for member in self.here:
            self._tell(member, "halving", rules=self.rules)
        self.changes += 1
        return height + 2

    # The nodes

    def arrive(self, owner: str, name: str, key: str, send: Send) -> None:
        """An owner runs one node at a time, or a second tab would be a second miner."""
        own = [member for member in self.members.values() if member.owner == owner]
        for other in own:
            if other.send and other.send is not send:
                self._tell(other, "moved")
            self.depart(other.key)
        if key not in self.members and len(own) >= MOST_KEYS_OF_AN_OWNER:
            del self.members[own[0].key]
        member = self.members.setdefault(key, Member(key, owner, name))
        if self.is_split and member.side is None:
            member.side = min((0, 1), key=[each.side for each in self.here].count)
        member.owner, member.name, member.send = owner, name, send
        self._welcome(member)

    def depart(self, key: str) -> None:
        member = self.members[key]
        member.send, member.is_mining = None, False
        self.changes += 1

    def take(self, key: str, message: Fields) -> None:
        """Raises BadFile for a message of the wrong shape."""
        member, kind = self.members[key], message.choice("kind", ["item", "report", "team"])
        if not self.rules or message.text("network") != self.rules.name:
            return  # It was on its way when the teacher started afresh.
        if kind == "item":
            self._take_item(member, item_from(message.raw("item")), message.flag("is_secret"))
        elif kind == "report":
            self._take_report(member, message)
        elif (step := message.choice("step", ["join", "leave", "reveal"])) == "join":
            self._join_team(member, shaped(message, "tip"))
        elif key in self._team:
            self._leave_team(member, is_revealing=step == "reveal")
        self.changes += 1

    def tick(self) -> None:
        now, due = self._clock(), defaultdict(list)
        while self._on_the_way and self._on_the_way[0][0] <= now:
            *_, key, item = heapq.heappop(self._on_the_way)
            due[key].append(item)
        for member in self.here:
            if member.key in due:
                self._tell(member, "items", items=due[member.key], is_secret=False)
        when, sent = self._census_sent
        if now >= when + _CENSUS_SECONDS and (census := self._census()) != sent:
            self._census_sent = now, census
            for member in self.here:
                self._tell_census(member, census)

    def _take_item(self, member: Member, item: Item, is_secret: bool) -> None:
        if item.hash in self.log or (
            is_secret and (member.key not in self._team or item.hash in self._secret)
        ):
            return
        self._bytes[member.owner] += len(json.dumps(item))
        if self._bytes[member.owner] > MOST_BYTES_OF_AN_OWNER:
            self._tell(member, "declined", reason="Your node has sent all that one network takes.")
        elif isinstance(item, Block) and item.miner != member.key:
            self._tell(member, "declined", reason="A node can send only the blocks that it has mined.")
        elif is_secret:
            self._secret[item.hash] = Entry(item, member.key, None)
            for friend in self._friends():
                self._tell(friend, "items", items=[item], is_secret=True)
        else:
            now = self._clock()
            member.quiet_until = max(member.quiet_until, now - _ITEMS_AT_ONCE) + 1
            self._publish(Entry(item, member.key, member.side), max(0, member.quiet_until - now))

    def _publish(self, entry: Entry, wait: float = 0) -> None:
        self.log[entry.item.hash] = entry
        if entry.side is not None and isinstance(entry.item, Block):
            self._apart[entry.item.hash] = entry.side
        self._pass_on(entry.item, [member for member in self.here if entry.side in (None, member.side)], wait)

    def _pass_on(self, item: Item, members: Iterable[Member], wait: float = 0) -> None:
        for member in members:
            due = self._clock() + wait + self.delay * self._chance.uniform(0.5, 1.5)
            heapq.heappush(self._on_the_way, (due, next(self._order), member.key, item))

    def _take_report(self, member: Member, report: Fields) -> None:
        member.tip, member.is_mining = shaped(report, "tip"), report.flag("is_mining")
        for each in report.items("refused", MOST_REFUSALS):
            said = Fields(each, report.where, None)
            name, fault = shaped(said, "item"), Fault[said.choice("fault", Fault.__members__)]
            if name in self.log and member.key not in self.refusals[name]:
                self.refusals[name][member.key] = fault
                if sender := self.members.get(self.log[name].sender):
                    self._tell(sender, "refusals", refusals=[Refusal(name, member.key, fault)])

    # The secret team. Friends have a line of their own, which no delay and no split touches.

    def _join_team(self, member: Member, tip: str) -> None:
        """Its branch starts from the tip of whoever joins first."""
        if not self._team:
            self._secret = {block.hash: self.log[block.hash] for block in chain_to(tip, _blocks(self.log))}
        if member.key not in self._team:
            self._team.append(member.key)
        self._tell(member, "team", secret=self._secret_items(member))

    def _leave_team(self, member: Member, is_revealing: bool) -> None:
        """A secret payment that is in no block stays untold."""
        for name, entry in self._secret.items() if is_revealing else ():
            known = self.log.get(name)
            if isinstance(entry.item, Block) and not known:
                self._publish(entry._replace(side=member.side))
            elif known and known.side not in (None, member.side):
                self._publish(known._replace(side=None))
        leaving = self._team[:] if is_revealing else [member.key]
        self._team = [key for key in self._team if key not in leaving]
        for key in leaving:
            if key in self.members:
                self._tell(self.members[key], "team", secret=None, is_revealed=is_revealing)
        if not self._team:
            self._secret = {}

    def _friends(self) -> list[Member]:
        return [member for member in self.here if member.key in self._team]

    def _secret_items(self, member: Member) -> list[Item] | None:
        return [entry.item for entry in self._secret.values()] if member.key in self._team else None

    # Telling

    def _running(self) -> Rules:
        if not self.rules:
            raise BadInput("Start the network first.")
        return self.rules

    def _restart(self, rules: Rules | None) -> None:
        self.begin(rules)
        self.members = {member.key: member for member in self.here}
        for member in self.here:
            member.side, member.is_mining = None, False
            self._welcome(member)

    def _welcome(self, member: Member) -> None:
        member.tip = first_block(self.rules).hash if self.rules else ""
        items = [entry.item for entry in self.log.values() if entry.side in (None, member.side)]
        secret = self._secret_items(member)
        self._tell_census(member, self._census())
        self._tell(member, "welcome", rules=self.rules, now=self.now, items=items, secret=secret)
        self.changes += 1

    def _census(self) -> Census:
        nodes = tuple(
            Neighbour(each.key, each.name, bool(each.send), each.is_mining, each.side)
            for each in self.members.values()
        )
        return Census(nodes, self.delay, self.is_split, tuple(self._team), tuple(self._apart.items()))

    def _tell_census(self, member: Member, census: Census) -> None:
        if self.is_split:
            census = census._replace(apart=tuple(each for each in census.apart if each[1] == member.side))
        self._tell(member, "census", census=census if member.key in self._team else census._replace(team=()))

    def _tell(self, member: Member, kind: str, **fields: object) -> None:
        if member.send:
            member.send(CODEC.write({"kind": kind, **fields}))


def _blocks(log: dict[str, Entry]) -> dict[str, Block]:
    return {name: entry.item for name, entry in log.items() if isinstance(entry.item, Block)}
