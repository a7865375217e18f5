"""The row of buttons above a table."""

from collections.abc import Sequence
from functools import partial

from blockplay.base.language import pgettext
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import row, set_class, styled
from blockplay.toolkit.lettering import width_of
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import Box

_USUAL_WIDTH = 580
"""Of all its labels. With longer words, a laptop folds as much away as a tablet does."""


class Bar(Box):
    """Always one row: the style sheet folds what has no room into a menu, under "More"."""

    def __init__(self, panel: Panel) -> None:
        super().__init__()
        styled(self, "bp-row", "bp-bar", "bp-table-bar")
        self._is_open = False
        self._often, self._more = Buttons(panel), Buttons(panel, style="bp-row bp-more")
        self._sometimes, self._seldom = Buttons(panel), Buttons(panel, style="bp-row bp-seldom")
        self.children = (self._often, self._more, row(self._sometimes, self._seldom, style="bp-menu"))

    def offer(
        self, often: Sequence[Action], sometimes: Sequence[Action] = (), seldom: Sequence[Action] = ()
    ) -> None:
        """A tablet folds the `seldom` away, and a phone the `sometimes` too."""
        self._often.offer(*map(self._closing, often))
        self._sometimes.offer(*map(self._closing, sometimes))
        self._seldom.offer(*map(self._closing, seldom))
        more = Action(pgettext("table", "Less") if self._is_open else pgettext("table", "More"), self._flip)
        self._more.offer(*[more] if seldom else [])
        width = sum(width_of(action.label) for action in (*often, *sometimes, *seldom))
        set_class(self, "bp-is-wordy", width > _USUAL_WIDTH)
        set_class(self, "bp-is-open", self._is_open and bool(seldom))

    def _flip(self) -> None:
        self._is_open = not self._is_open

    def _closing(self, action: Action) -> Action:
        return action._replace(do=partial(self._close_and_do, action))

    def _close_and_do(self, action: Action) -> None:
        self._is_open = False
        action.do()
