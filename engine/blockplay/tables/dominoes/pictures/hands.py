"""A hand of cards. The style sheet lays them out, in as many rows as they need."""

from collections.abc import Collection, Sequence

from blockplay.base.language import _, ngettext, pgettext
from blockplay.base.text import listed
from blockplay.dominoes.cards import Card
from blockplay.dominoes.sentences import card_title
from blockplay.tables.dominoes.pictures.cards import CARD, card_back, card_face
from blockplay.toolkit.markup import Markup, figure, tag
from blockplay.toolkit.svg import piece


def hand_picture(cards: Sequence[Card], *, raised: int | None = None, idle: Collection[Card] = ()) -> Markup:
    """`raised` is the index of the chosen card. `idle` cards cannot be played now: they are faded."""

    def drawn(index: int, card: Card) -> Markup:
        pose = "bp-raised" if index == raised else "bp-idle" if card in idle else ""
        return tag("div", piece(CARD, card_face(card)), class_=f"bp-playing-card {pose}")

    titles = listed([card_title(card) for card in cards]) if cards else pgettext("cards", "none")
    return figure(
        _("Cards in hand: {titles}", titles=titles), map(drawn, range(len(cards)), cards), style="bp-fan"
    )


def hidden_hand_picture(count: int) -> Markup:
    back = tag("div", piece(CARD, card_back()), class_="bp-playing-card")
    return figure(
        ngettext("{count:,} card, face down", "{count:,} cards, face down", count),
        [back] * count,
        style="bp-fan",
    )
