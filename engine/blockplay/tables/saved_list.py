"""Every saved game: to find, open, replay or remove."""

from collections import Counter
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from blockplay.base.errors import BadFile
from blockplay.base.language import _, ngettext, pgettext
from blockplay.play.saved_games import SavedGames
from blockplay.tables.listing import Listing, Score, listing, listing_picture, unopened
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import column, row, set_visible, styled
from blockplay.toolkit.markup import join, tag
from blockplay.toolkit.panel import Job, Panel
from blockplay.toolkit.stock import HTML, Box
from blockplay.toolkit.text_boxes import text_box

AT_ONCE = 6


class SavedRow(Box):
    """One saved game, and what can be done with it."""

    def __init__(self, panel: Panel) -> None:
        super().__init__()
        styled(self, "bp-row", "bp-card", "bp-saved")
        self._words, self._buttons = styled(HTML(), "bp-grow"), Buttons(panel)
        self.children = (self._words, self._buttons)

    def render(self, game: Listing | None, *actions: Action, heading: str = "") -> None:
        set_visible(self, game is not None)
        self._words.value = (
            join(tag("h3", heading) if heading else None, listing_picture(game)) if game else ""
        )
        self._buttons.offer(*actions)


class SavedList(Box):
    """A score is known only by replaying its game. So one page shows at once, and a job reads the rest."""

    def __init__(
        self, panel: Panel, saves: SavedGames, score: Score, actions: Callable[[Listing], list[Action]]
    ) -> None:
        super().__init__()
        styled(self, "bp-column")
        self._panel, self._saves, self._score, self._actions = panel, saves, score, actions
        self._read: dict[tuple[datetime, Path], Listing] = {}
        self._games: list[Listing] = []
        self._first = self._total = 0
        self._search = panel.watch(
            text_box(pgettext("saved game", "Find"), placeholder=_("a name, a score or a date")), self._turn
        )
        self._count, self._rows, self._pages = HTML(), column(), Buttons(panel)
        self.children = (row(styled(self._search, "bp-grow"), self._count, self._pages), self._rows)

    def look_again(self) -> None:
        files = self._saves.files(damaged_too=True)
        self._games, self._total = [], len(files)
        job = self._reading(files)
        next(job, None)
        self._panel.start(job)

    def render(self) -> None:
        search = self._search.value.strip()
        found = [game for game in self._games if game.fits(search)] if search else self._games
        total = len(found) if search else self._total
        first = self._first = min(self._first, max(0, total - 1) // AT_ONCE * AT_ONCE)
        shown = found[first : first + AT_ONCE]
        self._rows.children += tuple(SavedRow(self._panel) for _game in shown[len(self._rows.children) :])
        for index, each in enumerate(self._rows.children):
            game = shown[index] if index < len(shown) else None
            each.render(game, *self._actions(game) if game else ())
        self._count.value = tag("p", self._counted(len(shown), total), class_="bp-quiet", role="status")
        set_visible(self._search, bool(self._total))
        newer, older = partial(self._turn, max(0, first - AT_ONCE)), partial(self._turn, first + AT_ONCE)
        turning = (
            Action(pgettext("saved game", "Newer"), newer, muted=not first, repeats=True),
            Action(pgettext("saved game", "Older"), older, muted=first + AT_ONCE >= total, repeats=True),
        )
        self._pages.offer(*turning if self._total > AT_ONCE else ())

    def _counted(self, shown: int, total: int) -> str:
        if not self._total:
            return _("There is no saved game yet. A game is saved by itself, as you play.")
        if shown < AT_ONCE and len(self._games) < self._total:
            return _("Looking…")
        if total > AT_ONCE:
            return _(
                "Games {first} to {last} of {total}",
                first=self._first + 1,
                last=self._first + shown,
                total=total,
            )
        return ngettext("{count:,} game", "{count:,} games", total) if total else _("No game fits.")

    def _turn(self, first: int = 0) -> None:
        self._first = first

    def _reading(self, files: list[tuple[datetime, Path]]) -> Job:
        # One that did not open is tried again, since it may only have been locked.
        self._read = {file: game for file in files if (game := self._read.get(file)) and game.scores}
        alike: Counter[str] = Counter()
        for file in files:
            if file not in self._read:
                if len(self._games) >= self._first + AT_ONCE:
                    yield None
                self._read[file] = self._listing(*file)
            game = self._read[file]
            alike[game.text] += 1
            twin = alike[game.text]
            self._games.append(game._replace(when=f"{game.when} ({twin})") if twin > 1 else game)

    def _listing(self, when: datetime, path: Path) -> Listing:
        try:
            return listing(path, when, self._saves.open(path), self._score)
        except BadFile as error:
            return unopened(
                path,
                when,
                _("A saved game did not open. {reason}", reason=str(error).replace(str(path), path.name)),
            )
