"""The game's cover. It imports no engine, so that a list of games shows quickly."""

from blockplay.base.language import N_
from blockplay.toolkit.covers import cover, face
from blockplay.toolkit.markup import Markup, tag
from blockplay.toolkit.palette import SHADES
from blockplay.toolkit.svg import Area, box

_WHITE, _INK = SHADES["paper"].light, SHADES["ink"].light


def _racer(x: float, y: float, seat_colour: str, turn: float = 0) -> Markup:
    """A pawn that stands on a point."""
    paint = SHADES[seat_colour].dark
    return tag(
        "g",
        tag("path", d="M-17 0Q-15-12-7-28H7Q15-12 17 0Z", fill=paint),
        tag("circle", cy=-40, r=17, fill=paint),
        face(1, -41, 0.65),
        transform=f"translate({x:g} {y:g}) rotate({turn:g})",
    )


_SQUARES = [
    box(Area(-127 + 51 * step, 46 - 7 * step, 51, 60), SHADES[paint].dark, rx=7)
    for step, paint in enumerate(["good", "ink", "bad", "ink", "good"])
]
_FLAG = (
    tag("path", d="M88 18V-58"),
    box(Area(88, -58, 40, 30), _WHITE),
    tag(
        "path",
        d="M88-58h10v30h10v-30h10v30h10v-10H88v-10h40v-10Z",
        fill=_INK,
        stroke="none",
        fill_rule="evenodd",
    ),
)
_DIE = tag(
    "g",
    box(Area(-19, -19, 38, 38), _WHITE, rx=8),
    tag("path", d="M-9-9h0M9-9h0M0 0h0M-9 9h0M9 9h0", stroke_width=7),
    transform="translate(-92 -44) rotate(-18)",
)

INVITATION = N_("Roll the die, race your rivals, and keep the score honest.")
COVER = cover(
    N_("Three pawns race up a track to a flag"),
    "#19b36b",
    _SQUARES,
    _FLAG,
    _DIE,
    _racer(-101, 46, "purple"),
    _racer(-44, 39, "gold"),
    tag("path", d="M-6 24Q-2 8 10 2", fill="none", stroke=_WHITE, stroke_dasharray="1 7", stroke_width=4),
    _racer(30, 2, "accent", turn=16),
)
