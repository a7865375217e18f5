"""Keeping hands secret when several people share one screen."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from blockplay.base.errors import IllegalMove
from blockplay.base.text import isolated
from blockplay.dominoes.cards import NO_CARD
from blockplay.dominoes.moves import PASS, Move
from blockplay.dominoes.state import State, View
from blockplay.play.game import Seat
from blockplay.play.sitting import Sitting
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import set_visible, styled
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import Box
from blockplay.toolkit.svg import shortened

DominoesSitting: TypeAlias = Sitting[State, Move, View]


class Privacy:
    """Whose hand is open. A person who is alone with bots has nothing to hide."""

    def __init__(self, sitting: DominoesSitting) -> None:
        self._sitting, self._match = sitting, sitting.match
        self._opened: Seat | None = None
        # Nobody can say what was looked at before a saved game was opened.
        self._looked = dict.fromkeys(sitting.people, len(self._match.moves))

    def open(self, seat: Seat) -> None:
        self._opened = seat

    def close(self) -> None:
        self._opened = None

    def viewer(self) -> Seat | None:
        """The seat whose cards may be drawn now. A hand closes as soon as someone else is to act."""
        moves = len(self._match.moves)
        self._looked = {seat: min(looked, moves) for seat, looked in self._looked.items()}
        if self._opened != self._match.to_act:
            self.close()
        if self._opened is None:
            return self._sitting.onlooker
        self._looked[self._opened] = moves
        return self._opened

    def check_undo(self, moves: int) -> None:
        """Among people, nobody may learn of a card and then choose again."""
        if self._sitting.is_shared and any(map(self._revealed, range(moves, len(self._match.moves)))):
            raise IllegalMove("A hidden card has been seen since that move, so it cannot be taken back.")

    def _revealed(self, index: int) -> bool:
        move, before = self._match.moves[index], self._match.states[index]
        if move.verb == "mine":
            return self._looked.get(before.steps[-1].seat, 0) > index
        by_a_bot = self._match.game.to_act(before) in self._sitting.bots
        return move.verb in ("take", "nyet") or (by_a_bot and move.card != NO_CARD)


class Cover(Box):
    """The buttons over a closed hand.

    Each person has buttons of their own, in a place of their own. So neither a late press nor the
    second half of a double click can reach those of the next person.
    """

    def __init__(
        self, panel: Panel, sitting: DominoesSitting, privacy: Privacy, play: Callable[[Move], None]
    ) -> None:
        super().__init__()
        styled(self, "bp-cover")
        self._names, self._privacy, self._play = sitting.match.players, privacy, play
        self._buttons = {seat: Buttons(panel, style="bp-column") for seat in sitting.people}
        self.children = tuple(Box([buttons]) for buttons in self._buttons.values())

    def render(self, covered: Seat | None, may_pass: bool) -> None:
        for seat, buttons in self._buttons.items():
            name = isolated(shortened(self._names[seat], 14))
            actions = [Action(f"Show {name}'s cards", partial(self._privacy.open, seat))]
            actions += [Action("Let it happen", partial(self._play, PASS))] * may_pass
            buttons.offer(*(actions if seat == covered else ()))
        set_visible(self, covered is not None)
