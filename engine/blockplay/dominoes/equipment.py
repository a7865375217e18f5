"""The deck, as a file that a teacher can replace."""

from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any

from blockplay.base.fields import Fields
from blockplay.base.language import _
from blockplay.base.reading import read_toml
from blockplay.base.text import quoted
from blockplay.dominoes.cards import CARDS, Card
from blockplay.dominoes.notation import parse_card
from blockplay.dominoes.state import Cards
from blockplay.play.game import Equipment

FORMAT = 1
MAX_CARDS = 1_000


@cache
def standard_deck() -> Cards:
    path = Path(__file__).with_name("deck.toml")
    return deck_from_data(read_toml(path), str(path))


def deck_from_data(data: object, where: str) -> Cards:
    """The cards in a fixed order, so that a seed deals alike however the file is arranged."""
    entries = Fields(data, where, ["format", "cards"], version=FORMAT).table("cards", None)
    copies: dict[Card, int] = {}
    for name in entries:
        with entries.blame():
            card = parse_card(name)
        if card in copies:
            entries.refuse(
                _("{name} is the card {card} again. List each card once.", name=quoted(name), card=card)
            )
        copies[card] = entries.whole(name, 0, MAX_CARDS)
    if (total := sum(copies.values())) > MAX_CARDS:
        entries.refuse(
            _("there are {total:,} cards in all, and the limit is {most:,}.", total=total, most=MAX_CARDS)
        )
    deck = tuple(card for card in CARDS.values() for _copy in range(copies.get(card, 0)))
    if not any(card.kind == "point" for card in deck):
        entries.refuse(_("there is no point card, so nobody could score. Add a line such as 1RB = 6."))
    return deck


def deck_to_data(deck: Cards) -> dict[str, Any]:
    return {"format": FORMAT, "cards": dict(Counter(card.name for card in deck))}


DECK = Equipment("deck", standard=standard_deck, from_data=deck_from_data, to_data=deck_to_data)
