"""The six characters. They have no powers: each is a face for a player and the start of a chain."""

from typing import NamedTuple

from blockplay.toolkit.markup import Markup
from blockplay.toolkit.pen import (
    BROWN,
    CREAM,
    GOLD,
    GREEN,
    GREY,
    INK,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SKY,
    SLATE,
    WHITE,
    coin,
    disc,
    dot,
    drawing,
    line,
    moved,
    shape,
    sparkle,
)


class Portrait(NamedTuple):
    ground: str
    art: Markup


_STRANGER_IN_A_HAT = drawing(
    disc(0, 2, 26, INK),
    shape("M-38 46L-30 14L0 32L30 14L38 46Z", ORANGE),
    line("M0 32V46"),
    shape("M-24-14L-19-42Q0-34 19-42L24-14Z", SLATE),
    shape("M-23-23H23L24-14H-24Z", ORANGE),
    shape("M-45-11Q0-22 45-11Q0-1-45-11Z", SLATE),
    line("M-16 8Q-11 2-6 8M6 8Q11 2 16 8", WHITE, 4),
)

_GEM = drawing(
    shape("M-24-32H24L44-8L0 44L-44-8Z", SKY),
    shape("M-24-32H24L44-8H-44Z", WHITE),
    line("M-24-32L-15-8L0-32L15-8L24-32", width=2),
    dot(-11, 3, 4),
    dot(11, 3, 4),
    line("M-8 14Q0 23 8 14"),
    sparkle(37, -37, 10, WHITE),
    sparkle(-33, 28, 9, WHITE),
)

_BADGER = drawing(
    disc(-33, -20, 10, SLATE),
    disc(33, -20, 10, SLATE),
    shape("M-40 4C-40-48 40-48 40 4C40 28 18 42 0 42C-18 42-40 28-40 4Z", SLATE),
    shape("M-38-8C-30-44 30-44 38-8Q16-20 0-6Q-16-20-38-8Z", WHITE),
    shape("M-18 28C-18 6 18 6 18 28C14 44-14 44-18 28Z", GREY),
    (moved(x, 2, dot(0, 0, 7, WHITE), dot(0, 1, 3.8)) for x in (-19, 19)),
    shape("M-7 16H7L0 23Z", INK),
    line("M-9 29Q0 35 9 29"),
)

_COIN_WIZARD = drawing(
    disc(0, 16, 29, GOLD),
    shape("M-24-10L-4-44L22-46L11-35L24-10Z", PURPLE),
    shape("M-40-6Q0-22 40-6Q0 4-40-6Z", PURPLE),
    sparkle(0, -25, 8),
    dot(-10, 13, 4),
    dot(10, 13, 4),
    shape("M-11 24H11Q9 35 0 35Q-9 35-11 24Z", WHITE, stroke_width=2.5),
    sparkle(-38, -30, 9, WHITE),
    sparkle(40, 20, 8, WHITE),
)

_TACO = drawing(
    (
        moved(0, 16, disc(0, -37, 10, (GREEN, RED, GREEN, BROWN)[turn % 4]), turn=turn * 23)
        for turn in range(-3, 4)
    ),
    shape("M-45 32C-45-34 45-34 45 32Z", GOLD),
    dot(-13, 6, 4),
    dot(13, 6, 4),
    line("M-10 16Q0 27 10 16"),
    dot(-26, 17, 5, PINK),
    dot(26, 17, 5, PINK),
)

_LASER_ROBOT = drawing(
    line("M0-26V-38"),
    coin(0, -40, 8),
    shape("M-38-6H38V16H-38Z", SLATE),
    shape("M-22-26H22Q31-26 31-17V29Q31 38 22 38H-22Q-31 38-31 29V-17Q-31-26-22-26Z", CREAM),
    shape("M-13 19H13V29H-13ZM-4 19V29M4 19V29", WHITE, stroke_width=2.5),
    shape("M-13-3L-48-30V-12ZM13-3L48-30V-12Z", RED, stroke="none"),
    (moved(x, -3, disc(0, 0, 8, RED), sparkle(0, 0, 7, WHITE)) for x in (-13, 13)),
)

PORTRAITS = {
    "satoshi": Portrait("#ffe2b8", _STRANGER_IN_A_HAT),
    "scarcity": Portrait("#c9bcf7", _GEM),
    "honeybadger": Portrait("#ffe98f", _BADGER),
    "magic-money": Portrait("#9fe3dc", _COIN_WIZARD),
    "taco-plebs": Portrait("#ffc9d9", _TACO),
    "laser-rays": Portrait("#bfe0ff", _LASER_ROBOT),
}
