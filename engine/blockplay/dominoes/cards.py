"""The cards, and how each is written."""

from dataclasses import dataclass
from itertools import combinations_with_replacement
from typing import Literal, TypeAlias

Kind: TypeAlias = Literal["point", "attack", "defense", "special", "character", "none"]

COLOURS = "RBGY"
MAX_VALUE = 9


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    """There is one object for each sort of card, made below, so cards compare and hash by identity."""

    name: str
    """As it is written in a move: "2RB", "attack-G", "citadel"."""
    kind: Kind
    colours: str = ""
    """A letter for each half of a point card, or one for an attack or a defense. A joker has none."""
    value: int = 0

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<{self.name}>"

    def __reduce__(self) -> tuple[object, tuple[str]]:
        """A copy of a card is that card."""
        return card_named, (self.name,)

    @property
    def is_double(self) -> bool:
        return self.kind == "point" and self.colours[0] == self.colours[1]

    def clears(self, attack: "Card") -> bool:
        """Is this the right defense against an attack card?"""
        return self.kind == "defense" and self.colours in ("", attack.colours)


NO_CARD = Card("", "none")
"""The card of a move that has none, so that `move.card.value` can be asked of any move."""

POINTS = tuple(
    Card(f"{value}{first}{second}", "point", colours=first + second, value=value)
    for value in range(1, MAX_VALUE + 1)
    for first, second in combinations_with_replacement(COLOURS, 2)
)
ATTACKS = tuple(Card(f"attack-{colour}", "attack", colours=colour) for colour in COLOURS)
JOKER = Card("defense-joker", "defense")
DEFENSES = (*(Card(f"defense-{colour}", "defense", colours=colour) for colour in COLOURS), JOKER)

HYPER = Card("hyper", "special")
CITADEL = Card("citadel", "special")
BOAT = Card("boat", "special")
BIRTHDAY = Card("birthday", "special")
PIZZA = Card("pizza", "special")
LOST_KEYS = Card("lost-keys", "special")
HACKER = Card("hacker", "special")
NUMBER_GO_UP = Card("number-go-up", "special")
NYET = Card("nyet", "special")
SPECIALS = (HYPER, CITADEL, BOAT, BIRTHDAY, PIZZA, LOST_KEYS, HACKER, NUMBER_GO_UP, NYET)

CHARACTERS = tuple(
    Card(name, "character")
    for name in ("satoshi", "scarcity", "honeybadger", "magic-money", "taco-plebs", "laser-rays")
)
"""One for each seat. They have no powers, so a table may draw any of them in a seat's place."""

CARDS = {card.name: card for card in (*POINTS, *ATTACKS, *DEFENSES, *SPECIALS)}
"""Every card that a deck may hold, by name."""
_BY_NAME = {card.name: card for card in (NO_CARD, *CHARACTERS, *CARDS.values())}


def card_named(name: str) -> Card:
    """Any card at all, by a name that the kit wrote. `parse_card` is for what people type."""
    return _BY_NAME[name]
