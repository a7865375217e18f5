"""All that passes between a table's authority and a screen."""

from typing import Any, Generic, NamedTuple, Protocol

from blockplay.base.plain import Plain
from blockplay.play.dealer import Scene
from blockplay.play.game import Outcome, Seat

UNDO, REDO, CALL = "undo", "redo", "call"
"""Sent as moves are, by anyone in charge and at any time."""

PACES = {"steady": 1.0, "quick": 0.35, "instant": 0.0}
"""Each pace's share of the usual pause."""


class Snapshot(NamedTuple, Generic[Scene]):
    """A table as one seat may know it. It travels as plain data."""

    revision: int
    """Goes up with every change. A move names the revision on which it was chosen."""
    players: tuple[str, ...]
    rules: dict[str, int]
    equipment: dict[str, Any]
    """The deck or board, as in its file."""
    options: dict[str, Any]
    moves: int
    """How many led to the position that is shown."""
    history_steps: int | None
    """How many steps back the history goes, if this is one of them. None for the live position."""
    waits_for: tuple[Seat | None, ...]
    """Who may move. Nobody while the bots do, after the end and in the history."""
    outcome: Outcome | None
    can_undo: bool
    can_redo: bool
    warning: str
    scene: Scene

    @property
    def is_live(self) -> bool:
        return self.history_steps is None


class Link(Protocol):
    """One screen's line to the authority, wherever that is. Only plain data goes either way.

    An answer may come late. Whoever holds the line then refreshes the screen, or shows the refusal on it.
    """

    @property
    def seats(self) -> tuple[Seat | None, ...]:
        """Those of the people at this screen, or just None if it only watches."""

    def snapshot(self, seat: Seat | None, steps_back: int | None = None) -> Plain:
        """The newest that has come for a seat: of the live position, or of a step of the history."""

    def send(self, seat: Seat | None, move: str, revision: int) -> None: ...

    def set_option(self, name: str, value: Plain) -> None:
        """Change a choice that is saved with the game."""

    def set_pace(self, pace: str | None) -> None:
        """One of PACES, or None to have the bots wait."""
