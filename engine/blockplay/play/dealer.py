"""What running a table needs to know of a game, beyond its rules."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeAlias, TypeVar

from blockplay.base.fields import Fields
from blockplay.base.plain import Codec
from blockplay.play.game import CHANCE, Bot, Move, Seat, State, View
from blockplay.play.match import Match
from blockplay.play.seating import Seating

Scene = TypeVar("Scene")
"""A game's own part of a snapshot: all that its table draws."""

BOT_SECONDS = 1.1


class Moment(NamedTuple):
    """The position after `moves` moves. Those from `news_from` on have only just been made."""

    moves: int
    news_from: int


class Dealer(Generic[State, Move, View, Scene]):
    """Each game has its own. It advises the authority, and makes no move itself."""

    codec: ClassVar[Codec]
    """Writes and reads this game's scenes."""

    def __init__(self, match: Match[State, Move, View]) -> None:
        self.match, self.seating = match, Seating(match)

    @staticmethod
    def known_options(options: Fields) -> dict[str, Any]:
        """Those of a table's options that this game has, checked."""
        raise NotImplementedError

    def bot(self, name: str) -> Bot[View, Move]:
        return self.match.game.bots[name]

    def scene(self, moment: Moment, seat: Seat | None, is_asked: bool) -> Scene:
        """Only what the seat may know. `is_asked` says whether the table is waiting for it."""
        raise NotImplementedError

    def waits_for(self, state: State, viewer: Seat | None) -> tuple[Seat | None, ...]:
        """Who may make the next move, as far as `viewer` may know. With nobody, the table makes it."""
        actor = self.match.game.to_act(state)
        return (actor,) if actor in self.seating.people else ()

    def answerers(self, state: State) -> tuple[Seat, ...]:
        """Who is to answer a card, in order. A person who says nothing gets the automatic move."""
        return ()

    def answers(self, state: State, seat: Seat) -> Sequence[Move]:
        """What one of the answerers may say. The last is the same as saying nothing."""
        return ()

    def check_is_no_message(self, written: str) -> None:
        """Raise IllegalMove for a move that would carry a person's own words to other devices."""

    def move_meant(self, written: str) -> Move:
        """What a person's message stands for."""
        return self.match.game.parse_move(written)

    def automatic_move(self) -> Move:
        actor = self.match.to_act
        if actor is None or actor == CHANCE:
            return self.match.chance_move()
        return self.match.bot_move(self.seating.bots[actor])

    def pause(self) -> float:
        """Seconds to wait, at the steady pace, before the next automatic move."""
        return BOT_SECONDS

    def check_undo(self, moves: int, shown: Mapping[Seat, int]) -> None:
        """Raise IllegalMove if the game may not go back to its first `moves` moves.

        `shown` is how many moves each person's snapshots have covered.
        """


AnyDealer: TypeAlias = Dealer[Any, Any, Any, Any]
