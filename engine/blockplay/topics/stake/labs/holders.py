"""A switch for each player's stake."""

from functools import partial

from blockplay.base.language import _
from blockplay.play.game import Seat
from blockplay.survival.example import NAMES
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.panel import Panel


class Holders(Buttons):
    """`seats` are those that hold stake."""

    def __init__(self, panel: Panel, seats: frozenset[Seat] = frozenset()) -> None:
        super().__init__(panel, style="bp-even bp-holders")
        self.seats = seats
        self._offer_switches()

    def _switch(self, seat: Seat) -> None:
        self.seats ^= {seat}
        self._offer_switches()

    def _offer_switches(self) -> None:
        self.offer(
            *(
                Action(
                    _("Stake for {name}", name=name), partial(self._switch, seat), chosen=seat in self.seats
                )
                for seat, name in enumerate(NAMES)
            )
        )
