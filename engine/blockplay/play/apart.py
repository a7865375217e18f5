"""The authority of a table whose players each have a device."""

from typing import NamedTuple

from blockplay.base.errors import IllegalMove
from blockplay.play.authority import DOUBLE_CLICK_SECONDS, Authority
from blockplay.play.dealer import AnyDealer
from blockplay.play.game import Seat
from blockplay.play.snapshot import CALL, REDO, UNDO

ANSWER_SECONDS = 6


class Timer(NamedTuple):
    revision: int
    is_for_answers: bool
    due: float


class AuthorityApart(Authority):
    """Its host calls `advance` often, with the time.

    A card that may be answered is put to everyone at once. Their answers stay secret, and all count when
    the time is up and never sooner. So neither haste nor delay gives a card away.
    """

    def __init__(self, dealer: AnyDealer, revision: int = 0) -> None:
        """After a restart, `revision` must be one that no device has seen."""
        dealer.seating.is_apart = True
        super().__init__(dealer)
        self.revision = revision
        self._answers: dict[Seat, str] = {}
        self._timer: Timer | None = None

    @property
    def answering(self) -> tuple[Seat, ...]:
        """The people to whom a card is being put."""
        return tuple(seat for seat in self.dealer.answerers(self.match.state) if seat in self.seating.people)

    def answer_of(self, seat: Seat | None) -> str | None:
        return None if seat is None else self._answers.get(seat)

    def seconds_to_answer(self, now: float) -> float | None:
        if not self.answering:
            return None
        return max(0, self._timer.due - now) if self._timer and self._is_timing() else ANSWER_SECONDS

    def receive(self, seat: Seat | None, move: str, revision: int) -> None:
        if move.strip().lower() in (UNDO, REDO, CALL):
            raise IllegalMove("With a device each, nobody can take a move back, or end the game for all.")
        if seat is None or seat not in self.answering:
            self.dealer.check_is_no_message(move)
            super().receive(seat, move, revision)
            return
        self._check_revision(revision, oldest=self.revision)
        if seat in self._answers:
            raise IllegalMove("You have answered already.")
        if self.dealer.move_meant(move) not in self.dealer.answers(self.match.state, seat):
            raise IllegalMove("You cannot answer with that.")
        self._answers[seat] = move

    def advance(self, now: float) -> None:
        """Do what is due."""
        if self._timer and self._is_timing() and now >= self._timer.due:
            if self.answering:
                self._count_answers()
            elif self.moves_by_itself:
                self._move_automatically()
            self._answers, self._timer = {}, None
            self.catch_up()
        if self.answering and not self._is_timing():
            self._timer = Timer(self.revision, is_for_answers=True, due=now + ANSWER_SECONDS)
        elif self.moves_by_itself and not self._is_timing():
            pause = max(DOUBLE_CLICK_SECONDS, self.dealer.pause())
            self._timer = Timer(self.revision, is_for_answers=False, due=now + pause)

    def hold(self) -> None:
        """Whatever was being timed gets its whole time again, from the next `advance`."""
        self._timer = None

    def call(self) -> None:
        """End the game. Whoever is ahead wins."""
        if not self.match.outcome:
            self._call()
            self.revision += 1

    def _is_timing(self) -> bool:
        timer = self._timer
        return timer is not None and timer[:2] == (self.revision, bool(self.answering))

    def _count_answers(self) -> None:
        """In the order of the rules, until one of them settles the matter or starts a quarrel."""
        for seat in self.dealer.answerers(self.match.state):
            if self.dealer.answerers(self.match.state)[:1] != (seat,):
                break
            answer = self._answers.get(seat)
            self.match.play(self.dealer.move_meant(answer) if answer else self.dealer.automatic_move())
        self.revision += 1

    def _asked(self, viewer: Seat | None) -> tuple[Seat | None, ...]:
        if answering := self.answering:
            return tuple(seat for seat in answering if seat != viewer or seat not in self._answers)
        return super()._asked(viewer)
