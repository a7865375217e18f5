"""What can be done with the game on the table, besides moving: undo, redo, change its pace or end it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from blockplay.base.errors import IllegalMove
from blockplay.base.language import N_, _
from blockplay.play.snapshot import CALL, PACES, REDO, UNDO
from blockplay.tables.area import PlayArea
from blockplay.toolkit.controls import Action
from blockplay.toolkit.markup import Markup, paragraph

_PACING = {"steady": N_("Pace: steady"), "quick": N_("Pace: quick"), "instant": N_("Pace: instant")}


@dataclass
class GameUses:
    ask: Callable[[str, Markup, str, Action], None]
    back_to_the_game: Callable[[], None]
    pace: str = "steady"

    def undoing(self, area: PlayArea[Any]) -> list[Action]:
        return [
            Action(_("Undo"), partial(_request, area, UNDO), muted=not area.snapshot.can_undo),
            Action(_("Redo"), partial(_request, area, REDO), muted=not area.snapshot.can_redo),
        ]

    def pacing(self, area: PlayArea[Any]) -> Action:
        return Action(_(_PACING[self.pace]), partial(self._next_pace, area))

    def ending(self, area: PlayArea[Any]) -> Action:
        return Action(_("End the game"), partial(self._ask_to_end, area), muted=bool(area.snapshot.outcome))

    def _next_pace(self, area: PlayArea[Any]) -> None:
        names = list(PACES)
        self.pace = names[(names.index(self.pace) + 1) % len(names)]
        area.link.set_pace(self.pace)

    def _ask_to_end(self, area: PlayArea[Any]) -> None:
        def end() -> None:
            self.back_to_the_game()
            _request(area, CALL)

        if area.snapshot.outcome:
            raise IllegalMove(_("The game is over."))
        detail = paragraph(_("Whoever is ahead wins."))
        self.ask(_("End the game now?"), detail, _("No, keep playing"), Action(_("Yes, end it"), end))


def _request(area: PlayArea[Any], request: str) -> None:
    area.send(request)
    area.interrupt()
