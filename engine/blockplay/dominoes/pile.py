"""The cards that are still to be mined."""

from collections.abc import Iterable

from blockplay.dominoes.cards import CARDS, NO_CARD, Card

BY_CODE = (NO_CARD, *CARDS.values())
_CODES = {card: bytes([code]) for code, card in enumerate(BY_CODE)}


class Pile(bytes):
    """A heap of cards. Its order means nothing: chance picks the card that is mined.

    Half of all moves take a card from it, so it is a byte for each card: quick to search and to copy.
    """

    __slots__ = ()

    @classmethod
    def of(cls, cards: Iterable[Card]) -> "Pile":
        return cls(b"".join(map(_CODES.__getitem__, cards)))

    def cards(self) -> tuple[Card, ...]:
        return tuple(BY_CODE[code] for code in self)

    def holds(self, card: Card) -> bool:
        return card in _CODES and _CODES[card][0] in self

    def without(self, card: Card) -> "Pile":
        return Pile(self.replace(_CODES[card], b"", 1))
