"""What can be done with a saved game: open it, replay it or remove it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from blockplay.base.language import _, pgettext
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
        removing = Action(pgettext("saved game", "Remove"), partial(self._ask_to_remove, game))
        if not game.scores:
            return [removing]
        opening = Action(
            pgettext("saved game", "Open") if game.is_over else pgettext("saved game", "Go on"),
            partial(self._use, self.open, game.path),
            primary=game.path == self.sitting.path,
        )
        return [
            opening,
            Action(pgettext("saved game", "Replay"), partial(self._use, self.replay, game.path)),
            removing,
        ]

    def go_on(self, path: Path) -> None:
        if not self.sitting.area:  # A double click opens it once.
            self._use(self.open, path)

    def _use(self, use: Callable[[Path], None], path: Path) -> None:
        if path.exists():
            use(path)
            return
        self.look_again()
        self.panel.say(_("That game has moved on at another table. These are the saved games now."))

    def _ask_to_remove(self, game: Listing) -> None:
        removing = Action(_("Yes, remove it"), partial(self._remove, game.path))
        self.ask(_("Remove this game for good?"), listing_picture(game), _("No, keep it"), removing)

    def _remove(self, path: Path) -> None:
        remove(path)
        if path == self.sitting.path:
            self.sitting.hold(None)
        self.look_again()
