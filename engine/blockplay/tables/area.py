"""The part of a table that differs from game to game."""

from typing import Any, ClassVar, Generic

from ipywidgets import Widget

from blockplay.base.plain import Codec
from blockplay.base.text import isolated
from blockplay.play.dealer import Scene
from blockplay.play.game import Seat
from blockplay.play.names import shown_name
from blockplay.play.seating import checked_options
from blockplay.play.snapshot import Link, Snapshot
from blockplay.toolkit.layout import styled
from blockplay.toolkit.markup import Markup
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import Box, discard


class PlayArea(Box, Generic[Scene]):
    """Draws snapshots, and turns presses into moves. It knows its game through the link alone."""

    scene_type: ClassVar[type]
    codec: ClassVar[Codec]

    def __init__(self, panel: Panel, link: Link) -> None:
        super().__init__()
        styled(self, "bp-column")
        self.panel, self.link = panel, link
        self.onlooker = link.seats[0] if len(link.seats) == 1 else None
        """Whose secrets may be on show at any time: those of a person who has the screen to themselves."""
        self.snapshot = self.look(self.onlooker)
        """The one on show."""
        self.names = [isolated(name) for name in self.snapshot.players]
        self.options = checked_options(self.snapshot.options)
        self.is_apart = False
        """Whether the other people are at screens of their own, and do not wait for this one."""

    @property
    def asked(self) -> list[Seat | None]:
        """Those at this screen who may move."""
        return [seat for seat in self.snapshot.waits_for if seat in self.link.seats]

    def look(self, seat: Seat | None, steps_back: int | None = None) -> Snapshot[Scene]:
        snapshot: Snapshot[Scene] = self.codec.read(Snapshot, self.link.snapshot(seat, steps_back))
        scene = self.codec.read(self.scene_type, snapshot.scene)
        return snapshot._replace(players=tuple(map(shown_name, snapshot.players)), scene=scene)

    def render(self, steps_back: int | None = None) -> None:
        """Draw the live position, or a step of the history."""
        seat = self.viewer() if steps_back is None else self.onlooker
        old, self.snapshot = self.snapshot, self.look(seat, steps_back)
        # A laptop that starts again gives the same position a new revision.
        has_moved_on = self.snapshot.revision != old.revision and self.snapshot.scene != old.scene
        self.draw(self.snapshot.scene, has_moved_on)

    def sit_apart(self, countdown: Widget) -> None:
        """From now on, mark the onlooker's seat. A game with cards to answer finds `countdown` a place."""
        self.is_apart = True

    def send(self, move: object) -> None:
        """Send a move, or a request such as UNDO, in the name of whoever has pressed."""
        seat, *_ = self.asked or self.link.seats
        self.link.send(seat, str(move), self.snapshot.revision)

    def viewer(self) -> Seat | None:
        """Whose snapshot of the live position is to be drawn."""
        return self.onlooker

    def draw(self, scene: Scene, has_moved_on: bool) -> None:
        raise NotImplementedError

    def summary(self) -> Markup:
        """A plot of how the finished game went."""
        raise NotImplementedError

    def interrupt(self) -> None:
        """Drop any half-made move and hide any secret: the table has gone back, or is to show a page."""


class AreaHolder(Box):
    """The place of one play area at a time."""

    def __init__(self) -> None:
        super().__init__()
        styled(self, "bp-column")
        self.area: PlayArea[Any] | None = None

    def hold(self, area: PlayArea[Any] | None) -> None:
        old, self.area, self.children = self.area, area, (area,) if area else ()
        if old:
            discard(old)
