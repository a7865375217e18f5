"""All the tables of a class, and who sits where. It knows no network and no disk."""

import math
from collections.abc import Iterable
from itertools import count
from random import Random

from blockplay.base.errors import BadInput, IllegalMove
from blockplay.base.language import N_, _
from blockplay.base.places import Workspace
from blockplay.classroom.room import Pupil
from blockplay.classroom.tables.table import Plan, Table
from blockplay.play.class_messages import Notice, Sight
from blockplay.play.game import Seat
from blockplay.play.seating import PERSON

_HAS_A_SLIP = {
    "deck": N_("The class's deck has a slip, which the teacher must mend."),
    "board": N_("The class's board has a slip, which the teacher must mend."),
}


class Hall:
    """A pupil sits at one table at most."""

    def __init__(self, workspace: Workspace, tables: Iterable[Table] = ()) -> None:
        """The `workspace` is the teacher's, for their deck and board.

        Of `tables` that were saved, a later one may have an earlier one's number, or one of its pupils.
        """
        self._workspace = workspace
        self.tables: dict[int, Table] = {}
        for table in tables:
            for pupil in table.seats:
                self.leave(pupil)
            if table.number in self.tables:
                table.number = self._free_number()
            self.tables[table.number] = table

    def seated(self) -> dict[str, Table]:
        return {pupil: table for table in self.tables.values() for pupil in table.seats}

    def table_of(self, pupil: str) -> Table | None:
        return self.seated().get(pupil)

    def is_playing(self, pupil: str) -> bool:
        table = self.table_of(pupil)
        return table is not None and table.is_in_play

    def open_tables(self) -> tuple[Notice, ...]:
        return tuple(table.notice() for table in self.tables.values() if table.free_seats)

    def sight(self, pupil: str) -> Sight:
        own = self.table_of(pupil)
        if not own:
            return Sight(None, self.open_tables())
        others = () if own.is_in_play else self.open_tables()
        return Sight(own.place(pupil), tuple(notice for notice in others if notice.number != own.number))

    # A pupil

    def open(self, pupil: Pupil, plan: Plan) -> None:
        self._check_is_free(pupil)
        kind = plan.game.equipment
        try:
            equipment = kind.of_class(self._workspace)
        except BadInput:  # Its message names the teacher's folders, and their page shows it.
            raise BadInput(_(_HAS_A_SLIP[kind.name])) from None
        self.leave(pupil.id)
        self._seat([pupil], self._new_table(plan, equipment))

    def sit(self, pupil: Pupil, number: int) -> None:
        table = self.tables.get(number)
        if table and pupil.id in table.seats:
            return
        self._check_is_free(pupil)
        if not (table and table.free_seats):
            raise BadInput(_("That table has no free seat now. Choose another, or open your own."))
        self.leave(pupil.id)
        self._seat([pupil], table)

    def start(self, pupil: Pupil) -> None:
        table = self._own(pupil)
        if not table.authority:
            if not table.may_start(pupil.id):
                raise BadInput(_("Only whoever sat down first can start the game early."))
            table.begin()

    def move(self, pupil: Pupil, number: int, seat: Seat, move: str, revision: int) -> None:
        table = self._own(pupil)
        if (number, seat) != (table.number, table.seats[pupil.id]):
            raise IllegalMove(_("That is not your seat."))
        if table.is_in_play and seat in table.running.seating.bots:
            raise IllegalMove(_("A bot is playing for you. Take your seat back first."))
        table.running.receive(seat, move, revision)

    def ask_for_stand_in(self, pupil: Pupil, seat: Seat) -> None:
        table = self._own(pupil)
        chairs = table.notice().chairs
        if seat >= len(chairs) or not (chairs[seat].may_get_stand_in or chairs[seat].has_stand_in):
            raise BadInput(_("That player is here, and plays for themselves."))
        table.stand_in(seat)

    def come_back(self, pupil: Pupil) -> None:
        if table := self.table_of(pupil.id):
            table.take_back(table.seats[pupil.id])

    def leave(self, pupil: str) -> None:
        if table := self.table_of(pupil):
            table.leave(pupil)
            if table.is_spent:
                self.clear_away(table)

    # The teacher

    def deal(self, pupils: Iterable[Pupil], plan: Plan) -> list[Table]:
        """Seat those who are in no game, by lot and as evenly as can be. Bots fill the seats left over."""
        free = [pupil for pupil in pupils if not self.is_playing(pupil.id)]
        Random().shuffle(free)
        equipment = plan.game.equipment.of_class(self._workspace)
        how_many = math.ceil(len(free) / plan.seats.count(PERSON))
        for pupil in free:
            self.leave(pupil.id)
        tables = [self._new_table(plan, equipment) for _table in range(how_many)]
        for first, table in enumerate(tables):
            self._seat(free[first::how_many], table)
            if not table.authority:
                table.begin()
        return tables

    def end_all(self) -> int:
        """Returns how many games were in play."""
        in_play = [table for table in self.tables.values() if table.is_in_play]
        for table in in_play:
            table.running.call()
        self.tables = {number: table for number, table in self.tables.items() if table.authority}
        return len(in_play)

    def pass_seat_on(self, pupil: str, heir: Pupil | None) -> None:
        """For one who is no longer in the class. `heir` is the pupil into whom they were merged."""
        if heir and self.is_playing(pupil) and not self.is_playing(heir.id):
            self.leave(heir.id)
            self.seated()[pupil].rename(pupil, heir.id, heir.name)
        else:
            self.leave(pupil)

    def clear_away(self, table: Table) -> None:
        self.tables.pop(table.number, None)

    def _free_number(self) -> int:
        return next(number for number in count(1) if number not in self.tables)

    def _new_table(self, plan: Plan, equipment: object) -> Table:
        table = Table(self._free_number(), plan, equipment)
        self.tables[table.number] = table
        return table

    def _seat(self, pupils: Iterable[Pupil], table: Table) -> None:
        """A full table begins."""
        for pupil in pupils:
            table.sit(pupil.id, pupil.name)
        if not table.free_seats:
            table.begin()

    def _check_is_free(self, pupil: Pupil) -> None:
        if self.is_playing(pupil.id):
            raise BadInput(_("You are in a game already. Finish it, or leave it first."))

    def _own(self, pupil: Pupil) -> Table:
        if table := self.table_of(pupil.id):
            return table
        raise BadInput(_("You are not at a table."))
