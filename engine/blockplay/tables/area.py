"""The part of a table that differs from game to game."""

from collections.abc import Callable
from typing import Generic, NamedTuple

from blockplay.play.game import CHANCE, Move, State, View
from blockplay.play.sitting import Sitting
from blockplay.toolkit.layout import styled
from blockplay.toolkit.markup import Markup
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import Box

BOT_SECONDS = 1.1


class Moment(NamedTuple):
    """What an area is to show: the position after `moves` moves."""

    moves: int
    news_from: int
    """`match.story(seat, news_from, moves)` is what has just happened."""
    is_live: bool
    """False in the history, where nothing can be played."""


class PlayArea(Box, Generic[State, Move, View]):
    """Draws one sitting, and turns presses into moves. A table makes a new area for each sitting."""

    def __init__(
        self, panel: Panel, sitting: Sitting[State, Move, View], play: Callable[[Move | str], None]
    ) -> None:
        super().__init__()
        styled(self, "bp-column")
        self.panel, self.sitting, self.match = panel, sitting, sitting.match
        self.play = play
        """Makes a person's move, saves it, and lets chance and the bots go on."""

    def render(self, moment: Moment) -> None:
        raise NotImplementedError

    def summary(self) -> Markup:
        """A plot of how the finished game went."""
        raise NotImplementedError

    def interrupt(self) -> None:
        """Drop any half-made move and hide any secret: the table is about to undo, redo or show a page."""

    def waits_for_person(self, state: State) -> bool:
        """Whether the table stands still here until someone presses something."""
        return self.match.game.to_act(state) in self.sitting.people

    def pause(self) -> float:
        """Seconds to wait, at the steady pace, before the next move that no person makes."""
        return 0 if self.match.to_act == CHANCE else BOT_SECONDS

    def automatic_move(self) -> Move:
        actor = self.match.to_act
        if actor is None or actor == CHANCE:
            return self.match.chance_move()
        return self.match.bot_move(self.sitting.bots[actor])

    def check_undo(self, moves: int) -> None:
        """Raise IllegalMove, with the reason, if the game may not go back to its first `moves` moves."""
