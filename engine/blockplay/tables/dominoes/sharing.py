"""Several people at one screen: whose hand is open, and one question about a Nyet for them all.

The rules ask seat after seat. The screen asks once, and then gives the authority each answer in its turn.
"""

from collections.abc import Callable, Iterable
from itertools import takewhile

from blockplay.base.errors import IllegalMove
from blockplay.base.language import ngettext
from blockplay.base.text import isolated, listed
from blockplay.dominoes.moves import PASS, SAY_NYET, Move
from blockplay.dominoes.nyet import SHIELDED_FROM
from blockplay.dominoes.scene import Scene
from blockplay.dominoes.state import View
from blockplay.play.game import Seat
from blockplay.play.snapshot import UNDO, Link, Snapshot


def saves_only_its_player(view: View) -> bool:
    """Whether a Nyet said now would leave the others open to the card."""
    return view.announced is not None and view.announced.move.card in SHIELDED_FROM


class SharedScreen:
    """`look` gives an onlooker's snapshot of the live position."""

    def __init__(self, link: Link, look: Callable[[], Snapshot[Scene]]) -> None:
        self._link, self._look = link, look
        self.opened: Seat | None = None
        """Who has asked to see their cards."""

    def may_look(self, snapshot: Snapshot[Scene]) -> list[Seat]:
        """The person who is waited for, and then any others here who could say Nyet to the same card."""
        here = [seat for seat in self._link.seats if seat is not None]
        waited_for = [seat for seat in here if seat in snapshot.waits_for]
        return waited_for and waited_for + [seat for seat in snapshot.scene.answerers[1:] if seat in here]

    def before_opened(self, snapshot: Snapshot[Scene]) -> list[Seat]:
        """The people whom the rules ask before the one whose hand is open."""
        if self.opened is None:
            return []
        return list(takewhile(lambda seat: seat != self.opened, self.may_look(snapshot)))

    def open(self, seat: Seat) -> None:
        self.opened = seat

    def viewer(self) -> Seat | None:
        """A hand closes as soon as someone else is to act. To ask for it would count as seeing its cards."""
        if self.opened is not None and self.opened not in self.may_look(self._look()):
            self.opened = None
        return self.opened

    def let_pass(self, then_open: Seat | None) -> None:
        self._answer((seat, PASS) for seat in self.may_look(self._look()))
        self.opened = then_open

    def answer_early(self, move: Move) -> None:
        """A look costs earlier people nothing. Only a Nyet that saves them too passes for them."""
        now = self._look()
        earlier = self.before_opened(now)
        if move != SAY_NYET:
            self.opened = None
        elif saves_only_its_player(now.scene.view):
            self.opened = None
            first = listed([isolated(now.players[seat]) for seat in earlier])
            raise IllegalMove(
                ngettext(
                    "First {names} must show their cards and answer. Then say your Nyet.",
                    "First {names} must show their cards and answer. Then say your Nyet.",
                    len(earlier),
                    names=first,
                )
            )
        else:
            self._answer([*((seat, PASS) for seat in earlier), (self.opened, move)])

    def finish(self, request: str) -> None:
        """Carry an undo or a redo on through a question's passes, since one press made them all."""
        for seat in self._link.seats[1:]:
            now = self._look()
            is_possible = now.can_undo if request == UNDO else now.can_redo
            if now.scene.passed.isdisjoint(self._link.seats) or not is_possible:
                return
            self._link.send(seat, request, now.revision)

    def _answer(self, answers: Iterable[tuple[Seat | None, Move]]) -> None:
        """Bots answer in between. If one says Nyet, that is a new question, and the rest is not sent."""
        question = self._look().scene.view
        for seat, move in answers:
            now = self._look()
            if now.scene.view != question or seat not in now.waits_for:
                return
            self._link.send(seat, str(move), now.revision)
