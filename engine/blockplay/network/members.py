"""What the relay knows of each node, and of each item that one has sent."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from blockplay.base.plain import Plain
from blockplay.network.blocks import Block, Item
from blockplay.network.messages import Census, Neighbour, written

Send: TypeAlias = Callable[[Plain], object]


@dataclass
class Member:
    key: str
    owner: str
    """One pupil may have a key on each of several devices."""
    name: str
    side: int | None = None
    send: Send | None = None
    """None while it is away."""
    tip: str = ""
    is_mining: bool = False
    census: Census | None = None
    """The last that it was told."""

    @property
    def as_neighbour(self) -> Neighbour:
        return Neighbour(self.key, self.name, bool(self.send), self.is_mining, self.side)

    def tell(self, kind: str, **fields: object) -> None:
        if self.send:
            self.send(written(kind, **fields))

    def tell_census(self, census: Census) -> None:
        """Only what it may know, and only if that has changed: even a needless message would be a hint."""
        apart = tuple((name, side) for name, side in census.apart if self.side in (None, side))
        census = census._replace(team=census.team if self.key in census.team else (), apart=apart)
        if self.send and census != self.census:
            self.census = census
            self.send(_census_message(census))


@lru_cache(maxsize=4)  # A whole class is told the same few.
def _census_message(census: Census) -> Plain:
    return written("census", census=census)


class Entry(NamedTuple):
    item: Item
    sender: str
    side: int | None
    """The only one that may hear of it, while the room is split."""

    def reaches(self, side: int | None) -> bool:
        return self.side in (None, side)


def blocks_in(log: Mapping[str, Entry]) -> dict[str, Block]:
    return {name: entry.item for name, entry in log.items() if isinstance(entry.item, Block)}
