"""The offer to go on with a saved game."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path

from blockplay.base.places import Workspace
from blockplay.base.text import isolated, listed
from blockplay.play.save_format import AnyGame
from blockplay.play.saved_games import Saved, SavedGames
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import set_visible, styled
from blockplay.toolkit.markup import join, paragraph, tag
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML, Box

MOST_OFFERED = 3
MOST_OPENED = 20  # Each is replayed to see whether it has ended.


class Resume(Box):
    def __init__(
        self, panel: Panel, game: AnyGame, workspace: Workspace, go_on: Callable[[Path], None]
    ) -> None:
        super().__init__()
        styled(self, "bp-column", "bp-card")
        self._game, self._workspace, self._go_on = game, workspace, go_on
        self._heading, self._buttons = HTML(), Buttons(panel)
        self.children = (self._heading, self._buttons)

    def look_again(self) -> None:
        saved_games = SavedGames(self._game, self._workspace)
        unfinished = (saved for saved in islice(saved_games, MOST_OPENED) if saved.match.outcome is None)
        offered = list(islice(unfinished, MOST_OFFERED))
        self._buttons.offer(
            *(
                Action(_label(saved), partial(self._go_on, saved.path), primary=saved is offered[0])
                for saved in offered
            )
        )
        self._heading.value = join(
            (
                paragraph("A saved game did not open. ", problem, kind="note")
                for problem in saved_games.problems
            ),
            tag("h3", "Go on with a saved game?") if offered else None,
        )
        set_visible(self, bool(offered or saved_games.problems))


def _label(saved: Saved) -> str:
    players = listed([isolated(name) for name in saved.match.players])
    return f"Go on: {players} ({saved.when.day} {saved.when:%b, %H:%M})"
