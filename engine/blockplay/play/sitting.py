"""A match at a table: who sits where, and the file that follows it."""

from collections.abc import Mapping, Sequence
from typing import Any, Generic

from blockplay.base.errors import CannotSave
from blockplay.base.fields import Fields
from blockplay.play.game import Move, Seat, State, View
from blockplay.play.match import Match
from blockplay.play.saved_games import Autosave
from blockplay.play.simulation import find_bot

PERSON = "person"


def seat_plan(seats: Sequence[str], options: Mapping[str, Any]) -> dict[str, Any]:
    """What a match's `table` holds: PERSON or a bot's name for each seat, and the table's own options."""
    return {"seats": list(seats), "options": dict(options)}


class Sitting(Generic[State, Move, View]):
    """A match with no seat plan has a person in every seat. With no autosave, it is not saved."""

    def __init__(self, match: Match[State, Move, View], autosave: Autosave | None = None) -> None:
        self.match, self.autosave = match, autosave
        plan = Fields(dict(match.table), 'The saved game\'s "table"', ["seats", "options"])
        count = len(match.players)
        self.seats = [kind.strip().lower() for kind in plan.texts("seats", count, [PERSON] * count)]
        if len(self.seats) < count:
            plan.refuse(f'"seats" should have {count} entries, one for each player.')
        with plan.blame("seats"):
            self.bots = {
                seat: find_bot(match.game.bots, kind)
                for seat, kind in enumerate(self.seats)
                if kind != PERSON
            }
        self.options = plan.table("options", None)
        self.people = [seat for seat in range(count) if seat not in self.bots]
        self.warning = ""
        """Why the last save failed, if it did."""

    @property
    def is_shared(self) -> bool:
        """Whether several people look at the one screen."""
        return len(self.people) > 1

    @property
    def onlooker(self) -> Seat | None:
        """Whose secrets may be on show at any time: those of a person who is alone with bots."""
        return self.people[0] if len(self.people) == 1 else None

    def set_option(self, name: str, value: object) -> None:
        options = {key: self.options.raw(key) for key in self.options} | {name: value}
        self.match.table = seat_plan(self.seats, options)
        self.options = Fields(options, self.options.where, None)
        self.save()

    def save(self) -> None:
        """A failure is only a warning: play goes on, and the next move tries again."""
        self.warning = ""
        try:
            if self.autosave and (self.match.moves or self.match.undone):
                self.autosave.write(self.match)
        except CannotSave as error:
            self.warning = f"{error} You can play on, but the game will be lost if this page closes."

    def rematch(self) -> Match[State, Move, View]:
        """The same table, with new luck."""
        old = self.match
        match = Match(old.game, old.players, rules=old.rules, equipment=old.equipment)
        match.table = old.table
        return match
