"""The one authority of a table. It alone rolls, moves the bots, knows every card and saves the game."""

from collections.abc import Iterator

from blockplay.base.errors import CannotSave, IllegalMove
from blockplay.base.language import _
from blockplay.base.plain import Plain
from blockplay.play.dealer import AnyDealer, Moment
from blockplay.play.game import Seat
from blockplay.play.match import checked_seat
from blockplay.play.saved_games import Autosave
from blockplay.play.seating import seat_plan
from blockplay.play.snapshot import CALL, PACES, REDO, UNDO, Snapshot

DOUBLE_CLICK_SECONDS = 0.35


class Authority:
    """Takes moves from seats, and gives them snapshots. Nothing is shown before it is saved.

    It has no clock: after each move, whoever hosts it runs `automatic_moves` and waits where that says.
    """

    def __init__(self, dealer: AnyDealer, autosave: Autosave | None = None) -> None:
        self.dealer, self.autosave = dealer, autosave
        self.match, self.seating = dealer.match, dealer.seating
        self.revision = 0
        self._last_request = 0
        """The revision that a person's latest move or request made."""
        # Nobody can say what was looked at before a saved game was opened.
        self._shown = dict.fromkeys(self.seating.people, len(self.match.moves))
        self._warning = ""

    def receive(self, seat: Seat | None, move: str, revision: int) -> None:
        """Make a seat's move, given in writing, or raise IllegalMove and change nothing."""
        requests = {UNDO: self._undo, REDO: self._redo, CALL: self._call}
        if move in requests:
            if seat not in self.seating.in_charge:
                raise IllegalMove(_("Only the people who are playing can do that."))
            # Bots may have moved while the request was on its way, and it still means the same.
            self._check_revision(revision, oldest=self._last_request)
            requests[move]()
        else:
            if self.match.outcome:
                raise IllegalMove(_("The game is over."))
            if seat not in self.waits_for():
                raise IllegalMove(_("Wait a moment: it is not your move."))
            self._check_revision(revision, oldest=self.revision)
            self.match.play(self.dealer.move_meant(move))
        self._last_request = self.revision = self.revision + 1
        self.catch_up()

    def snapshot(self, seat: Seat | None, steps_back: int | None = None) -> Plain:
        """For a seat, or with None for someone who watches. With `steps_back`, a step of the history."""
        match = self.match
        seat = checked_seat(seat, match.players)
        last_wait = self._last_wait(seat)
        if steps_back is None:
            moment, history_steps = Moment(len(match.moves), news_from=last_wait or 0), None
            waits_for = self._asked(seat)
        else:
            steps = self._history(seat)
            history_steps, waits_for = len(steps) - 1, ()
            moment = steps[max(0, min(history_steps - steps_back, history_steps))]
        if seat is not None:
            self._shown[seat] = max(self._shown.get(seat, 0), moment.moves)
        snapshot = Snapshot(
            revision=self.revision,
            players=match.players,
            rules=match.rules,
            equipment=match.game.equipment.to_data(match.equipment),
            options=self.seating.options,
            moves=moment.moves,
            history_steps=history_steps,
            waits_for=waits_for,
            outcome=match.game.outcome(match.states[moment.moves]),
            can_undo=self.was_called() or last_wait is not None,
            can_redo=bool(match.undone),
            warning=self._warning,
            scene=self.dealer.scene(moment, seat, is_asked=seat in waits_for),
        )
        return self.dealer.codec.write(snapshot)

    def set_option(self, name: str, value: Plain) -> None:
        self.seating.options[name] = value
        self.match.table = seat_plan(self.seating.seats, self.seating.options)
        self._save()

    def waits_for(self) -> tuple[Seat | None, ...]:
        return self._asked(self.seating.lone_person)

    @property
    def moves_by_itself(self) -> bool:
        """Whether the next move is one that no person makes."""
        return self.match.outcome is None and not self.waits_for()

    def was_called(self) -> bool:
        """Whether somebody ended the game. The rules may end it early too."""
        return bool(self.match.moves) and str(self.match.moves[-1]) == CALL

    def catch_up(self) -> None:
        """Make the moves that need neither a person nor a pause, and save."""
        while self.moves_by_itself and not self.dealer.pause():
            self._move_automatically()
        self._save()

    def automatic_moves(self, pace: str) -> Iterator[float | None]:
        """Go on until a person is wanted. Before each move, it yields any seconds to wait."""
        # At any pace the first one waits, or a double click's second half would play the next turn.
        least = DOUBLE_CLICK_SECONDS
        while self.moves_by_itself:
            revision = self.revision
            yield max(least, self.dealer.pause() * PACES[pace]) or None
            if revision == self.revision:  # Or someone has stepped in during the wait.
                self._move_automatically()
                self.catch_up()
                least = 0

    def _move_automatically(self) -> None:
        self.match.play(self.dealer.automatic_move())
        self.revision += 1

    def _check_revision(self, revision: int, oldest: int) -> None:
        if revision not in range(oldest, self.revision + 1):
            raise IllegalMove(_("The game has moved on since you chose that. Look again."))

    def _undo(self) -> None:
        """Go back to before the last thing that a person did."""
        if self.was_called():
            moves = len(self.match.moves) - 1
        elif (last_wait := self._last_wait(self.seating.lone_person)) is not None:
            moves = last_wait
            self.dealer.check_undo(moves, self._shown)
        else:
            raise IllegalMove(_("There is no move of yours to take back."))
        while len(self.match.moves) > moves:
            self.match.undo()
        self._shown = {seat: min(shown, moves) for seat, shown in self._shown.items()}

    def _redo(self) -> None:
        self.match.redo()
        while self.match.undone and self.moves_by_itself:
            self.match.redo()

    def _call(self) -> None:
        self.match.play(CALL)

    def _asked(self, viewer: Seat | None) -> tuple[Seat | None, ...]:
        return self.dealer.waits_for(self.match.state, viewer)

    def _last_wait(self, viewer: Seat | None) -> int | None:
        """How many moves came before the last one that a person made."""
        earlier = reversed(range(len(self.match.moves)))
        return next(
            (moves for moves in earlier if self.dealer.waits_for(self.match.states[moves], viewer)), None
        )

    def _history(self, seat: Seat | None) -> list[Moment]:
        """A move that the seat did not see gets no step: even a blank one would give it away."""
        steps = [Moment(moves=0, news_from=0)]
        for move in range(len(self.match.moves)):
            if self.match.story(seat, move, move + 1):
                steps.append(Moment(moves=move + 1, news_from=steps[-1].moves))
        return steps

    def _save(self) -> None:
        """A failure is only a warning: play goes on, and the next move tries again."""
        self._warning = ""
        try:
            if self.autosave:
                self.autosave.write(self.match)
        except CannotSave as error:
            self._warning = _(
                "{error} You can play on, but the game will be lost if this page closes.", error=error
            )
