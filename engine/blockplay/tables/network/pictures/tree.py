"""The tree of blocks."""

from blockplay.network.overview import Overview
from blockplay.tables.network.pictures.sides import SIDES
from blockplay.toolkit.diagram import card, heading
from blockplay.toolkit.markup import Markup
from blockplay.toolkit.svg import Area, at_both_widths, picture

__all__ = ["SIDES", "tree_picture"]


def tree_picture(overview: Overview, me: str | None = None) -> Markup:
    """`me` is the viewer's key."""
    blocks = [block for _, block in overview.tree().nodes(data="block")]

    def draw(width: int) -> Markup:
        latest = blocks[-(width // 80) :]
        areas = [Area(4 + 80 * place, 4, 70, 70) for place in range(len(latest))]
        drawn = (
            [card(area, edge="accent" if block.miner == me else "line"), heading(*area.centre, block.height)]
            for block, area in zip(latest, areas, strict=True)
        )
        return picture(Area(0, 0, width, 80), "The latest blocks.", drawn)

    return at_both_widths(draw)
