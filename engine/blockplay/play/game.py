"""The protocol of a game: pure functions over immutable state."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from blockplay.base.errors import BadInput
from blockplay.base.language import _
from blockplay.base.places import Workspace
from blockplay.base.reading import read_toml
from blockplay.base.text import quoted
from blockplay.play.rulebook import HouseRule, RuleValues, Section

State = TypeVar("State")
Move = TypeVar("Move")
View = TypeVar("View")
Parts = TypeVar("Parts")

Seat: TypeAlias = int
"""An index into the players. Whatever a person reads or types counts from 1 instead."""

CHANCE: Seat = -1
"""The actor who rolls dice and draws cards."""

Bot: TypeAlias = Callable[[View, Random], Move]
"""Picks a move from one seat's view. `view.moves` lists the legal ones."""


class Outcome(NamedTuple):
    winner: Seat | None
    """None after a draw."""
    called: bool = False
    """Whether the game was stopped early, by the table or by the limit on rounds."""


@dataclass(frozen=True)
class Equipment(Generic[Parts]):
    """A game's deck or board, which a teacher can replace and a saved game can carry."""

    name: str
    """ "deck" or "board": the key in a saved game, and the stem of the teacher's file."""
    standard: Callable[[], Parts]
    from_data: Callable[[object, str], Parts]
    """Checks a file's contents. The second argument names the file, for messages."""
    to_data: Callable[[Parts], dict[str, Any]]

    @property
    def file_name(self) -> str:
        return f"{self.name}.toml"

    def of_class(self, workspace: Workspace) -> Parts:
        """The teacher's, or else the kit's."""
        path = workspace.class_file(self.file_name)
        return self.from_data(read_toml(path), str(path)) if path else self.standard()

    def checked(self, parts: Parts) -> Parts:
        """What a program handed over, if it is of the right kind."""
        standard: Any = self.standard()
        if type(standard) is tuple:  # A deck is any list of cards.
            fits = isinstance(parts, Collection) and set(map(type, parts)) <= {type(standard[0])}
        else:
            fits = isinstance(parts, type(standard))
        if not fits:
            raise BadInput(
                _(
                    "{parts} is not this game's equipment. Leave it out to use the class's.",
                    parts=quoted(parts),
                )
            )
        return parts


@dataclass(frozen=True, repr=False)
class Game(Generic[State, Move, View]):
    """All that matches, saves, tables and commands know about a game. `str(move)` is a move's notation."""

    name: str
    title: str
    player_counts: range
    house_rules: Sequence[HouseRule]
    equipment: Equipment[Any]
    bots: Mapping[str, Bot[View, Move]]

    start: Callable[[int, RuleValues, Any], State]
    """From the number of players, a value for every house rule, and the deck or board."""
    to_act: Callable[[State], Seat | None]
    """A seat, CHANCE, or None when the game is over."""
    legal_moves: Callable[[State], Sequence[Move]]
    """What the seat to act may do. Calling the game is no seat's move, so it is never listed."""
    chances: Callable[[State], Sequence[Move]]
    """What chance may do, all equally likely: a card that is in the pile twice is listed twice."""
    apply: Callable[[State, Move], State]
    """Raises IllegalMove, which says why in a child's words."""
    view: Callable[[State, Seat | None], View]
    """All that a seat may know. None is someone who only watches."""
    outcome: Callable[[State], Outcome | None]

    parse_move: Callable[[str], Move]
    """The reverse of `str(move)`. Raises IllegalMove."""
    tell: Callable[[State, Sequence[str], Seat | None], list[str]]
    """What the last move did, in sentences with the players' names, as far as a seat may know."""
    position: Callable[[State], dict[str, Any]]
    """The whole position as JSON data, for `blockplay replay --json`."""
    rulebook: Callable[[Any], Sequence[Section]]
    """The rules in our own words, for a deck or board."""

    def __repr__(self) -> str:
        return f"<{self.title}>"
