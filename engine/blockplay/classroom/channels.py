"""How what a class does together reaches its pupils' tabs. The other end is course/class_line.py."""

from typing import Protocol

from blockplay.base.fields import Fields
from blockplay.classroom.room import Pupil, Tab

LIVE_SECONDS = 0.05


class Channel(Protocol):
    """A tab is on it from its first message, until it leaves or is closed."""

    def take(self, pupil: Pupil, tab: Tab, message: Fields) -> None:
        """Raising BadFile ends the connection, as no page of ours sends such a message."""

    def leave(self, tab: Tab) -> None: ...

    def tick(self) -> None:
        """Called every LIVE_SECONDS."""

    async def settled(self) -> None:
        """Wait until all is on disk."""
