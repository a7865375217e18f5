"""The line to an authority in this very process."""

from blockplay.base.plain import Plain
from blockplay.play.authority import Authority
from blockplay.play.game import Seat
from blockplay.toolkit.panel import Panel


class LocalLink:
    """All the people sit at the one screen, and its panel lends the clock by which the bots move."""

    def __init__(self, panel: Panel, authority: Authority) -> None:
        self.authority, self._panel = authority, panel
        self.seats = authority.seating.in_charge
        self._pace: str | None = None

    def snapshot(self, seat: Seat | None, steps_back: int | None = None) -> Plain:
        return self.authority.snapshot(seat, steps_back)

    def send(self, seat: Seat | None, move: str, revision: int) -> None:
        self.authority.receive(seat, move, revision)
        self._restart_clock()

    def set_option(self, name: str, value: Plain) -> None:
        self.authority.set_option(name, value)

    def set_pace(self, pace: str | None) -> None:
        self._pace = pace
        if pace:
            self.authority.catch_up()
        self._restart_clock()

    def _restart_clock(self) -> None:
        self._panel.stop()
        if self._pace and self.authority.moves_by_itself:
            self._panel.start(self.authority.automatic_moves(self._pace))
