"""What a table shows while it has no game: the last one, and the set-up screen."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path

from blockplay.base.language import _
from blockplay.base.places import Workspace
from blockplay.base.unused import faults, unused_edits
from blockplay.play.save_format import AnyGame
from blockplay.play.saved_games import SavedGames
from blockplay.tables.listing import Score, listing
from blockplay.tables.saved_list import SavedRow
from blockplay.tables.setup import Setup
from blockplay.toolkit.controls import Action
from blockplay.toolkit.layout import styled
from blockplay.toolkit.markup import join, paragraph
from blockplay.toolkit.stock import HTML, Box
from blockplay.toolkit.teachers_note import teachers_note

MOST_OPENED = 20  # Each is replayed to see whether it has ended.


class Lobby(Box):
    def __init__(
        self, setup: Setup, workspace: Workspace, score: Score, go_on: Callable[[Path], None]
    ) -> None:
        super().__init__()
        styled(self, "bp-column")
        self._game: AnyGame = setup.game
        self._setup, self._workspace, self._score, self._go_on = setup, workspace, score, go_on
        self._note, self._problems, self._last = HTML(), HTML(), SavedRow(setup.panel)
        self.children = (self._note, self._problems, self._last, setup)

    def look_again(self, just_left: Path | None = None) -> None:
        """Offer the game that was just left, or else the newest that has not ended."""
        saves = SavedGames(self._game, self._workspace)
        recent = islice(saves.starting_with(just_left), MOST_OPENED)
        if saved := next((each for each in recent if each.path == just_left or not each.match.outcome), None):
            game = listing(*saved, self._score)
            label = (
                _("Open: {players}", players=game.players)
                if game.is_over
                else _("Go on: {players}", players=game.players)
            )
            self._last.render(
                game, Action(label, partial(self._go_on, game.path)), heading=_("Your game is saved.")
            )
        else:
            self._last.render(None)
        self._problems.value = join(
            paragraph(_("A saved game did not open. {reason}", reason=problem), kind="note")
            for problem in saves.problems
        )

    def render(self) -> None:
        self._setup.render()
        equipment = self._game.equipment
        loaders = {equipment.file_name: partial(equipment.of_class, self._workspace)}
        self._note.value = teachers_note(faults(self._workspace, loaders) + unused_edits(self._workspace))
