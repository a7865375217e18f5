"""The buttons over a closed hand, when several people share one screen."""

from collections.abc import Callable, Mapping
from functools import partial

from blockplay.base.text import isolated
from blockplay.play.game import Seat
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import set_visible, styled
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import Box
from blockplay.toolkit.svg import shortened


class Cover(Box):
    """Each person has buttons of their own, in a place of their own.

    So neither a late press nor the second half of a double click can reach those of the next person.
    """

    def __init__(
        self,
        panel: Panel,
        people: Mapping[Seat, str],
        show: Callable[[Seat], None],
        let_pass: Callable[[], None],
    ) -> None:
        super().__init__()
        styled(self, "bp-cover")
        self._people, self._show, self._let_pass = people, show, let_pass
        self._buttons = {seat: Buttons(panel, style="bp-column") for seat in people}
        self.children = tuple(Box([buttons]) for buttons in self._buttons.values())

    def render(self, covered: Seat | None, may_pass: bool) -> None:
        for seat, buttons in self._buttons.items():
            name = isolated(shortened(self._people[seat], 14))
            actions = [Action(f"Show {name}'s cards", partial(self._show, seat))]
            if may_pass:
                actions.append(Action("Let it happen", self._let_pass))
            buttons.offer(*(actions if seat == covered else ()))
        set_visible(self, covered is not None)
