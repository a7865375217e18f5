"""A switch for each player's stake."""

from collections.abc import Callable
from functools import partial

from blockplay.play.game import Seat
from blockplay.survival.example import NAMES
from blockplay.widgets.controls import Action, Buttons
from blockplay.widgets.panel import Panel


class Holders(Buttons):
    """`seats` hold stake, and `then` is called after a change."""

    def __init__(
        self, panel: Panel, seats: frozenset[Seat] = frozenset(), then: Callable[[], object] = lambda: None
    ) -> None:
        super().__init__(panel)
        self.seats, self._then = seats, then
        self._offer_switches()

    def _switch(self, seat: Seat) -> None:
        self.seats ^= {seat}
        self._offer_switches()
        self._then()

    def _offer_switches(self) -> None:
        self.offer(
            *(
                Action(f"Stake for {name}", partial(self._switch, seat), chosen=seat in self.seats)
                for seat, name in enumerate(NAMES)
            )
        )
