"""The authority of a table whose players each have a device."""

from blockplay.base.errors import IllegalMove
from blockplay.base.language import _
from blockplay.play.authority import DOUBLE_CLICK_SECONDS, Authority
from blockplay.play.dealer import AnyDealer
from blockplay.play.game import Seat
from blockplay.play.snapshot import CALL, REDO, UNDO

ANSWER_SECONDS = 6
LONGEST_MOVE = 5000


class AuthorityApart(Authority):
    """Its host calls `advance` often, with the time.

    A card that may be answered is put to everyone at once. Their answers stay secret, and all count when
    the time is up and never sooner. So neither haste nor delay gives a card away. They count in the order
    of the rules, so one may have to wait for the end of an earlier seat's quarrel.
    """

    def __init__(self, dealer: AnyDealer, revision: int = 0) -> None:
        """After a restart, `revision` must be one that no device has seen."""
        dealer.seating.is_apart = True
        super().__init__(dealer)
        self.revision = revision
        self._answers: dict[Seat, str] = {}
        self._timed: object = None
        """The wait that ends at `_due`."""
        self._due = 0.0

    @property
    def answering(self) -> tuple[Seat, ...]:
        """The people to whom a card is being put."""
        return tuple(seat for seat in self.dealer.answerers(self.match.state) if seat in self.seating.people)

    def answer_of(self, seat: Seat | None) -> str | None:
        return self._answers.get(seat) if seat is not None and seat in self.answering else None

    def seconds_to_answer(self, now: float) -> float | None:
        if not self.answering:
            return None
        return max(0, self._due - now) if self._timed == self._wait else ANSWER_SECONDS

    def receive(self, seat: Seat | None, move: str, revision: int) -> None:
        if len(move) > LONGEST_MOVE:
            raise IllegalMove(_("That is far too long. Take out what does not belong."))
        if move.strip().lower() in (UNDO, REDO, CALL):
            raise IllegalMove(_("With a device each, nobody can take a move back, or end the game for all."))
        if seat is not None and seat in self.answering:
            self._take_answer(seat, move, revision)
        else:
            self.dealer.check_is_no_message(move)
            super().receive(seat, move, revision)

    def advance(self, now: float) -> None:
        """Do what is due."""
        if self._timed == self._wait and now >= self._due:
            if self.answering:
                self._count_answers()
            elif self.moves_by_itself:
                self._move_automatically()
            self.catch_up()
        if self._timed != self._wait:
            pause = ANSWER_SECONDS if self.answering else max(DOUBLE_CLICK_SECONDS, self.dealer.pause())
            self._timed, self._due = self._wait, now + pause

    def hold(self) -> None:
        """Whatever was being timed gets its whole time again, from the next `advance`."""
        self._timed = None

    def call(self) -> None:
        """End the game. Whoever is ahead wins."""
        if not self.match.outcome:
            self._call()
            self.revision += 1

    @property
    def _wait(self) -> object:
        """What the table is waiting for. A stand-in who comes or goes can change that, with no move made."""
        return self.revision, bool(self.answering), self.moves_by_itself

    def _take_answer(self, seat: Seat, move: str, revision: int) -> None:
        self._check_revision(revision, oldest=self.revision)
        if seat in self._answers:
            raise IllegalMove(_("You have answered already."))
        answer = self.dealer.move_meant(move)
        if answer not in self.dealer.answers(self.match.state, seat):
            raise IllegalMove(_("You cannot answer with that."))
        self._answers[seat] = str(answer)

    def _count_answers(self) -> None:
        """Until one settles the matter or starts a quarrel. After that, whoever passed is asked again."""
        dealer, match = self.dealer, self.match
        for seat in dealer.answerers(match.state):
            if dealer.answerers(match.state)[:1] != (seat,):
                break
            self._move_automatically()
        self._answers = {
            seat: answer
            for seat, answer in self._answers.items()
            if answer != str(dealer.answers(match.state, seat)[-1])
        }

    def _move_automatically(self) -> None:
        """A person's answer counts even if a bot has stood in since."""
        if (actor := self.match.to_act) in self._answers:
            self.match.play(self._answers.pop(actor))
            self.revision += 1
        else:
            super()._move_automatically()
        if not self.dealer.answerers(self.match.state):
            self._answers.clear()

    def _asked(self, viewer: Seat | None) -> tuple[Seat | None, ...]:
        if answering := self.answering:
            return tuple(seat for seat in answering if seat != viewer or seat not in self._answers)
        return super()._asked(viewer)
