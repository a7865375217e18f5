"""All the tables of a class, and who sits where. It knows no network and no disk."""

import math
from collections.abc import Iterable
from itertools import count
from random import Random

from blockplay.base.errors import BadInput, IllegalMove
from blockplay.base.places import Workspace
from blockplay.classroom.room import Pupil
from blockplay.classroom.tables.table import Plan, Table
from blockplay.play.class_messages import Sight
from blockplay.play.game import Seat


class Hall:
    """A pupil sits at one table at most."""

    def __init__(self, workspace: Workspace, tables: Iterable[Table] = ()) -> None:
        """The `workspace` is the teacher's, for their deck and board."""
        self._workspace = workspace
        self.tables = {table.number: table for table in tables}

    def table_of(self, pupil: str) -> Table | None:
        return next((table for table in self.tables.values() if pupil in table.seats), None)

    def is_playing(self, pupil: str) -> bool:
        table = self.table_of(pupil)
        return table is not None and table.is_in_play

    def sight(self, pupil: str) -> Sight:
        own = self.table_of(pupil)
        others = () if self.is_playing(pupil) else self.tables.values()
        notices = tuple(table.notice() for table in others if table.free_seats and table is not own)
        return Sight(own.place(pupil) if own else None, notices)

    # A pupil

    def open(self, pupil: Pupil, plan: Plan) -> None:
        self._check_is_free(pupil)
        self._seat([pupil], self._new_table(plan, self._equipment(plan)))

    def sit(self, pupil: Pupil, number: int) -> None:
        table = self.tables.get(number)
        if table and pupil.id in table.seats:
            return
        self._check_is_free(pupil)
        if not (table and table.free_seats):
            raise BadInput("That table has no free seat now. Choose another, or open your own.")
        self._seat([pupil], table)

    def start(self, pupil: Pupil) -> None:
        table = self._own(pupil)
        if not table.authority:
            if not table.place(pupil.id).may_start:
                raise BadInput("Only whoever opened the table can start its game early.")
            table.begin()

    def move(self, pupil: Pupil, number: int, seat: Seat, move: str, revision: int) -> None:
        table = self._own(pupil)
        if (number, seat) != (table.number, table.seats[pupil.id]):
            raise IllegalMove("That is not your seat.")
        if table.is_in_play and seat in table.running.seating.bots:
            raise IllegalMove("A bot is playing for you. Take your seat back first.")
        table.running.receive(seat, move, revision)

    def ask_for_stand_in(self, pupil: Pupil, seat: Seat) -> None:
        table = self._own(pupil)
        chairs = table.notice().chairs
        if seat >= len(chairs) or not (chairs[seat].may_get_stand_in or chairs[seat].has_stand_in):
            raise BadInput("That player is here, and plays for themselves.")
        table.stand_in(seat)

    def come_back(self, pupil: Pupil) -> None:
        if table := self.table_of(pupil.id):
            table.take_back(table.seats[pupil.id])

    def leave(self, pupil: str) -> None:
        if table := self.table_of(pupil):
            table.leave(pupil)
            if not (table.players or table.authority):
                del self.tables[table.number]

    # The teacher

    def deal(self, pupils: Iterable[Pupil], plan: Plan) -> list[Table]:
        """Seat those who are in no game, by lot and as evenly as can be. Bots fill the seats left over."""
        free = [pupil for pupil in pupils if not self.is_playing(pupil.id)]
        Random().shuffle(free)
        equipment, how_many = self._equipment(plan), math.ceil(len(free) / len(plan.seats))
        for pupil in free:
            self.leave(pupil.id)
        tables = [self._new_table(plan, equipment) for _ in range(how_many)]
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

    def _equipment(self, plan: Plan) -> object:
        equipment = plan.game.equipment
        try:
            return equipment.of_class(self._workspace)
        except BadInput:  # Its message names the teacher's folders, and their page shows it.
            raise BadInput(f"The class's {equipment.name} has a slip, which the teacher must mend.") from None

    def _new_table(self, plan: Plan, equipment: object) -> Table:
        number = next(each for each in count(1) if each not in self.tables)
        self.tables[number] = Table(number, plan, equipment)
        return self.tables[number]

    def _seat(self, pupils: Iterable[Pupil], table: Table) -> None:
        """A full table begins."""
        for pupil in pupils:
            self.leave(pupil.id)
            table.sit(pupil.id, pupil.name)
        if not table.free_seats:
            table.begin()

    def _check_is_free(self, pupil: Pupil) -> None:
        if self.is_playing(pupil.id):
            raise BadInput("You are in a game already. Finish it, or leave it first.")

    def _own(self, pupil: Pupil) -> Table:
        if table := self.table_of(pupil.id):
            return table
        raise BadInput("You are not at a table.")
