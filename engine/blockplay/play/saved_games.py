"""The games that tables save as they go."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from blockplay.base.errors import BadFile, CannotOpen, CannotSave, NewerFormat
from blockplay.base.language import _
from blockplay.base.places import SAVED_WORK, Workspace, worded
from blockplay.base.reading import read_json
from blockplay.base.writing import keep_aside, rename, write_json
from blockplay.play.in_hand import InHand
from blockplay.play.save_format import AnyGame, AnyMatch, match_from_data, match_to_data

GAMES_FOLDER = "games"


def new_save_name(game: AnyGame) -> str:
    return f"{game.name}-{datetime.now():%Y-%m-%d-%H%M}-{os.urandom(4).hex()}.json"


class Saved(NamedTuple):
    path: Path
    when: datetime
    match: AnyMatch


class Autosave:
    """One table's file. No other table knows its name, so none can overwrite it.

    `on_news` is called after the first save, and when the game has ended or an undo has opened it again.
    """

    def __init__(
        self,
        game: AnyGame,
        workspace: Workspace,
        on_news: Callable[[], object] = lambda: None,
        in_hand: InHand | None = None,
    ) -> None:
        self._game, self._workspace, self._on_news, self._in_hand = game, workspace, on_news, in_hand
        self._was_over: bool | None = None
        self._written: object = None
        self._as_opened: object = None
        self._name = new_save_name(game)
        self.path = workspace.saved_work / GAMES_FOLDER / self._name
        """Where the game is now."""

    def open(self, path: Path) -> AnyMatch:
        """Go on with a saved game. Its file is left alone until the game changes."""
        self.path, self._as_opened = path, read_json(path)
        match = match_from_data(self._as_opened, str(path), {self._game.name: self._game})
        self._written = match_to_data(match)
        return match

    def is_behind(self) -> bool:
        """Whether another table has played on in the file that this one opened."""
        return self.path.name != self._name and read_json(self.path) != self._as_opened

    def take_over(self) -> None:
        """Move the opened file to this table's name, and into its hand.

        If another table has played on meanwhile, or does so later, each keeps a file of its own.
        """
        with suppress(BadFile, CannotSave):
            if self.path.name != self._name and not self.is_behind():
                rename(self.path, own := self.path.with_name(self._name))
                self.path = own
        if self._in_hand:
            self._in_hand.take(self.path)

    def write(self, match: AnyMatch) -> None:
        if (data := match_to_data(match)) == self._written:
            return
        if self.path.name != self._name:
            self.take_over()
        path = self._workspace.present_folder() / SAVED_WORK / GAMES_FOLDER / self._name
        write_json(path, data)
        self.path, self._written = path, data
        is_over = match.outcome is not None
        if self._in_hand and is_over:
            self._in_hand.put_down(path)
        elif self._in_hand:
            self._in_hand.take(path)
        if is_over != self._was_over:
            self._was_over = is_over
            self._on_news()


class SavedGames:
    """A learner's saves of one game, newest first. `problems` tells of those that did not open."""

    def __init__(self, game: AnyGame, workspace: Workspace) -> None:
        self.game, self._workspace = game, workspace
        self.problems: list[str] = []

    def __iter__(self) -> Iterator[Saved]:
        return self.starting_with(None)

    def starting_with(self, first: Path | None) -> Iterator[Saved]:
        for when, path in sorted(self.files(), key=lambda file: file[1] != first):
            try:
                yield Saved(path, when, self.open(path))
            except (NewerFormat, CannotOpen) as error:
                self._tell(path, error)
            except BadFile as error:
                self._tell(path, error, _put_aside(path))

    def named(self, name: str | None) -> Path | None:
        return next((path for _when, path in self.files() if path.name == name), None) if name else None

    def open(self, path: Path) -> AnyMatch:
        return match_from_data(read_json(path), str(path), {self.game.name: self.game})

    def _tell(self, path: Path, error: BadFile, fate: str = "") -> None:
        without_path = str(error).replace(str(path), _("A saved game could not be opened"))
        self.problems.append(worded(f"{error} {fate}".strip(), on_the_page=without_path))

    def files(self, *, damaged_too: bool = False) -> list[tuple[datetime, Path]]:
        """Each with the time of its last change. The damaged are those that were put aside."""
        folder, found = self._workspace.saved_work / GAMES_FOLDER, []
        for ending in (".json", ".damaged") if damaged_too else (".json",):
            for path in folder.glob(f"{self.game.name}*{ending}"):
                # Another table may take the file over at this very moment.
                with suppress(FileNotFoundError):
                    found.append((path.stat().st_mtime, path))
        return [(datetime.fromtimestamp(changed), path) for changed, path in sorted(found, reverse=True)]


def _put_aside(path: Path) -> str:
    try:
        return _("It is kept as {file}.", file=keep_aside(path).name)
    except CannotSave:
        return _("It is left as it is.")
