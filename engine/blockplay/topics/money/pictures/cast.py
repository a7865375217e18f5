"""The lesson's people and things. Each is drawn round the origin, in a square of 100."""

from blockplay.toolkit.covers import face
from blockplay.toolkit.markup import Content, Markup, join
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
    PURPLE,
    RED,
    SKIN,
    SKY,
    SLATE,
    WHITE,
    disc,
    dot,
    drawing,
    line,
    moved,
    shape,
    sparkle,
)
from blockplay.toolkit.svg import Area, box, piece
from blockplay.topics.money.people import BOSS, OFFICER, THIEF

SMILE, GRIN, FROWN = "M-6 7Q0 12 6 7", "M-8 6Q0 18 8 6Z", "M-6 12Q0 5 6 12"
_TAN, _DARK = "#d99a62", "#b9794b"
_FRINGE = "M-27-12C-30-46 30-46 27-12Q14-16 6-26Q-8-14-27-12Z"
_CAP = "M-27-20C-26-48 26-48 27-20Z"
_MASK = join(box(Area(-27, -20, 54, 16), SLATE, rx=8), (dot(x, -11, 6, WHITE) for x in (-10, 10)))

# Shirt, skin, what is behind the head, and what is on it.
_LOOKS: dict[str, tuple[str, str, Content, Content]] = {
    "Ada": (PURPLE, _DARK, [disc(x, -32, 13, SLATE) for x in (-25, 25)], shape(_FRINGE, SLATE)),
    "Ben": (GREEN, SKIN, None, [shape(_CAP, RED), shape("M8-20H42Q40-28 24-28", RED)]),
    "Cleo": (PINK, SKIN, shape("M-33 20V-12C-33-50 33-50 33-12V20Z", ORANGE), shape(_FRINGE, ORANGE)),
    "Dev": (
        GOLD,
        _TAN,
        None,
        shape("M-27-14L-28-34L-16-32L-10-45L1-36L13-44L17-32L28-32L27-14Q0-30-27-14Z", BROWN),
    ),
    THIEF: (GREY, SKIN, None, [shape(_CAP, SLATE), _MASK]),
    OFFICER: (BLUE, _TAN, None, [shape("M-26-20L-33-36L0-46L33-36L26-20Z", BLUE), sparkle(0, -32, 9)]),
    BOSS: (
        SLATE,
        SKIN,
        None,
        [shape("M-33-24H33V-30H20V-47H-20V-30H-33Z", SLATE), shape("M0 22L6 40L0 47L-6 40Z", RED)],
    ),
}


def icon(*shapes: Content) -> Markup:
    return piece(Area(-50, -50, 100, 100), drawing(*shapes))


def person(name: str, mouth: str = SMILE) -> Markup:
    shirt, skin, behind, on_top = _LOOKS[name]
    body = shape("M-34 48C-34 10 34 10 34 48Z", shirt)
    return join(behind, body, disc(0, -8, 27, skin), on_top, face(0, -9, 1, mouth))


METAL_COIN = join(disc(0, 0, 36, GOLD), disc(0, 0, 27, GOLD, stroke=BROWN), sparkle(0, 0, 19, BROWN))
COIN_PICTURE = join(
    box(Area(-45, -42, 90, 84), WHITE, rx=6),
    box(Area(-37, -34, 74, 60), SKY, rx=3, stroke="none"),
    moved(0, -4, METAL_COIN, scale=0.68),
)
THINGS = {
    "bike": join(
        (join(disc(x, 16, 19, CREAM), dot(x, 16, 3)) for x in (-28, 28)),
        line("M-28 16L-12-12H19L-2 16ZM-2 16L-15-20M28 16L16-24", RED, 5),
        line("M-23-22H-8M9-28L22-26", BROWN, 6),
    ),
    "kite": join(
        line("M-8 24Q-10 44-24 38T-42 44", BROWN),
        shape("M16-46L38-10L-8 24L-22-28Z", SKY),
        shape("M16-46L8-19L-22-28ZM38-10L8-19L-8 24Z", PINK),
    ),
    "drum": join(
        shape("M-34-6V26C-34 44 34 44 34 26V-6Z", BLUE),
        line("M-30 6L-17 33L0 10L17 33L30 6", WHITE),
        shape("M-34-6C-34-22 34-22 34-6C34 10-34 10-34-6Z", CREAM),
        line("M-6-10L-32-38M6-10L32-38", BROWN, 5),
    ),
}
COMPUTER = join(
    box(Area(-36, -32, 72, 52), SKY, rx=6),
    shape("M-36 20H36L46 34H-46Z", GREY),
    line("M-12-12v2M12-12v2", INK, 6),
    line("M-7 2Q0 8 7 2"),
)
