"""What a lab stands on: the learner's peer, among classmates or among bots."""

from typing import NamedTuple

from blockplay.network.overview import Overview
from blockplay.network.peer import Peer
from blockplay.tables.network.pictures.branches import Branches
from blockplay.tables.network.pictures.room import room_picture, situation
from blockplay.tables.network.pictures.telling import is_of_a_reunion
from blockplay.tables.network.pictures.tree import tree_picture
from blockplay.tables.network.splits import Split, follow_split
from blockplay.toolkit.markup import Markup


class View(NamedTuple):
    tree: Markup
    situation: str
    room: Markup
    """Empty unless every node's belief is known."""
    is_of_a_reunion: bool


class Host:
    def __init__(self, peer: Peer) -> None:
        self.peer = peer
        self.split: Split | None = None
        """The latest that this node has been through."""
        self._drawn: tuple[object, View] | None = None

    def overview(self) -> Overview:
        return self.peer.overview()

    def settle(self) -> None:
        """Call it when time has passed, or the learner has done something."""
        self.split = follow_split(self.split, self.peer)

    def view(self) -> View:
        """Drawn once for each change, however many labs show it."""
        seen, me = self.overview(), self.peer.key
        state = seen.rules, len(seen.blocks), len(seen.refused), len(seen.secret), seen.tips, seen.census
        if not self._drawn or self._drawn[0] != state:
            branches = Branches(seen, me)
            room = room_picture(branches) if len(seen.tips) > 1 else Markup()
            has_met = bool(seen.census.apart) and is_of_a_reunion(branches)
            self._drawn = state, View(tree_picture(branches), situation(branches), room, has_met)
        return self._drawn[1]
