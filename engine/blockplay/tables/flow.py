"""How a game moves along at a table: bots at their pace, undo and redo."""

from collections.abc import Callable
from typing import Any

from blockplay.base.errors import IllegalMove
from blockplay.play.sitting import Sitting
from blockplay.tables.area import Moment, PlayArea
from blockplay.toolkit.panel import Job, Panel

CALL = "call"
PACES = {"steady": 1.0, "quick": 0.35, "instant": 0.0}
"""Each pace's share of the usual pause."""
DOUBLE_CLICK_SECONDS = 0.35


class Flow:
    """One sitting and its play area, kept moving on a panel. Nothing is shown before it is saved."""

    def __init__(
        self,
        panel: Panel,
        sitting: Sitting[Any, Any, Any],
        area: Callable[..., PlayArea[Any, Any, Any]],
        pace: str = "steady",
    ) -> None:
        self.panel, self.sitting, self.match, self.pace = panel, sitting, sitting.match, pace
        self.area = area(panel, sitting, self.play)

    @property
    def now(self) -> Moment:
        """The live position. Its news starts with the last move that a person made."""
        return Moment(len(self.match.moves), self._last_wait() or 0, is_live=True)

    @property
    def can_undo(self) -> bool:
        return self._undo_target() is not None

    def play(self, move: Any) -> None:
        if not self._waits_at(len(self.match.moves)):
            raise IllegalMove(
                "The game is over." if self.match.outcome else "Wait a moment: it is not your move."
            )
        self.match.play(move)
        self.carry_on()

    def call(self) -> None:
        self.area.interrupt()
        self.match.play(CALL)
        self.carry_on()

    def undo(self) -> None:
        """Go back to before the last thing that a person did."""
        target = self._undo_target()
        if target is None:
            raise IllegalMove("There is no move of yours to take back.")
        if not self._was_called():
            self.area.check_undo(target)
        self.area.interrupt()
        while len(self.match.moves) > target:
            self.match.undo()
        self.carry_on()

    def redo(self) -> None:
        self.match.redo()
        self.area.interrupt()
        while self.match.undone and self._is_automatic():
            self.match.redo()
        self.carry_on()

    def next_pace(self) -> None:
        names = list(PACES)
        self.pace = names[(names.index(self.pace) + 1) % len(names)]
        self.carry_on()

    def carry_on(self) -> None:
        """Make the moves that need neither a person nor a pause, and leave the rest to a job."""
        self.panel.stop()
        self._hurry()
        if self._is_automatic():
            self.panel.start(self._automatic_moves())

    def _automatic_moves(self) -> Job:
        """At any pace the first one waits, or a double click's second half would play the next turn."""
        least = DOUBLE_CLICK_SECONDS
        while self._is_automatic():
            yield max(least, self.area.pause() * PACES[self.pace]) or None
            self.match.play(self.area.automatic_move())
            self._hurry()
            least = 0

    def _hurry(self) -> None:
        while self._is_automatic() and not self.area.pause():
            self.match.play(self.area.automatic_move())
        self.sitting.save()

    def _is_automatic(self) -> bool:
        return self.match.outcome is None and not self._waits_at(len(self.match.moves))

    def _waits_at(self, moves: int) -> bool:
        state = self.match.states[moves]
        return self.match.game.outcome(state) is None and self.area.waits_for_person(state)

    def _last_wait(self) -> int | None:
        return next(filter(self._waits_at, reversed(range(len(self.match.moves)))), None)

    def _undo_target(self) -> int | None:
        return len(self.match.moves) - 1 if self._was_called() else self._last_wait()

    def _was_called(self) -> bool:
        return bool(self.match.moves) and str(self.match.moves[-1]) == CALL
