"""The card that says how a game has ended."""

from typing import Any

from blockplay.base.language import _
from blockplay.play.match import result
from blockplay.tables.area import PlayArea
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import column, set_visible, styled
from blockplay.toolkit.markup import join, paragraph, tag
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML, Box


class Ending(Box):
    def __init__(self, panel: Panel) -> None:
        super().__init__()
        styled(self, "bp-row", "bp-card", "bp-ending")
        self._result, self._summary = HTML(), HTML()
        # The page can give the keyboard only to a button that it has built already.
        self._next = Buttons(panel, Action("", lambda: None))
        self.children = (column(self._result, self._next), self._summary)

    def render(self, area: PlayArea[Any] | None, *actions: Action, why: str = "", note: str = "") -> None:
        """`actions` are what may follow the game. `why` says how it came to end early."""
        outcome = area.snapshot.outcome if area else None
        self._next.offer(*actions if outcome else ())
        if not (area and outcome):
            set_visible(self, False)
            self._result.value = self._summary.value = ""
        elif not self._result.value:
            heading = tag("h2", result(outcome, area.snapshot.players), role="alert", class_="bp-result")
            early = paragraph(why or _("The game was ended early.")) if outcome.called else None
            self._result.value = join(heading, early, paragraph(note) if note else None)
            self._summary.value = area.summary()
            set_visible(self, True)  # Only now, since the first plot takes a second.
            self._next.children[0].focus()  # This scrolls the card into view.
