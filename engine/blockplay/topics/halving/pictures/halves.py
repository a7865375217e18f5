"""A reward and its halves, as tiles that never quite fill a tray."""

from collections.abc import Sequence
from fractions import Fraction

from blockplay.base.language import _, pgettext
from blockplay.toolkit.markup import Markup, join, tag
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import Area, box, label, picture, wide_or_narrow

SMALLEST_TEXT = 11.5


def tray(rewards: Sequence[Fraction]) -> Markup:
    """The tray holds twice the first reward. A lens follows the corner that is still empty."""
    return wide_or_narrow(
        _tray(rewards, Area(2, 54, 376, 188), lens=Area(402, 26, 216, 216)),
        _tray(rewards, Area(2, 26, 316, 158), lens=Area(102, 222, 216, 216)),
    )


def _tray(rewards: Sequence[Fraction], space: Area, lens: Area) -> Markup:
    room = 2 * rewards[0]
    # After an odd number of tiles the space that is left is a square, like the lens.
    hidden = (len(rewards) - 2) // 2 * 2 - 1
    has_lens = hidden >= 3
    lowest = lens if has_lens else space
    return picture(
        Area(0, 0, lens.x + lens.width + 2, lowest.y + lowest.height + 2),
        _(
            "A tray with room for {room} tokens. It holds {held}, and {left} is empty",
            room=room,
            held=sum(rewards),
            left=room - sum(rewards),
        ),
        _title(space, _("Room for {room} tokens", room=room)),
        _tiles(rewards, space),
        (_beams(space, 2 ** (hidden // 2), lens), _title(lens, _("The corner, close up")))
        if has_lens
        else None,
        _tiles(rewards[hidden:], lens) if has_lens else None,
    )


def _title(area: Area, text: str) -> Markup:
    return label(area.centre[0], area.y - 14, text, 15, font_weight=650, room=area.width)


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
    return join(empty, _inside(space.inset(3), pgettext("tray", "empty"), "quiet"), shapes)


def _inside(area: Area, text: str, ink: str = "ink") -> Markup | None:
    size = min(26, area.height * 0.6, 1.5 * area.width / len(text))
    return label(*area.centre, text, size, fill=colour(ink)) if size >= SMALLEST_TEXT else None


def _beams(space: Area, shrunk: int, lens: Area) -> Markup:
    """From the tray's corner to the lens, which is beside it or below it."""
    side, right, bottom = space.height / shrunk, space.x + space.width, space.y + space.height
    if lens.x > right:
        beams = f"M{lens.x} {lens.y}L{right} {bottom - side:.1f}M{lens.x} {bottom}H{right}"
    else:
        beams = f"M{lens.x} {lens.y}V{bottom + 12}L{right - side:.1f} {bottom}M{right} {lens.y}V{bottom}"
    return tag("path", d=beams, fill="none", stroke=colour("quiet"), stroke_dasharray="2 3")
