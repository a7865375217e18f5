"""The hall and the pupils' tabs. Nothing is shown before it is saved."""

import asyncio

from blockplay.base.errors import BadFile, BadInput, CannotSave
from blockplay.base.fields import Fields
from blockplay.base.places import Workspace
from blockplay.classroom.room import Pupil, Room, Tab
from blockplay.classroom.tables.hall import Hall
from blockplay.classroom.tables.keeping import Keeper
from blockplay.classroom.tables.table import Table, plan_in
from blockplay.play.class_messages import CHANNEL, CODEC

_KINDS = ("look", "open", "sit", "start", "move", "stand-in", "back", "leave")
_MOST = 2**53
_HANDED_OVER = object()


class TablesChannel:
    """Whoever changes the `hall` need do no more: the next `tick` saves the change, and shows it."""

    def __init__(self, room: Room, workspace: Workspace) -> None:
        self._room, self.keeper = room, Keeper(room.folder)
        self.hall = Hall(workspace, self.keeper.tables())
        self._pupils: dict[Tab, Pupil] = {}
        self._sent: dict[Tab, object] = {}
        self._refusals: dict[Tab, str] = {}
        self._saved: dict[Table, object] = {}
        self._saving: dict[Table, asyncio.Task[None]] = {}
        self._as_announced: object = None

    def take(self, pupil: Pupil, tab: Tab, message: Fields) -> None:
        """Every message gets a `Sight` in answer."""
        if tab not in self._pupils:
            self.hall.come_back(pupil)
        self._pupils[tab] = pupil
        self._sent.pop(tab, None)
        try:
            self._do(pupil, message)
        except BadFile:
            raise
        except BadInput as error:
            self._refusals[tab] = str(error)
        self.tick()

    def leave(self, tab: Tab) -> None:
        for by_tab in (self._pupils, self._sent, self._refusals):
            by_tab.pop(tab, None)

    def tick(self) -> None:
        room, present = self._room, {pupil.id for pupil in self._pupils.values()}
        for table in list(self.hall.tables.values()):
            for pupil in table.seats.keys() - room.pupils.keys():
                self.hall.leave(pupil)
            table.advance(room.clock(), present, room.is_paused)
            if table.authority and table not in self._saving:
                self._save_or_clear_away(table)
        self._show()

    async def settled(self) -> None:
        self.tick()
        while self._saving:
            await asyncio.gather(*self._saving.values())

    def _do(self, pupil: Pupil, message: Fields) -> None:
        hall = self.hall
        match message.choice("kind", _KINDS):
            case "open":
                hall.open(pupil, plan_in(message))
            case "sit":
                hall.sit(pupil, message.whole("table", 0, _MOST))
            case "start":
                hall.start(pupil)
            case "move":
                number, seat, revision = (
                    message.whole(key, 0, _MOST) for key in ("table", "seat", "revision")
                )
                hall.move(pupil, number, seat, message.text("move"), revision)
            case "stand-in":
                hall.ask_for_stand_in(pupil, message.whole("seat", 0, _MOST))
            case "back":
                hall.come_back(pupil)
            case "leave":
                hall.leave(pupil.id)

    # Saving

    def _save_or_clear_away(self, table: Table) -> None:
        stage = table.running.revision, tuple(table.seats)
        if self._saved.get(table) not in (stage, _HANDED_OVER):
            self._saving[table] = asyncio.create_task(self._save(table, stage))
        elif not table.seats:
            del self.hall.tables[table.number], self._saved[table]

    async def _save(self, table: Table, stage: object) -> None:
        """A failure is only a warning: play goes on, and the next move tries again."""
        data, is_over = table.to_data(), table.is_over
        try:
            await asyncio.to_thread(self.keeper.keep, table.save_name, data)
            if is_over:
                handed = self.keeper.hand_over(table.save_name, data, self._players_of(table))
                for pupil, file in await asyncio.to_thread(list, handed):
                    for tab in list(pupil.tabs):
                        tab.send("file", **file.as_sent())
                stage = _HANDED_OVER
            table.warning = ""
        except CannotSave:
            table.warning = "The teacher's laptop could not save this game. You can play on."
        finally:
            self._saved[table] = stage
            del self._saving[table]
        self.tick()

    def _players_of(self, table: Table) -> list[Pupil]:
        pupils = self._room.pupils
        return [pupils[player.pupil] for player in table.players.values() if player.pupil in pupils]

    # Showing

    def _show(self) -> None:
        """A tab is sent nothing unless what it may know has changed, so that not even a message tells."""
        hall, tables = self.hall, list(self.hall.tables.values())
        public = {
            table: (table.notice(), table.authority and table.authority.revision, table.warning)
            for table in tables
        }
        table_of = {pupil: table for table in tables for pupil in table.seats}
        open_tables = [public[table] for table in tables if table.free_seats]
        for tab, pupil in list(self._pupils.items()):
            table = table_of.get(pupil.id)
            is_playing = table is not None and table.is_in_play
            known = table and (public[table], table.is_held), None if is_playing else open_tables
            if known != self._sent.get(tab) and table not in self._saving:
                self._sent[tab] = known
                sight = hall.sight(pupil.id)._replace(refusal=self._refusals.pop(tab, ""))
                tab.send("told", channel=CHANNEL, message=CODEC.write(sight))
        if (announced := list(public.values())) != self._as_announced:
            self._as_announced = announced
            self._room.revision += 1
