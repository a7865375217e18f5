"""What the graph of blocks means: which branches are alive, where they part, and which have lost."""

from collections import defaultdict
from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from blockplay.network.blocks import Block
from blockplay.network.overview import Overview
from blockplay.tables.network.pictures.sides import SIDES

NEWS_FOR = 10
"""A loss is news until so many blocks have come after it."""


class Look(Enum):
    VALID = auto()
    LOST = auto()
    SECRET = auto()
    REFUSED = auto()
    AWAITED = auto()
    """The place for a side's first block."""
    UNHEARD = auto()
    """All that the other side may have made."""


class Spot(NamedTuple):
    name: str
    parent: str
    depth: int
    """A refused block's own number may be a lie."""
    work: int
    block: Block
    """Where there is none yet, the block before."""
    look: Look = Look.VALID
    side: int | None = None

    @property
    def is_empty(self) -> bool:
        return self.look in (Look.AWAITED, Look.UNHEARD)


class Branches:
    """`me` is the viewer's key."""

    def __init__(self, overview: Overview, me: str | None = None) -> None:
        self.overview, self.me, self.census = overview, me, overview.census.translated()
        self.here = [node for node in self.census.nodes if node.is_here]
        self.sees_all = set(overview.tips) != {me}
        """A node knows only what it believes itself."""
        self.spots = _spots(overview)
        """In the order in which they were heard, but none before its parent."""
        self.believers: defaultdict[str, list[str]] = defaultdict(list)
        for key, tip in overview.tips.items():
            if tip in self.spots:
                self.believers[tip].append(key)
        self.best = self._most_work(self.looking(Look.VALID))
        self._mark_the_lost()
        if self.census.is_split:
            self._add_empty_sides()
        self.alive = sorted(self._leaves(Look.VALID, Look.AWAITED, Look.UNHEARD), key=self._rank)
        """The ends of the branches that may yet win, the best first."""
        self.loser = self._latest_loser()

    def looking(self, *looks: Look) -> list[Spot]:
        return [spot for spot in self.spots.values() if spot.look in looks]

    def chain(self, end: Spot, after: Spot | None = None) -> list[Spot]:
        chain = [end]
        while chain[-1].parent:
            chain.append(self.spots[chain[-1].parent])
        return chain[::-1][after.depth + 1 if after else 0 :]

    def fork(self, ends: Iterable[Spot]) -> Spot:
        """The last block that they all share."""
        abreast: Iterable[tuple[Spot, ...]] = zip(*map(self.chain, ends), strict=False)
        return [first for first, *others in abreast if all(each is first for each in others)][-1]

    def side_of(self, end: Spot, fork: Spot) -> int | None:
        return next((spot.side for spot in self.chain(end, fork) if spot.side is not None), None)

    def ends(self) -> list[Spot]:
        """Those worth comparing. A loss is left out once there is a new race."""
        secret = sorted(self._leaves(Look.SECRET), key=self._rank)[:1]
        racing = [*self.alive, *secret]
        return [*racing, self.loser] if self.loser and len(racing) == 1 else racing

    def made_apart(self) -> list[Spot]:
        return [spot for spot in self.looking(Look.VALID, Look.LOST) if spot.side is not None]

    def is_news(self, spot: Spot) -> bool:
        """All that a split has made is as new as its last block."""
        alike = [spot] if spot.side is None else self.made_apart()
        time = max(each.block.time for each in alike)
        return sum(each.block.time > time for each in self.chain(self.best)) < NEWS_FOR

    def _rank(self, spot: Spot) -> tuple[int, int]:
        return -spot.work, -len(self.believers.get(spot.name, ()))

    def _most_work(self, spots: Iterable[Spot]) -> Spot:
        return min(spots, key=self._rank)

    def _leaves(self, *looks: Look) -> list[Spot]:
        spots = self.looking(*looks)
        parents = {spot.parent for spot in spots}
        return [spot for spot in spots if spot.name not in parents]

    def _mark_the_lost(self) -> None:
        """A branch has lost once it has less work than another, and no node is left on it."""
        valid = self.looking(Look.VALID)
        held = {*self.believers, *(spot.name for spot in valid if spot.work == self.best.work)}
        for side in range(len(SIDES)) if self.census.is_split else ():
            if own := [spot for spot in valid if spot.side == side]:
                held.add(self._most_work(own).name)
        for spot in reversed(valid):
            if spot.name in held:
                held.add(spot.parent)
            else:
                self.spots[spot.name] = spot._replace(look=Look.LOST)

    def _add_empty_sides(self) -> None:
        valid = self.looking(Look.VALID, Look.LOST)
        shared = self._most_work(spot for spot in valid if spot.side is None)
        own_side = next((node.side for node in self.census.nodes if node.key == self.me), None)
        for side, named in enumerate(SIDES):
            if not any(spot.side == side for spot in valid):
                look = Look.AWAITED if self.sees_all or side == own_side else Look.UNHEARD
                empty = Spot(named.mark, shared.name, shared.depth + 1, shared.work, shared.block, look, side)
                self.spots[empty.name] = empty

    def _latest_loser(self) -> Spot | None:
        lost = self._leaves(Look.LOST)
        ours = {spot.side for spot in self.chain(self.best)}
        # A side's whole branch matters more than a small fork that came after it.
        of_a_side = sorted((spot for spot in lost if spot.side not in {None, *ours}), key=self._rank)
        latest = sorted(lost, key=lambda spot: -spot.block.time)
        return next(filter(self.is_news, [*of_a_side[:1], *latest[:1]]), None)


def _spots(overview: Overview) -> dict[str, Spot]:
    tree, sides = overview.tree(), dict(overview.census.apart)
    heard = {name: place for place, name in enumerate([*overview.blocks, *overview.secret])}
    spots: dict[str, Spot] = {}
    for name, facts in tree.nodes(data=True):
        block = facts["block"]
        if not (parent := spots.get(block.parent)):
            spots[name], heard[name] = Spot(name, "", 0, 0, block), -1
            continue
        look = Look.REFUSED if name in overview.refused else parent.look
        if name in overview.secret and look is Look.VALID:
            look = Look.SECRET
        heard[name] = max(heard[name], heard[parent.name])
        spots[name] = Spot(name, parent.name, parent.depth + 1, facts["work"], block, look, sides.get(name))
    return dict(sorted(spots.items(), key=lambda each: heard[each[0]]))
