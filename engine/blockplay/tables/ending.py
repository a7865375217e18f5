"""The card that says how a game has ended."""

from collections.abc import Callable
from typing import Any

from blockplay.play.match import result
from blockplay.tables.area import PlayArea
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import column, set_visible, styled
from blockplay.toolkit.markup import join, paragraph, tag
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML, Box


class Ending(Box):
    def __init__(self, panel: Panel, play_again: Callable[[], object]) -> None:
        super().__init__()
        styled(self, "bp-row", "bp-card", "bp-ending")
        self._result, self._summary = HTML(), HTML()
        self._again = Buttons(panel, Action("Play again", play_again, primary=True))
        self.children = (column(self._result, self._again), self._summary)

    def render(self, area: PlayArea[Any] | None, can_play_again: bool = False) -> None:
        outcome = area.snapshot.outcome if area else None
        set_visible(self._again, can_play_again)
        if not (area and outcome):
            set_visible(self, False)
            self._result.value = self._summary.value = ""
        elif not self._result.value:
            heading = tag("h2", result(outcome, area.snapshot.players), role="alert", class_="bp-result")
            early = paragraph("The game was ended early.") if outcome.called else None
            self._result.value, self._summary.value = join(heading, early), area.summary()
            set_visible(self, True)  # Only now, since the first plot takes a second.
            self._again.children[0].focus()  # This scrolls the card into view.
