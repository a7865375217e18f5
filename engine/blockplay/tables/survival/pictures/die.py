"""A six-sided die."""

from blockplay.toolkit.markup import Markup, join, tag
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import Area, box, label

_CENTRE = [(0, 0)]
_RISING = [(-1, 1), (1, -1)]
_CORNERS = [*_RISING, (-1, -1), (1, 1)]
_PIPS = {
    0: [],
    1: _CENTRE,
    2: _RISING,
    3: _RISING + _CENTRE,
    4: _CORNERS,
    5: _CORNERS + _CENTRE,
    6: [*_CORNERS, (-1, 0), (1, 0)],
}


def die(area: Area, face: int, ink: str = "ink") -> Markup:
    """One face, as shapes for a larger picture. Face 0 is a question mark: the die has not been rolled."""
    (x, y), side = area.centre, area.width
    pips = (
        tag("circle", cx=x + across * side / 4, cy=y + down * side / 4, r=side / 11, fill=colour(ink))
        for across, down in _PIPS[face]
    )
    outline = box(area, colour("paper"), rx=side / 5, stroke=colour(ink), stroke_width=side / 18)
    return join(outline, pips if face else label(x, y, "?", side * 0.6, font_weight=700))
