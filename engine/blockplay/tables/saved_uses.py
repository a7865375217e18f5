"""What can be done with a saved game: open it, replay it or remove it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from blockplay.base.writing import remove
from blockplay.tables.listing import Listing, listing_picture
from blockplay.tables.sitting import Sitting
from blockplay.toolkit.controls import Action
from blockplay.toolkit.markup import Markup
from blockplay.toolkit.panel import Panel


@dataclass
class SavedUses:
    panel: Panel
    sitting: Sitting
    open: Callable[[Path], None]
    replay: Callable[[Path], None]
    ask: Callable[[str, Markup, str, Action], None]
    look_again: Callable[[], None]

    def of(self, game: Listing) -> list[Action]:
        removing = Action("Remove", partial(self._ask_to_remove, game))
        if not game.scores:
            return [removing]
        opening = Action(
            "Open" if game.is_over else "Go on",
            partial(self._use, self.open, game.path),
            primary=game.path == self.sitting.path,
        )
        return [opening, Action("Replay", partial(self._use, self.replay, game.path)), removing]

    def go_on(self, path: Path) -> None:
        if not self.sitting.area:  # A double click opens it once.
            self._use(self.open, path)

    def _use(self, use: Callable[[Path], None], path: Path) -> None:
        if path.exists():
            use(path)
            return
        self.look_again()
        self.panel.say("That game has moved on at another table. These are the saved games now.")

    def _ask_to_remove(self, game: Listing) -> None:
        removing = Action("Yes, remove it", partial(self._remove, game.path))
        self.ask("Remove this game for good?", listing_picture(game), "No, keep it", removing)

    def _remove(self, path: Path) -> None:
        remove(path)
        if path == self.sitting.path:
            self.sitting.hold(None)
        self.look_again()
