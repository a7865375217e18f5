"""A small Merkle tree, with the ids at the foot and the header's root on top."""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from blockplay.toolkit.diagram import arrow, card, digits, heading, words
from blockplay.toolkit.markup import Markup, join
from blockplay.toolkit.svg import Area, picture

Place = tuple[int, int]
"""A level, counted from the ids upward, and a place in that level."""

_WIDTH, _NODE_WIDTH, _NODE_HEIGHT, _LEVEL = 660, 150, 52, 88


class Role(Enum):
    """A hash's caption, ground and ink."""

    REAL_ID = ("Id of payment {}", "panel", "quiet")
    CHANGED_ID = ("Id {}, changed", "bad-wash", "bad")
    GIVEN = ("Given as proof", "note-wash", "gold")
    WORKED_OUT = ("Worked out", "accent-wash", "accent")


class Node(NamedTuple):
    hash: str
    role: Role


def tree_picture(height: int, known: Mapping[Place, Node], root: str, is_match: bool | None) -> Markup:
    """A full tree with `height` levels above the ids. `is_match` is None until the roots are compared."""

    def area(level: int, index: int) -> Area:
        middle = _WIDTH * (index + 0.5) / 2 ** (height - level)
        return Area(middle - _NODE_WIDTH / 2, 2 + (height - level) * _LEVEL, _NODE_WIDTH, _NODE_HEIGHT)

    shapes = []
    for level in range(height + 1):
        for index in range(2 ** (height - level)):
            here = area(level, index)
            shapes.append(_node(here, known.get((level, index)), index + 1))
            if level < height:
                above = area(level + 1, index // 2)
                is_used = (level, index) in known and (level + 1, index // 2) in known
                tip = (above.centre[0] + (30 if index % 2 else -30), above.y + _NODE_HEIGHT + 5)
                shapes.append(
                    arrow(
                        (here.centre[0], here.y - 4), tip, "accent" if is_used else "line", dashed=not is_used
                    )
                )
    name = f"A Merkle tree in which {len(known)} of {2 ** (height + 1) - 1} hashes are known"
    return picture(
        Area(0, 0, _WIDTH, height * _LEVEL + _NODE_HEIGHT + 4), name, shapes, _header_root(root, is_match)
    )


def _node(area: Area, node: Node | None, number: int) -> Markup:
    x, y = area.centre
    if node is None:
        return join(card(area, "paper", dashed=True), words(x, y, "?", "quiet", 18))
    caption, ground, ink = node.role.value
    return join(
        card(area, ground, ink),
        words(x, y - 12, caption.format(number), ink, 13),
        digits(x, y + 10, f"{node.hash[:12]}…", size=15),
    )


def _header_root(root: str, is_match: bool | None) -> Markup:
    mark, ground, ink = {
        None: ("", "panel", "purple"),
        True: ("=", "good-wash", "good"),
        False: ("≠", "bad-wash", "bad"),
    }[is_match]
    area = Area(490, 2, 168, _NODE_HEIGHT)
    x, y = area.centre
    return join(
        heading(448, y, mark, ink, 34),
        card(area, ground, ink),
        words(x, y - 12, "The root in the header", ink, 13),
        digits(x, y + 10, f"{root[:12]}…", size=15),
    )
