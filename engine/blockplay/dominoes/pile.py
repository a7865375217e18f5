"""The cards that are still to be mined."""

from collections.abc import Iterable, Iterator

from blockplay.dominoes.cards import CARDS, NO_CARD, Card

_BY_CODE = (NO_CARD, *CARDS.values())
_CODES = {card: bytes([code]) for code, card in enumerate(_BY_CODE)}


class Pile:
    """A heap of cards that never changes. Its order means nothing: chance picks the card that is mined.

    Half of all moves take a card from it, so it keeps a byte for each card: quick to search and copy.
    """

    __slots__ = ("_codes",)

    def __init__(self, codes: bytes) -> None:
        self._codes = codes

    @classmethod
    def of(cls, cards: Iterable[Card]) -> "Pile":
        return cls(b"".join(map(_CODES.__getitem__, cards)))

    def __len__(self) -> int:
        return len(self._codes)

    def __getitem__(self, index: int) -> Card:
        return _BY_CODE[self._codes[index]]

    def __iter__(self) -> Iterator[Card]:
        return map(_BY_CODE.__getitem__, self._codes)

    def __contains__(self, card: Card) -> bool:
        return card in _CODES and _CODES[card] in self._codes

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pile) and self._codes == other._codes

    def __hash__(self) -> int:
        return hash(self._codes)

    def __repr__(self) -> str:
        return f"<Pile of {len(self)}>"

    def without(self, card: Card) -> "Pile":
        return Pile(self._codes.replace(_CODES[card], b"", 1))
