"""The faces of the cards. Each is upright, with its top left corner at the origin."""

from functools import cache

from blockplay.base.language import N_pgettext, _, cache_by_language, pgettext
from blockplay.dominoes.cards import Card
from blockplay.dominoes.sentences import COLOUR_NAMES, card_title
from blockplay.tables.dominoes.pictures.characters import PORTRAITS
from blockplay.tables.dominoes.pictures.special_art import SPECIAL_ART
from blockplay.tables.dominoes.pictures.suits import SUITS, symbol
from blockplay.toolkit.lettering import width_of
from blockplay.toolkit.markup import Markup, join, tag
from blockplay.toolkit.pen import (
    CREAM,
    GOLD,
    GREY,
    INK,
    ORANGE,
    PURPLE,
    SLATE,
    WHITE,
    coin,
    disc,
    drawing,
    line,
    moved,
    shape,
    sparkle,
)
from blockplay.toolkit.svg import Area, box, label, picture

CELL = 80
"""A card is one cell wide and two high."""
CARD = Area(0, 0, CELL, 2 * CELL)
CORNER = 10
VALUE_SIZE = 44
"""A point card's number is large, so that it can be read on a long chain."""

_MIDDLE = CELL / 2
_LILAC = "#efe6ff"
_CAPTIONS = {
    "hyper": (
        N_pgettext("card face", "Hyper-|bitcoin-|ization"),
        N_pgettext("card face", "Clear every|attack"),
    ),
    "citadel": (N_pgettext("card face", "Bitcoin|Citadel"), N_pgettext("card face", "Clear your|attacks")),
    "boat": (N_pgettext("card face", "Boat|Accident"), N_pgettext("card face", "New hands|for all")),
    "birthday": (N_pgettext("card face", "Happy|Birthday"), N_pgettext("card face", "Get a gift|from each")),
    "pizza": (N_pgettext("card face", "Laszlo's|Pizza"), N_pgettext("card face", "Swap 1|card for 2")),
    "lost-keys": (N_pgettext("card face", "Lost|Keys"), N_pgettext("card face", "Rival skips|a turn")),
    "hacker": (N_pgettext("card face", "Dirty|Hacker"), N_pgettext("card face", "Steal|an end")),
    "number-go-up": (N_pgettext("card face", "Number|Go Up"), N_pgettext("card face", "Mine|2 cards")),
    "nyet": (N_pgettext("card face", "Nyet!"), N_pgettext("card face", "Stop|a card")),
}
"""Each special card's title and effect, with a bar where the line breaks."""
_CHARACTER_CAPTIONS = {
    "satoshi": N_pgettext("card face", "Satoshi"),
    "scarcity": N_pgettext("card face", "Scarcity"),
    "honeybadger": N_pgettext("card face", "Honey-|badger"),
    "magic-money": N_pgettext("card face", "Magic|Money"),
    "taco-plebs": N_pgettext("card face", "Taco|Plebs"),
    "laser-rays": N_pgettext("card face", "Laser|Rays"),
}


def card_picture(card: Card) -> Markup:
    return picture(CARD, card_title(card), card_face(card))


@cache_by_language()
def card_face(card: Card) -> Markup:
    match card.kind:
        case "point":
            return moved(_MIDDLE, CELL, domino(card, (0, 1)))
        case "attack":
            return _duel_card(card, INK, WHITE, storm(card), pgettext("card face", "Attack|FUD"))
        case "defense":
            return _duel_card(card, CREAM, INK, _shield(card), pgettext("card face", "Defense|PLEB"))
        case "character":
            return _character_card(card)
        case _:
            return _special_card(card)


@cache
def card_back() -> Markup:
    return join(
        _blank(SLATE),
        box(CARD.inset(8), rx=5, stroke=GOLD, stroke_width=1.5),
        moved(_MIDDLE, CELL, drawing(coin(0, 0, 22))),
        (sparkle(_MIDDLE, y, 11) for y in (32, 128)),
    )


@cache
def domino(card: Card, direction: tuple[int, int]) -> Markup:
    """A point card around the origin. `direction` leads from its first half to its second."""
    across, down = direction
    turn = {(1, 0): 0, (0, 1): 90, (-1, 0): 180, (0, -1): 270}[direction]
    half = "M0-38H68Q78-38 78-28V28Q78 38 68 38H0Z"
    first, second = card.colours[0], card.colours[1]
    return join(
        tag(
            "g",
            shape(half, SUITS[first].paint, transform=f"rotate({turn + 180})"),
            shape(half, SUITS[second].paint, transform=f"rotate({turn})"),
            disc(0, 0, 27, CREAM),
            stroke=INK,
            stroke_width=2.5,
        ),
        symbol(first, -52 * across, -52 * down, 19),
        symbol(second, 52 * across, 52 * down, 19),
        label(0, 0, card.value, VALUE_SIZE, fill=INK, font_weight=800),
    )


