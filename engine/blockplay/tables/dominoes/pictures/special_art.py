"""A drawing for each of the nine special cards."""

from blockplay.toolkit.pen import (
    BLUE,
    BROWN,
    CREAM,
    GOLD,
    GREEN,
    GREY,
    INK,
    ORANGE,
    PINK,
    RED,
    SKIN,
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

_SUNRISE_ON_THE_WORLD = drawing(
    (moved(0, -8, shape("M-6-28L0-44L6-28Z", GOLD), turn=turn) for turn in range(-108, 109, 36)),
    coin(0, -8, 24),
    shape("M-46 46C-40 8 40 8 46 46Z", SKY),
    shape(
        "M-29 26Q-16 17-4 18L-8 29L-17 31L-15 41L-26 39ZM10 27L24 24L34 33L27 41L14 38Z",
        GREEN,
        stroke_width=2,
    ),
)

_CASTLE = drawing(
    line("M0-22V-47"),
    shape("M0-47L22-40L0-33Z", ORANGE),
    shape("M-16 42V-24H-8V-17H-4V-24H4V-17H8V-24H16V42Z", WHITE),
    shape("M-44 42V-10H-36V-3H-28V-10H-20V8H20V-10H28V-3H36V-10H44V42Z", GREY),
    shape("M-11 42V29A11 11 0 0 1 11 29V42Z", BROWN),
    line("M-32 11V19M32 11V19M0-8V-1", width=5),
)

_SINKING_BOAT = drawing(
    moved(
        -6,
        8,
        line("M0 6V-50"),
        shape("M0-48L27-5H0Z", WHITE),
        shape("M-6-36V-5H-26Z", GOLD),
        shape("M-36 4H36L24 26H-24Z", RED),
        turn=-20,
    ),
    coin(33, -26, 12),
    shape("M-47 24Q-35 12-24 24T0 24T24 24T47 24V45H-47Z", BLUE),
    line("M-30 36Q-24 31-18 36M10 37Q16 32 22 37", WHITE),
)

_CAKE = drawing(
    shape("M-38 40V6Q-38-2-30-2H30Q38-2 38 6V40Z", BROWN),
    shape("M-38 16V6Q-38-2-30-2H30Q38-2 38 6V16Q29 28 19 16Q10 28 0 16Q-10 28-19 16Q-29 28-38 16Z", PINK),
    shape("M-46 39H46V46H-46Z", WHITE),
    (
        moved(
            x, 0, shape("M-4-2V-24H4V-2Z", wax), shape("M0-45Q12-30 0-28Q-12-30 0-45Z", GOLD, stroke_width=2)
        )
        for x, wax in ((-21, SKY), (0, WHITE), (21, SKY))
    ),
)

_PIZZA = drawing(
    moved(
        0,
        2,
        shape("M-33-26Q0-42 33-26L0 46Z", GOLD),
        shape("M-35-24Q-44-32-35-37Q0-52 35-37Q44-32 35-24Q0-39-35-24Z", BROWN),
        (disc(x, y, 6.5, RED, stroke_width=2) for x, y in ((-13, -15), (12, -11), (-1, 11))),
        line("M-2-24L2-21M-11 1L-8-2M1 25V28M9 2L11 4", GREEN),
        turn=14,
    )
)

_LOST_KEY = drawing(
    moved(
        -4,
        8,
        shape("M-5-10H5V16H17V24H5V30H20V38H5V43H-5Z", GOLD),
        disc(0, -24, 19, GOLD),
        disc(0, -26, 7, WHITE),
        turn=-42,
    ),
    line("M16-34C16-49 41-49 41-34C41-24 29-25 29-14", RED, 7),
    dot(29, -1, 4.5, RED),
)

_HACKER = drawing(
    shape("M-40 44C-40 20-33 14-28 8C-34-24-18-42 0-46C18-42 34-24 28 8C33 14 40 20 40 44Z", SLATE),
    disc(0, -12, 19, SKIN),
    shape("M-20-21H20V-8H-20Z", INK),
    line("M-12-16L-5-13M12-16L5-13", WHITE, 4),
    line("M-5 0Q2 2 7-3", width=2.5),
    shape("M-28 14H28L24 44H-24Z", GREY),
    line("M-9 23L-15 29L-9 35M9 23L15 29L9 35M2 22L-2 36", width=2.5),
)

_RISING_CHART = drawing(
    shape("M-42 44V26H-22V44Z", CREAM),
    shape("M-12 44V14H8V44Z", GOLD),
    shape("M18 44V-6H38V44Z", ORANGE),
    line("M-42 8L-20-16L-6-4L24-33", GREEN, 8),
    shape("M41-47L34-20L13-43Z", GREEN, stroke=GREEN),
    sparkle(-26, -36, 10, ORANGE),
)

_STOP_HAND = drawing(
    shape("M-19-45H19L45-19V19L19 45H-19L-45 19V-19Z", RED),
    line("M-12 4V-22M-2 2V-29M8 2V-26M17 6V-16M-11 20L-24 3", WHITE, 8),
    shape("M-16 0H21V14Q21 32 2 32Q-12 32-16 18Z", WHITE, stroke="none"),
)

SPECIAL_ART = {
    "hyper": _SUNRISE_ON_THE_WORLD,
    "citadel": _CASTLE,
    "boat": _SINKING_BOAT,
    "birthday": _CAKE,
    "pizza": _PIZZA,
    "lost-keys": _LOST_KEY,
    "hacker": _HACKER,
    "number-go-up": _RISING_CHART,
    "nyet": _STOP_HAND,
}
