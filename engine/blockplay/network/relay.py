"""What stands in for the internet. It passes messages on, and judges none: it is no node.

It keeps what it has passed on, for whoever comes late. That is also how the projector knows the blocks.
"""

from collections.abc import Callable, Iterable
from random import Random

from blockplay.base.errors import BadInput
from blockplay.base.fields import Fields
from blockplay.base.language import _
from blockplay.network.blocks import Block, Item, chain_to, first_block, longest_length
from blockplay.network.members import Entry, Member, Send, blocks_in
from blockplay.network.messages import Census, Refusal, faults_from, item_from, shaped
from blockplay.network.overview import Overview
from blockplay.network.pace import Pace
from blockplay.network.post import Post
from blockplay.network.quotas import Quotas
from blockplay.network.rules import Rules, difficulty_for
from blockplay.network.team import Team

DELAYS = (0, 3, 10, 30)
"""In seconds, on average."""
MOST_KEYS_OF_AN_OWNER = 10


class Relay:
    """Its host calls `tick` often."""

    def __init__(self, clock: Callable[[], float], chance: Random, *, has_quotas: bool = True) -> None:
        self._clock, self._chance, self._has_quotas = clock, chance, has_quotas
        self.members: dict[str, Member] = {}
        self.changes = 0
        """Rises with all that a projector could show."""
        self._census_pace = Pace(at_once=10, each_second=2)
        self.begin(None)

    def begin(self, rules: Rules | None, seconds_ago: float = 0, log: Iterable[Entry] = ()) -> None:
        """With no rules, there is no network."""
        self.rules, self._began = rules, self._clock() - seconds_ago
        self._post, self._team, self._quotas = Post(log), Team(), Quotas()
        self.log, self.refusals, self.apart = self._post.log, self._post.refusals, self._post.apart
        self.delay, self.is_split = 0, False
        self._census_told: Census | None = None
        for entry in self.log.values():
            sender = self.members.get(entry.sender)
            self._quotas.count(sender.owner if sender else entry.sender, entry)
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
        blocks, tips = blocks_in(self.log), {member.key: member.tip for member in self.here}
        believed = {block.hash for tip in set(tips.values()) for block in chain_to(tip, blocks)}
        said = ((name, faults) for name, faults in self.refusals.items() if name in blocks)
        refused = {name: fault for name, faults in said if name not in believed for fault in faults.values()}
        secret = {name: block for name, block in blocks_in(self._team.log).items() if name not in blocks}
        return Overview(self.rules, blocks, refused, secret, tips, self._census())

    # The teacher

    def start(self, first_difficulty: int | None = None) -> None:
        """Afresh, with a new block 0 that pays everyone who is here."""
        if not self.here:
            raise BadInput(_("No node is here yet. Start the network once the class has the lab open."))
        name, founders = self._chance.randbytes(8).hex(), tuple(member.key for member in self.here)
        difficulty = first_difficulty or difficulty_for(len(founders))
        self._restart(Rules(name, founders, first_difficulty=difficulty))

    def stop(self) -> None:
        self._restart(None)

    def set_delay(self, seconds: int) -> None:
        self._running()
        if not 0 <= seconds <= DELAYS[-1]:
            raise BadInput(_("A delay is from 0 to {most} seconds.", most=DELAYS[-1]))
        self.delay = seconds
        self._announce()

    def split(self) -> None:
        """Into halves, with as many miners in each as can be."""
        self._running()
        if len(self.here) < 2:
            raise BadInput(_("It takes two nodes to split the room."))
        if not self.is_split:
            for place, member in enumerate(sorted(self.here, key=lambda member: not member.is_mining)):
                member.side = place % 2
            self.is_split = True
            self.apart.clear()
            self._announce()

    def rejoin(self) -> None:
        """Each half now hears all that the other has done."""
        for entry in list(self.log.values()):
            self._publish(entry._replace(side=None))
        for member in self.members.values():
            member.side = None
        self.is_split = False
        self._announce()

    def hold_halving(self) -> int:
        """Returns its height. That is past every block so far, and any that is being found just now."""
        rules = self._running()
        soonest = longest_length(blocks_in(self.log | self._team.log)) + 2
        if (coming := rules.next_halving(soonest - 2)) <= soonest:
            return coming
        self.rules = rules._replace(halvings=(*rules.halvings, soonest))
        for member in self.here:
            member.tell("halving", rules=self.rules)
        self._announce()
        return soonest

    # The nodes

    def arrive(self, owner: str, name: str, key: str, send: Send) -> None:
        """An owner runs one node at a time, or a second tab would be a second miner."""
        own = [member for member in self.members.values() if member.owner == owner]
        for other in own:
            if other.send != send:
                other.tell("moved")
            self.depart(other.key)
        if key not in self.members and len(own) >= MOST_KEYS_OF_AN_OWNER:
            self._team.leave(self.members.pop(own[0].key))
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
        else:
            self._take_step(member, message)
        self.changes += 1

    def tick(self) -> None:
        self._post.deliver(self.members, self._clock())
        if self._census() != self._census_told and self._census_pace.lets_one_through(self._clock()):
            self._announce()

    def _take_item(self, member: Member, item: Item, is_secret: bool) -> None:
        entry, log = Entry(item, member.key, member.side), self._team.log if is_secret else self.log
        if is_secret and (member not in self._team or item.hash in log):
            return
        is_counted = self._has_quotas and item.hash not in log
        try:
            wait = self._quotas.admit(member.owner, entry, self._clock()) if is_counted else 0
        except BadInput as error:
            member.tell("declined", reason=str(error))
            return
        if is_secret:
            self._team.share(entry)
        else:
            self._publish(entry, wait)

    def _publish(self, entry: Entry, wait: float = 0) -> None:
        for member in self._post.keep(entry, self.here):
            has_it = member in self._team and entry.item.hash in self._team.log
            delay = 0 if has_it else self.delay * self._chance.uniform(0.5, 1.5)
            self._post.send(entry.item, member, due=self._clock() + wait + delay)

    def _take_report(self, member: Member, report: Fields) -> None:
        tip, is_mining, faults = shaped(report, "tip"), report.flag("is_mining"), faults_from(report)
        member.tip, member.is_mining = tip, is_mining
        for name, fault in faults.items():
            self._post.send_refusal(Refusal(name, member.key, fault))

    def _take_step(self, member: Member, message: Fields) -> None:
        match message.choice("step", ["join", "leave", "reveal"]):
            case "join":
                chain = chain_to(shaped(message, "tip"), blocks_in(self.log))
                self._team.join(member, {block.hash: self.log[block.hash] for block in chain})
            case "leave":
                self._team.leave(member)
            case "reveal" if member in self._team:
                self._reveal()

    def _reveal(self) -> None:
        """On each side where the team has a friend. A secret payment that is in no block stays untold."""
        friends, entries = self._team.members.values(), self._team.log.values()
        for side in {friend.side for friend in friends}:
            for entry in entries:
                if isinstance(entry.item, Block):
                    self._publish(entry._replace(side=side))
        self._team.end_as_revealed()

    def _running(self) -> Rules:
        if not self.rules:
            raise BadInput(_("Start the network first."))
        return self.rules

    def _restart(self, rules: Rules | None) -> None:
        self.begin(rules)
        self.members = {member.key: member for member in self.here}
        for member in self.here:
            member.side, member.is_mining = None, False
        for member in self.here:
            self._welcome(member)

    def _welcome(self, member: Member) -> None:
        member.tip = first_block(self.rules).hash if self.rules else ""
        member.census = self._census_told = None
        member.tell_census(self._census())
        items = [entry.item for entry in self.log.values() if entry.reaches(member.side)]
        member.tell("welcome", rules=self.rules, now=self.now, items=items, **self._team.news_for(member))
        self._post.repeat_refusals(member)
        self.changes += 1

    def _announce(self) -> None:
        self._census_told = census = self._census()
        for member in self.here:
            member.tell_census(census)
        self.changes += 1

    def _census(self) -> Census:
        nodes = tuple(member.as_neighbour for member in self.members.values())
        team, apart = tuple(self._team.members), tuple(self.apart.items())
        return Census(nodes, self.delay, self.is_split, team, apart)
