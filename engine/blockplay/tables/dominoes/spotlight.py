"""Which chains are on show, of up to six."""

from collections.abc import Collection, Sequence

from blockplay.dominoes.chain import Chain
from blockplay.dominoes.moves import Move
from blockplay.dominoes.scene import Scene
from blockplay.dominoes.state import rivals
from blockplay.play.game import Seat


class Spotlight:
    """`home` is a person at this screen, and `away` a rival. A phone has room only for the one in `front`."""

    def __init__(self, people: Collection[Seat], players: int) -> None:
        self._people, self._players = people, players
        self.home = self.front = next(iter(people), 0)
        self.away = rivals(self.home, players)[0]

    def turn_to(self, seat: Seat) -> None:
        self.front = seat
        if seat != self.home:
            self.away = seat

    def turn_to_one_of(self, moves: Sequence[Move]) -> None:
        seats = [self.home if move.target is None else move.target for move in moves]
        if seats:
            self.turn_to(self.away if self.away in seats else seats[0])

    def follow(self, scene: Scene, actor: Seat | None, before: Sequence[Chain]) -> None:
        """Turn to the chains where something is going on. The mover may just have ended their turn."""
        view = scene.view
        if view.turn in self._people and (actor is None or scene.answerers):
            self.home = view.turn
        elif actor is not None:
            self.home = actor
        target = view.announced.move.target if view.announced else None
        winner = view.outcome.winner if view.outcome else None
        self.away = _first_in(
            rivals(self.home, self._players), winner, target, scene.mover, view.turn, self.away
        )
        shown = (self.home, self.away)
        changed = [seat for seat in shown if scene.mover == view.turn and before[seat] != view.chains[seat]]
        picking = actor if view.task in ("place", "give") else None
        self.front = _first_in(shown, winner, picking, target, *changed, view.turn)


def _first_in(seats: Sequence[Seat], *wanted: Seat | None) -> Seat:
    return next((seat for seat in wanted if seat is not None and seat in seats), seats[0])
