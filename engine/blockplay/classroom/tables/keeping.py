"""Games in play are kept beside the class's work. A finished one moves into each player's."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from blockplay.base.errors import BadFile, BadInput, CannotOpen, CannotSave, NewerFormat
from blockplay.base.reading import read_json
from blockplay.base.writing import json_text, keep_aside, remove, write_json
from blockplay.classroom.room import Pupil
from blockplay.classroom.tables.table import Table
from blockplay.classroom.work_folder import File
from blockplay.course.report.walking import LIVE_FOLDER
from blockplay.play.saved_games import GAMES_FOLDER


class Keeper:
    def __init__(self, class_folder: Path) -> None:
        self._folder = class_folder / LIVE_FOLDER / "tables"
        self.problems: list[str] = []
        """Of the games that did not open, for the teacher."""

    def tables(self) -> Iterator[Table]:
        for path in sorted(self._folder.glob("*.json")):
            try:
                yield Table.from_data(read_json(path), str(path), path.name)
            except (NewerFormat, CannotOpen) as error:
                self.problems.append(str(error))
            except BadFile as error:
                with suppress(CannotSave):
                    keep_aside(path)
                self.problems.append(f"{error} It has been put aside.")

    def keep(self, name: str, data: dict[str, Any]) -> None:
        write_json(self._folder / name, data)

    def hand_over(
        self, name: str, data: dict[str, Any], pupils: Iterable[Pupil]
    ) -> Iterator[tuple[Pupil, File]]:
        """Twice is the same as once, so the laptop may stop at any moment."""
        for pupil in pupils:
            try:
                yield pupil, pupil.files.take(f"{GAMES_FOLDER}/{name}", json_text(data["game"]), None).file
            except BadInput as error:
                pupil.trouble = str(error)
        remove(self._folder / name)
