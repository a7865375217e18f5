"""A hand of cards, side by side."""

from collections.abc import Collection, Sequence

from blockplay.base.text import counted, listed
from blockplay.dominoes.cards import Card
from blockplay.dominoes.sentences import card_title
from blockplay.tables.dominoes.pictures.cards import CARD, CORNER, card_back, card_face
from blockplay.toolkit.markup import Markup, join
from blockplay.toolkit.palette import colour
from blockplay.toolkit.pen import moved
from blockplay.toolkit.svg import Area, box, picture

_PITCH = CARD.width + 6
_MARGIN = 6
_LIFT = 12


def hand_frame(count: int) -> Area:
    return Area(-_MARGIN, -_MARGIN - _LIFT, max(count, 1) * _PITCH + _MARGIN, CARD.height + _LIFT + _MARGIN)


def hand_area(index: int, is_raised: bool = False) -> Area:
    return CARD._replace(x=index * _PITCH, y=-_LIFT if is_raised else 0)


def hand_picture(cards: Sequence[Card], *, raised: int | None = None, idle: Collection[Card] = ()) -> Markup:
    """`raised` is the index of the chosen card. `idle` cards cannot be played now: they are smaller."""

    def drawn(index: int, card: Card) -> Markup:
        x = hand_area(index).x
        if index == raised:
            glow = box(CARD.inset(-2), rx=CORNER + 3, stroke=colour("accent"), stroke_width=6)
            return moved(x, -_LIFT, glow, card_face(card))
        if card in idle:
            return moved(x + 6, 24, card_face(card), scale=0.85)
        return moved(x, 0, card_face(card))

    name = (
        f"Cards in hand: {listed([card_title(card) for card in cards])}" if cards else "Cards in hand: none"
    )
    return picture(hand_frame(len(cards)), name, join(map(drawn, range(len(cards)), cards)))


def hidden_hand_picture(count: int) -> Markup:
    backs = (moved(hand_area(index).x, 0, card_back()) for index in range(count))
    return picture(hand_frame(count), f"{counted(count, 'card')}, face down", backs)
