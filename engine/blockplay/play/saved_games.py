"""The games that tables save as they go."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from blockplay.base.errors import BadFile, CannotOpen, CannotSave, NewerFormat
from blockplay.base.places import SAVED_WORK, Workspace, worded
from blockplay.base.reading import read_json
from blockplay.base.writing import keep_aside, rename, write_json
from blockplay.play.save_format import AnyGame, AnyMatch, match_from_data, match_to_data

GAMES_FOLDER = "games"


class Saved(NamedTuple):
    path: Path
    when: datetime
    match: AnyMatch


class Autosave:
    """One table's file. No other table knows its name, so none can overwrite it.

    `on_news` is called after the first save, and when the game has ended or an undo has opened it again.
    """

    def __init__(
        self, game: AnyGame, workspace: Workspace, on_news: Callable[[], object] = lambda: None
    ) -> None:
        self._on_news = on_news
        self._was_over: bool | None = None
        self._name = f"{game.name}-{datetime.now():%Y-%m-%d-%H%M}-{os.urandom(4).hex()}.json"
        self._workspace = workspace
        self.path = workspace.saved_work / GAMES_FOLDER / self._name

    def take_over(self, path: Path) -> None:
        """Go on with a saved game. If its old table is still open, that one writes its file anew."""
        # Where this fails the old file stays, and the next write gives the warning.
        with suppress(CannotSave):
            rename(path, self.path)

    def write(self, match: AnyMatch) -> None:
        self.path = self._workspace.present_folder() / SAVED_WORK / GAMES_FOLDER / self._name
        write_json(self.path, match_to_data(match))
        if (is_over := match.outcome is not None) != self._was_over:
            self._was_over = is_over
            self._on_news()


class SavedGames:
    """A learner's saves of one game, newest first. `problems` tells of those that did not open."""

    def __init__(self, game: AnyGame, workspace: Workspace) -> None:
        self.game, self._folder = game, workspace.saved_work / GAMES_FOLDER
        self.problems: list[str] = []

    def __iter__(self) -> Iterator[Saved]:
        for changed, path in sorted(self._files(), reverse=True):
            try:
                yield Saved(path, when=datetime.fromtimestamp(changed), match=self.open(path))
            except (NewerFormat, CannotOpen) as error:
                self._tell(path, error)
            except BadFile as error:
                self._tell(path, error, _put_aside(path))

    def open(self, path: Path) -> AnyMatch:
        return match_from_data(read_json(path), str(path), {self.game.name: self.game})

    def _tell(self, path: Path, error: BadFile, fate: str = "") -> None:
        without_path = str(error).replace(str(path), "A saved game could not be opened")
        self.problems.append(worded(f"{error} {fate}".strip(), on_the_page=without_path))

    def _files(self) -> Iterator[tuple[float, Path]]:
        for path in self._folder.glob(f"{self.game.name}*.json"):
            # Another table may take the file over at this very moment.
            with suppress(FileNotFoundError):
                yield path.stat().st_mtime, path


def _put_aside(path: Path) -> str:
    try:
        return f"It is kept as {keep_aside(path).name}."
    except CannotSave:
        return "It is left as it is."