def storm(attack: Card) -> Markup:
    """An attack's thundercloud, in its colour."""
    cloud = "M-27 18C-53 18-53-16-30-17C-28-48 20-52 26-20C53-22 55 18 29 18Z"
    return drawing(
        shape("M-8 14L-17 34H-4L-8 52L17 26H4L10 14Z", ORANGE, stroke=WHITE),
        shape(cloud, SUITS[attack.colours].paint, stroke=WHITE, stroke_width=4),
        symbol(attack.colours, -1, -9, 19),
    )


def _shield(defense: Card) -> Markup:
    if defense.colours:
        outline = "M0-46Q18-35 40-35C42 8 32 32 0 48C-32 32-42 8-40-35Q-18-35 0-46Z"
        return drawing(shape(outline, SUITS[defense.colours].paint), symbol(defense.colours, 0, -2, 22))
    upper, lower = "M0-46Q18-35 40-35Q41-14 38 0H0Z", "M0 0H38Q31 32 0 48Z"
    quarters = (("R", upper, -1, -18), ("B", upper, 1, -18), ("G", lower, -1, 16), ("Y", lower, 1, 16))
    return drawing(
        (
            shape(outline, SUITS[colour].paint, transform=f"scale({side} 1)"),
            symbol(colour, side * (19 if y < 0 else 15), y, 11),
        )
        for colour, outline, side, y in quarters
    )


def _blank(fill: str, edge: str = INK) -> Markup:
    return box(CARD.inset(2), fill, rx=CORNER, stroke=edge, stroke_width=2.5)


def _words(y: float, text: str, paint: str, is_small: bool = False, room: float = 70) -> Markup:
    """Lines centred on a height. A bar breaks the line. The table leaves out what is too small to read."""
    lines = text.split("|")
    size, weight, style = (12, 500, "bp-small-print") if is_small else (14.5, 700, "bp-print")
    top = y - (len(lines) - 1) * size * 0.56
    # A card is often drawn small, so its words may not shrink. Only those that are clearly too long
    # are squeezed.
    squeezed = {"room": room, "least": size}
    return join(
        label(
            _MIDDLE,
            top + number * size * 1.12,
            words,
            size,
            fill=paint,
            font_weight=weight,
            class_=style,
            **squeezed if width_of(words, size) > room + (2 if is_small else -1) else {},
        )
        for number, words in enumerate(lines)
    )


def _duel_card(card: Card, ground: str, paint: str, art: Markup, title: str) -> Markup:
    """An attack or a defense. The band at its foot names the colour."""
    suit = SUITS.get(card.colours)
    band, on_band = (suit.paint, suit.contrast) if suit else (WHITE, INK)
    return join(
        _blank(ground, GREY if ground == INK else INK),
        _words(27, title, paint),
        moved(_MIDDLE, 84, art, scale=0.68),
        box(Area(6, 128, 68, 23), band, rx=6, stroke=INK),
        _words(
            139.5, _(COLOUR_NAMES[card.colours]) if suit else pgettext("card face", "joker"), on_band, room=62
        ),
    )


def _special_card(card: Card) -> Markup:
    title, effect = (pgettext("card face", caption) for caption in _CAPTIONS[card.name])
    band = 26 + 16 * max(title.count("|"), 1)
    art = moved(_MIDDLE, (band + 122) / 2, SPECIAL_ART[card.name], scale=(122 - band) / 118)
    return join(
        _blank(_LILAC),
        shape(f"M2 {band}V12Q2 2 12 2H68Q78 2 78 12V{band}Z", PURPLE, stroke=INK, stroke_width=2.5),
        _words(band / 2 + 1, title, WHITE),
        tag("g", art, class_="bp-over-small-print"),
        _words(137, effect, INK, is_small=True),
    )


def _character_card(card: Card) -> Markup:
    ground, art = PORTRAITS[card.name]
    title = pgettext("card face", _CHARACTER_CAPTIONS[card.name])
    return join(_blank(ground), moved(_MIDDLE, 58, art, scale=0.72), _words(124, title, INK))


@cache
def chain_start(character: Card) -> Markup:
    """A character lying on its side around the origin. An arrow points at the only edge that takes a card."""
    ground, art = PORTRAITS[character.name]
    return join(
        box(Area(-78, -38, 156, 76), ground, rx=CORNER, stroke=INK, stroke_width=2.5),
        moved(-32, 0, art, scale=0.68),
        line("M26 0H62M48-14L62 0L48 14", INK, 6),
    )
