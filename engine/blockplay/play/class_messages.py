"""What the teacher's laptop tells a device about the tables of its class. classroom/tables/ sends it.

A device sends a dict, whose "kind" is one of these:

    look                               asks for a `Sight`, and for each later one
    open   game, seats, rules, options a seat is PERSON or a bot's name, and the sender gets the first PERSON
    sit    table
    start                              if their `Place` says that they may: bots fill the free seats
    move   table, seat, move, revision
    stand-in  seat                     a bot plays for that seat, if its chair says that it may
    back                               takes the seat back from a bot
    leave
"""

from typing import Any, NamedTuple

from blockplay.base.plain import Codec
from blockplay.play.game import Seat

CHANNEL = "tables"
KINDS = ("look", "open", "sit", "start", "move", "stand-in", "back", "leave")
CODEC = Codec()


class Chair(NamedTuple):
    name: str
    """Empty while it is free."""
    kind: str
    """PERSON, or a bot's name."""
    is_away: bool = False
    has_stand_in: bool = False
    may_get_stand_in: bool = False
    """Its player is away, or has kept the table waiting for long."""


class Notice(NamedTuple):
    """What anyone in the class may know of a table."""

    number: int
    game: str
    rules: dict[str, int]
    options: dict[str, Any]
    chairs: tuple[Chair, ...]
    has_begun: bool


class Place(NamedTuple):
    """A pupil's own table."""

    notice: Notice
    seat: Seat
    may_start: bool
    snapshot: dict[str, Any] | None
    """None until the game begins."""
    seconds_to_answer: float | None
    """What is left of ANSWER_SECONDS, while a card is put to the table."""
    answer: str | None
    """Their own, which counts when the time is up."""
    is_held: bool
    """Whether its clock stands still: the class is paused, or nobody is there who plays for themselves."""
    is_ended_by_teacher: bool
    is_unsaved: bool
    """Whether the laptop failed to save it. It keeps trying."""


class Sight(NamedTuple):
    """All that one pupil may know just now. Each takes the place of the last."""

    place: Place | None
    open_tables: tuple[Notice, ...]
    """Those with a free seat. Empty during a game."""
    refusal: str = ""
    """Why the device's last message changed nothing."""
