"""A reward and its halves, as tiles that never quite fill a tray."""

from collections.abc import Sequence
from fractions import Fraction

from blockplay.toolkit.markup import Markup, join, tag
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import Area, box, label, picture

TRAY = Area(2, 26, 420, 210)
LENS = Area(448, 46, 190, 190)


def tray(rewards: Sequence[Fraction]) -> Markup:
    """The tray holds twice the first reward. A lens follows the corner that is still empty."""
    room = 2 * rewards[0]
    # After an odd number of tiles the space that is left is a square, like the lens.
    hidden = (len(rewards) - 2) // 2 * 2 - 1
    return picture(
        Area(0, 0, 640, 240),
        f"A tray with room for {room} tokens. It holds {sum(rewards)}, and {room - sum(rewards)} is empty",
        label(TRAY.x, 12, f"Room for {room} tokens", 15, text_anchor="start", font_weight=650),
        _tiles(rewards, TRAY),
        _lens(rewards[hidden:], 2 ** (hidden // 2)) if hidden >= 3 else None,
    )


def _tiles(rewards: Sequence[Fraction], space: Area) -> Markup:
    shapes = []
    for number, reward in enumerate(rewards, 1):
        x, y, width, height = space
        if width > height:
            tile, space = Area(x, y, width / 2, height), Area(x + width / 2, y, width / 2, height)
        else:
            tile, space = Area(x, y, width, height / 2), Area(x, y + height / 2, width, height / 2)
        wash, edge = ("note-wash", "gold") if number == len(rewards) else ("accent-wash", "accent")
        shapes.append(join(box(tile, colour(wash), stroke=colour(edge)), _inside(tile, str(reward))))
    empty = box(space, stroke=colour("quiet"), stroke_dasharray="4 3")
    return join(empty, _inside(space, "empty", "quiet"), shapes)


def _inside(area: Area, text: str, ink: str = "ink") -> Markup | None:
    size = min(26, area.height * 0.6, 1.5 * area.width / len(text))
    return label(*area.centre, text, size, fill=colour(ink)) if size >= 10 else None


def _lens(rewards: Sequence[Fraction], shrunk: int) -> Markup:
    side = TRAY.height / shrunk
    right, bottom = TRAY.x + TRAY.width, TRAY.y + TRAY.height
    beam = f"M{LENS.x} {LENS.y}L{right} {bottom - side:.1f}M{LENS.x} {bottom}H{right}"
    return join(
        tag("path", d=beam, stroke=colour("quiet"), stroke_dasharray="2 3"),
        label(LENS.centre[0], 32, "The corner, close up", 15, font_weight=650),
        _tiles(rewards, LENS),
    )
