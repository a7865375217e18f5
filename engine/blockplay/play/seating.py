"""Who sits where at a table, and what else was chosen when it was set up."""

from collections.abc import Mapping, Sequence
from typing import Any

from blockplay.base.fields import Fields
from blockplay.base.language import N_, _
from blockplay.play.bots import find_bot
from blockplay.play.game import Seat
from blockplay.play.save_format import AnyMatch

PERSON = "person"
USUAL_BOT = "greedy"
# Not translated: they are names, and are saved with a game.
BOT_NAMES = ("Gizmo", "Bolt", "Pixel", "Chip", "Sprocket", "Dynamo")
_IN_A_SAVE = N_('The saved game\'s "table"')


def seat_plan(seats: Sequence[str], options: Mapping[str, Any]) -> dict[str, Any]:
    """What a match's `table` holds: PERSON or a bot's name for each seat, and the table's own options."""
    return {"seats": list(seats), "options": dict(options)}


def checked_options(options: dict[str, Any]) -> Fields:
    """Options come from a saved game, which someone may have changed."""
    return Fields(options, f'{_(_IN_A_SAVE)}, "options"', None)


class Seating:
    """A match with no seat plan has a person in every seat."""

    def __init__(self, match: AnyMatch) -> None:
        plan = Fields(dict(match.table), _(_IN_A_SAVE), ["seats", "options"])
        count = len(match.players)
        self.seats = [kind.strip().lower() for kind in plan.texts("seats", count, [PERSON] * count)]
        if len(self.seats) < count:
            plan.refuse(_('"seats" should have {players} entries, one for each player.', players=count))
        with plan.blame("seats"):
            self.bots = {
                seat: find_bot(match.game.bots, kind)
                for seat, kind in enumerate(self.seats)
                if kind != PERSON
            }
        options = plan.table("options", None)
        self.options = {name: options.raw(name) for name in options}
        self.is_apart = False
        """Whether each person has a device of their own."""

    @property
    def people(self) -> tuple[Seat, ...]:
        """Not those for whom a bot stands in."""
        return tuple(seat for seat in range(len(self.seats)) if seat not in self.bots)

    @property
    def in_charge(self) -> tuple[Seat | None, ...]:
        """Who may undo, stop the game or roll for all: the people or, among bots alone, whoever watches."""
        return self.people or (None,)

    @property
    def lone_person(self) -> Seat | None:
        """The seat of a person who is alone with bots, and whom nobody can be watching."""
        return self.people[0] if len(self.people) == 1 and not self.is_apart else None
