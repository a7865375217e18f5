"""The buttons over a closed hand, when several people share one screen."""

from collections.abc import Callable, Collection, Mapping
from functools import partial

from blockplay.base.language import _
from blockplay.base.text import isolated
from blockplay.dominoes.cards import BIRTHDAY
from blockplay.dominoes.scene import Scene
from blockplay.play.game import Seat
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import set_visible, styled
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import Box
from blockplay.toolkit.svg import shortened


class Cover(Box):
    """Each person has a button of their own, in a place of its own, so a late press opens no other hand.

    `let_pass` answers a question for all, and is told whose hand to open afterwards.
    """

    def __init__(
        self,
        panel: Panel,
        people: Mapping[Seat, str],
        show: Callable[[Seat], None],
        let_pass: Callable[[Seat | None], None],
    ) -> None:
        super().__init__()
        styled(self, "bp-cover")
        self._names = {seat: isolated(shortened(name, 12)) for seat, name in people.items()}
        self._show, self._let_pass = show, let_pass
        self._shows, self._passing = (
            {seat: Buttons(panel) for seat in people},
            Buttons(panel, style="bp-no-nyet"),
        )
        places = [Box([buttons]) for buttons in self._shows.values()]
        self.children = (styled(Box(places), "bp-places"), self._passing)

    def render(self, scene: Scene, covered: Collection[Seat]) -> None:
        """`covered` are those who may look at their cards now."""
        for seat, buttons in self._shows.items():
            show = Action(_("Show {name}'s cards", name=self._names[seat]), partial(self._show, seat))
            buttons.offer(*([show] if seat in covered else []))
        self._passing.offer(*([self._no_nyet(scene)] if covered and scene.answerers else []))
        set_visible(self, bool(covered))

    def _no_nyet(self, scene: Scene) -> Action:
        """If the person on turn has a move left, the same press gives them their cards back."""
        view = scene.view
        gifts_come_first = view.announced and view.announced.move.card == BIRTHDAY
        if view.turn in self._names and view.moves_left and not gifts_come_first:
            label = _("No Nyet: back to {name}'s cards", name=self._names[view.turn])
            return Action(label, partial(self._let_pass, view.turn))
        return Action(_("No Nyet: let it happen"), partial(self._let_pass, None))
