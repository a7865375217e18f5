"""The hall and the pupils' tabs. Nothing is shown before it is saved."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from blockplay.base.errors import BadFile, BadInput
from blockplay.base.fields import Fields
from blockplay.base.language import N_, _, speaking, spoken
from blockplay.base.places import GAME_PREFIX, Workspace
from blockplay.classroom.limits import NEW_TABLES, Allowance
from blockplay.classroom.room import Pupil, Room, Tab
from blockplay.classroom.tables.hall import Hall
from blockplay.classroom.tables.keeping import Keeper
from blockplay.classroom.tables.table import Table, plan_in
from blockplay.play.class_messages import CHANNEL, CODEC, KINDS

_MOST = 2**53
_CLOSED = N_("Table {number} was closed by a fault in blockplay.")


@dataclass
class _Screen:
    """A tab that is on the channel."""

    pupil: Pupil
    tab: Tab
    shown: object = None
    """The gist of the last sight that it was sent, or None if it is owed one."""
    refusal: str = ""


def _may_show(tab: Tab, address: str) -> bool:
    """A table stays on the channel while another screen of the page is on show."""
    return tab.showing is None or tab.showing.startswith(address)


class TablesChannel:
    """Whoever changes the `hall` need do no more: the next `tick` saves the change, and shows it."""

    def __init__(self, room: Room, workspace: Workspace) -> None:
        self._room, self._register = room, room.register
        self._teachers_language = spoken()
        self.keeper = Keeper(room, on_saved=self._go_on_at)
        self.hall = Hall(workspace, self.keeper.tables())
        self._screens: dict[Tab, _Screen] = {}
        self._openings: dict[str, Allowance] = defaultdict(lambda: Allowance(NEW_TABLES, room.clock))
        self._shown_to_teacher: object = None
        self._missed: dict[Tab, str] = {}
        """The tabs that are being called back, each with the address of its game."""

    def take(self, pupil: Pupil, tab: Tab, message: Fields) -> None:
        """Every message gets a `Sight` in answer. The sender pays for its time, so no other table is run."""
        if tab not in self._screens:
            self._screens[tab] = _Screen(pupil, tab)
            self.hall.come_back(pupil)
        screen = self._screens[tab]
        screen.shown = None
        try:
            self._do(pupil, message)
        except BadFile:
            raise
        except BadInput as error:
            screen.refusal = str(error)
        with speaking(self._teachers_language):  # The rest is not for this tab alone.
            self._run(filter(None, [self.hall.table_of(pupil.id)]))
            self._show([screen])

    def leave(self, tab: Tab) -> None:
        self._screens.pop(tab, None)

    def tick(self) -> None:
        self._follow_register()
        self._run(self.hall.tables.values())
        self._show(self._screens.values())
        self._call_back()
        self._show_to_teacher()

    async def settled(self) -> None:
        self.keeper.hasten_retries()
        self.tick()
        await self.keeper.settled()

    def _do(self, pupil: Pupil, message: Fields) -> None:
        def number(key: str) -> int:
            return message.whole(key, 0, _MOST)

        hall = self.hall
        match message.choice("kind", KINDS):
            case "open":
                plan, openings = plan_in(message), self._openings[pupil.id]
                if openings.seconds_to_wait():
                    raise BadInput(_("You have opened a lot of tables. Wait a little, or sit at another."))
                hall.open(pupil, plan)
                openings.spend()
            case "sit":
                hall.sit(pupil, number("table"))
            case "start":
                hall.start(pupil)
            case "move":
                hall.move(pupil, number("table"), number("seat"), message.text("move"), number("revision"))
            case "stand-in":
                hall.ask_for_stand_in(pupil, number("seat"))
            case "back":
                hall.come_back(pupil)
            case "leave":
                hall.leave(pupil.id)

    # Running the tables

    def _follow_register(self) -> None:
        """The teacher may have renamed, removed or merged a pupil. A merged one's devices show into whom."""
        pupils, before, self._register = self._room.pupils, self._register, self._room.register
        for gone in self.hall.seated().keys() - pupils.keys():
            devices = set(before.pupils[gone].devices if gone in before.pupils else ())
            heirs = (each for each in pupils.values() if devices & set(self._room.entry(each).devices))
            self.hall.pass_seat_on(gone, next(heirs, None))
        for table in self.hall.tables.values():
            for player in table.players.values():
                if (pupil := pupils.get(player.pupil)) and pupil.name != player.name:
                    table.rename(pupil.id, pupil.id, pupil.name)

    def _run(self, tables: Iterable[Table]) -> None:
        room = self._room
        for table in list(tables):
            present = {
                each.pupil.id for each in self._screens_at(table) if _may_show(each.tab, table.address)
            }
            with self._closing_on_a_fault(table):
                if not self.keeper.is_behind(table):
                    table.advance(room.clock(), present, room.is_paused)
                self.keeper.save_soon(table)
                if table.is_spent:
                    self.hall.clear_away(table)

    def _go_on_at(self, table: Table) -> None:
        if table in self.hall.tables.values():
            self._run([table])
            self._show(self._screens_at(table))

    @contextmanager
    def _closing_on_a_fault(self, table: Table | None) -> Iterator[None]:
        """Or a fault of ours at one table would stop every other, at each tick."""
        try:
            yield
        except Exception:
            if table is None:
                raise
            problem = _(_CLOSED, number=table.number)
            logging.getLogger(__name__).exception(problem)
            self.keeper.problems.append(
                " ".join([problem, _("Its game is tried again when the class next starts.")])
            )
            for screen in self._screens_at(table):
                with speaking(screen.tab.language):
                    advice = _("It was nothing that you did. Choose another table.")
                    screen.refusal = " ".join([_(_CLOSED, number=table.number), advice])
            self.hall.clear_away(table)

    # Showing

    def _show(self, screens: Iterable[_Screen]) -> None:
        """A tab is sent nothing unless what it may know has changed, so that not even a message tells."""
        seated, open_tables = self.hall.seated(), self.hall.open_tables()
        for screen in list(screens):
            pupil = screen.pupil.id
            table = seated.get(pupil)
            if table and self.keeper.is_behind(table):
                continue
            with self._closing_on_a_fault(table):
                gist = table and table.gist(pupil), () if table and table.is_in_play else open_tables
                if gist != screen.shown:
                    with speaking(screen.tab.language):
                        sight = self.hall.sight(pupil)._replace(refusal=screen.refusal)
                    screen.shown, screen.refusal = gist, ""
                    screen.tab.send("told", channel=CHANNEL, message=CODEC.write(sight))

    def _call_back(self) -> None:
        """Whoever has gone to another screen while their game goes on. A game's own screen tells them."""
        missed = {
            tab: table.address
            for pupil, table in self.hall.seated().items()
            if table.is_in_play and not table.is_held
            for tab in self._room.pupils[pupil].tabs
            if not _may_show(tab, GAME_PREFIX)
        }
        for tab in missed.keys() | self._missed.keys():
            if missed.get(tab) != self._missed.get(tab):
                tab.send("missed", address=missed.get(tab))
        self._missed = missed

    def _show_to_teacher(self) -> None:
        gists = [table.gist(None) for table in self.hall.tables.values()]
        self._room.revision += gists != self._shown_to_teacher
        self._shown_to_teacher = gists

    def _screens_at(self, table: Table) -> list[_Screen]:
        seats = table.seats
        return [screen for screen in self._screens.values() if screen.pupil.id in seats]
