"""Games in play are kept beside the class's work. A finished one moves into each player's."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from math import inf
from pathlib import Path

from blockplay.base.errors import BadFile, BadInput, CannotOpen, CannotSave, NewerFormat
from blockplay.base.language import _
from blockplay.base.reading import read_json
from blockplay.base.writing import json_text, keep_aside, remove, write_json
from blockplay.classroom.room import Pupil, Room
from blockplay.classroom.tables.stored import table_from_data, table_to_data
from blockplay.classroom.tables.table import Table
from blockplay.course.report.walking import LIVE_FOLDER
from blockplay.play.saved_games import GAMES_FOLDER

RETRY_SECONDS = 5


@dataclass
class _Record:
    """How far the saving of one table has got."""

    tried: object = None
    """The stage of the last save that ended, well or badly."""
    retry_at: float = inf
    given_to: set[str] = field(default_factory=set)


class Keeper:
    """It writes in threads, so that no table waits for another's file."""

    def __init__(self, room: Room, on_saved: Callable[[Table], object]) -> None:
        self._room, self._on_saved = room, on_saved
        self._folder = room.folder / LIVE_FOLDER / "tables"
        self._records: dict[str, _Record] = defaultdict(_Record)
        self._under_way: dict[Table, asyncio.Task[None]] = {}
        self.problems: list[str] = []
        """Of the games that cannot go on, for the teacher."""

    def tables(self) -> Iterator[Table]:
        """Those that were in play when the laptop stopped, the one that was saved last at the end."""
        files = filter(Path.is_file, self._folder.glob("[!.]*.json"))
        for path in sorted(files, key=lambda path: path.stat().st_mtime):
            try:
                yield table_from_data(read_json(path), str(path), path.name)
            except (NewerFormat, CannotOpen) as error:
                self.problems.append(str(error))
            except BadFile as error:
                self.problems.append(str(error))
                with suppress(CannotSave):
                    self.problems[-1] += " " + _("It is kept as {file}.", file=keep_aside(path).name)

    def is_behind(self, table: Table) -> bool:
        """Whether the table has changed since it was last saved. A save that failed holds nobody up."""
        if not table.authority or table.is_handed_over:
            return False
        return table.stage != self._records[table.save_name].tried

    def save_soon(self, table: Table) -> None:
        """If there is need. `on_saved` is called afterwards, even if it failed."""
        if table.authority and table not in self._under_way:
            record = self._records[table.save_name]
            if self.is_behind(table) or self._room.clock() >= record.retry_at:
                self._under_way[table] = asyncio.create_task(self._save(table, record))

    def hasten_retries(self) -> None:
        for record in self._records.values():
            if record.retry_at < inf:
                record.retry_at = -inf

    async def settled(self) -> None:
        while self._under_way:
            await asyncio.wait(self._under_way.values())

    async def _save(self, table: Table, record: _Record) -> None:
        stage, is_over, path = table.stage, table.is_over, self._folder / table.save_name
        record.retry_at = inf
        try:
            data = table_to_data(table)
            await asyncio.to_thread(write_json, path, data)
            if is_over:  # Twice is the same as once, so the laptop may stop at any moment.
                await self._hand_over(table, json_text(data["game"]), record.given_to)
                await asyncio.to_thread(remove, path)
            table.is_unsaved, table.is_handed_over = False, is_over
        except CannotSave:
            table.is_unsaved = True
            record.retry_at = self._room.clock() + RETRY_SECONDS
        finally:
            record.tried = stage
            del self._under_way[table]
        self._on_saved(table)

    async def _hand_over(self, table: Table, text: str, given_to: set[str]) -> None:
        """One folder that cannot be written keeps the game from no other."""
        failure = None
        for player in list(table.players.values()):
            if (pupil := self._room.pupils.get(player.pupil)) and pupil.id not in given_to:
                try:
                    await _give(pupil, f"{GAMES_FOLDER}/{table.save_name}", text)
                    given_to.add(pupil.id)
                except CannotSave as error:
                    failure = error
        if failure:
            raise failure


async def _give(pupil: Pupil, path: str, text: str) -> None:
    try:
        taken = await asyncio.to_thread(pupil.files.take, path, text, None)
    except BadInput as error:  # They have no room for it, which waiting would not mend.
        pupil.trouble = str(error)
    else:
        for tab in list(pupil.tabs):
            tab.send("file", **taken.file.as_sent())
