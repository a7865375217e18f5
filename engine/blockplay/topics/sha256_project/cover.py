"""The project's cover."""

from blockplay.base.language import N_
from blockplay.toolkit.covers import cover, face
from blockplay.toolkit.markup import Markup
from blockplay.toolkit.pen import GOLD, PINK, SKY, WHITE, disc, moved, sparkle
from blockplay.toolkit.svg import Area, box


def _gear(radius: float, teeth: int, paint: str) -> list[Markup]:
    tooth = box(Area(-7, -radius - 11, 14, 20), paint, rx=3)
    return [
        *(moved(0, 0, tooth, turn=360 * each / teeth) for each in range(teeth)),
        disc(0, 0, radius, paint),
    ]


COVER = cover(
    N_("Three gears that turn each other"),
    "#17a2a2",
    moved(-72, 22, _gear(24, 7, SKY), disc(0, 0, 8, WHITE), turn=22),
    moved(0, -4, _gear(39, 10, GOLD), face(0, -2, 1.5)),
    moved(74, 20, _gear(24, 7, PINK), disc(0, 0, 8, WHITE), turn=-20),
    sparkle(-92, -42, 10, WHITE),
    sparkle(88, -44, 7, WHITE),
)
