"""The lesson's cover."""

from blockplay.base.language import N_
from blockplay.toolkit.covers import cover
from blockplay.toolkit.pen import WHITE, coin, line, moved, sparkle
from blockplay.topics.money.pictures.cast import GRIN, THINGS, person

COVER = cover(
    N_("A coin flies from Ada to Ben, over his bike"),
    "#ffb020",
    line("M-56 0Q0-52 56 0", WHITE, 5),
    coin(0, -26, 21),
    moved(-90, 8, person("Ada", GRIN), scale=1.05),
    moved(90, 8, person("Ben"), scale=1.05),
    moved(0, 24, THINGS["bike"], scale=0.72),
    sparkle(-42, -42, 8, WHITE),
    sparkle(44, -42, 6, WHITE),
)
