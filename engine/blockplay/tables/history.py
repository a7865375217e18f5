"""Stepping through a whole game."""

from typing import Any

from blockplay.play.sitting import Sitting
from blockplay.tables.area import Moment
from blockplay.toolkit.controls import Stepper
from blockplay.toolkit.panel import Panel


class History(Stepper):
    def __init__(self, panel: Panel) -> None:
        super().__init__(panel, last=0)
        self._stops = [0]

    def follow(self, sitting: Sitting[Any, Any, Any]) -> None:
        """A move that the onlooker did not see gets no step: even a blank one would give it away."""
        match = sitting.match
        seen = (move for move in range(len(match.moves)) if match.story(sitting.onlooker, move, move + 1))
        self._stops = [0, *(move + 1 for move in seen)]
        self.reset(len(self._stops) - 1, position=len(self._stops) - 1)

    @property
    def moment(self) -> Moment:
        return Moment(self._stops[self.position], self._stops[max(self.position - 1, 0)], is_live=False)
