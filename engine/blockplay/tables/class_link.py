"""The line to the tables of a class, whose authorities are on the teacher's laptop."""

from collections.abc import Callable
from time import monotonic

from blockplay.base.errors import IllegalMove
from blockplay.base.language import N_, _
from blockplay.base.plain import Plain
from blockplay.course.class_line import ClassLine
from blockplay.play.class_messages import CHANNEL, CODEC, Place, Sight
from blockplay.play.game import Seat

OUT_OF_REACH = N_("The teacher's laptop is out of reach. Try again when it is back.")
_NOTHING = Sight(place=None, open_tables=())


def is_over(place: Place) -> bool:
    return bool(place.snapshot and place.snapshot["outcome"])


class ClassLink:
    """Keeps the newest `Sight`, and is the `Link` of the pupil's seat in it.

    `on_news` is called outside any press, with the laptop's refusal if there is one.
    """

    def __init__(self, line: ClassLine, on_news: Callable[[str], None]) -> None:
        self.line, self._on_news = line, on_news
        self.sight, self.heard_at = _NOTHING, monotonic()
        self.is_in_touch = False
        """Whether a Sight has come since the line was last down."""
        self.asked, self._is_answered = "", True
        """The kind of the last message."""
        self._revision_moved_on: int | None = None

    @property
    def place(self) -> Place:
        if not self.sight.place:
            raise IllegalMove(_("You are not at a table."))
        return self.sight.place

    @property
    def is_sending_a_move(self) -> bool:
        return self.asked == "move" and not self._is_answered

    @property
    def has_the_move(self) -> bool:
        place = self.sight.place
        return bool(place and place.snapshot and place.seat in place.snapshot["waits_for"])

    def ask(self, kind: str, **fields: Plain) -> None:
        """One at a time, so that an impatient press sends nothing twice."""
        if not self.is_in_touch:
            raise IllegalMove(_(OUT_OF_REACH))
        if self._is_answered:
            self.asked, self._is_answered = kind, False
            self.line.tell(CHANNEL, {"kind": kind, **fields})

    def forget(self) -> None:
        """Until the next Sight."""
        self.sight = _NOTHING

    # For the line

    def on_open(self) -> None:
        self.line.tell(CHANNEL, {"kind": "look"})

    def on_message(self, message: Plain) -> None:
        self.sight, self.heard_at, self.is_in_touch = CODEC.read(Sight, message), monotonic(), True
        self._is_answered = bool(self.sight.refusal) or not self._has_crossed_a_move()
        self._on_news(self.sight.refusal)

    def on_drop(self) -> None:
        self.is_in_touch, self._is_answered = False, True
        self._on_news("")

    def _has_crossed_a_move(self) -> bool:
        """Whether this Sight left the laptop before the move on its way had got there."""
        place = self.sight.place
        if not (self.is_sending_a_move and place and place.snapshot):
            return False
        return place.snapshot["revision"] == self._revision_moved_on and not place.answer

    # For a play area

    @property
    def seats(self) -> tuple[Seat, ...]:
        return (self.place.seat,)

    def snapshot(self, seat: Seat | None, steps_back: int | None = None) -> Plain:
        return self.place.snapshot

    def send(self, seat: Seat | None, move: str, revision: int) -> None:
        self._revision_moved_on = revision
        self.ask("move", table=self.place.notice.number, seat=seat, move=move, revision=revision)

    def set_option(self, name: str, value: Plain) -> None:
        """A choice that is made during the game is this screen's own."""

    def set_pace(self, pace: str | None) -> None:
        """The laptop keeps the time for everyone."""
