"""A small Merkle tree, with the ids at the foot and the header's root on top."""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from blockplay.base.language import N_, _
from blockplay.toolkit.diagram import arrow, card, digits, heading, words
from blockplay.toolkit.markup import Markup, join
from blockplay.toolkit.svg import Area, picture

Place = tuple[int, int]
"""A level, counted from the ids upward, and a place in that level."""

_NODE_HEIGHT, _LEVEL = 58, 92


class Role(Enum):
    """A hash's caption, ground and ink."""

    REAL_ID = (N_("Id of payment {number}"), "panel", "quiet")
    CHANGED_ID = (N_("Id {number}, changed"), "bad-wash", "bad")
    GIVEN = (N_("Given as proof"), "note-wash", "gold")
    WORKED_OUT = (N_("Worked out"), "accent-wash", "accent")


class Node(NamedTuple):
    hash: str
    role: Role


def tree_picture(
    height: int, known: Mapping[Place, Node], root: str, is_match: bool | None, width: int
) -> Markup:
    """A full tree with `height` levels above the ids. `is_match` is None until the roots are compared."""
    across = 0.94 * width / 2**height

    def area(level: int, index: int) -> Area:
        middle = width * (index + 0.5) / 2 ** (height - level)
        return Area(middle - across / 2, 2 + (height - level) * _LEVEL, across, _NODE_HEIGHT)

    shapes = []
    for level in range(height + 1):
        for index in range(2 ** (height - level)):
            here = area(level, index)
            shapes.append(_node(here, known.get((level, index)), index + 1))
            if level < height:
                above = area(level + 1, index // 2)
                is_used = (level, index) in known and (level + 1, index // 2) in known
                tip = (above.centre[0] + across / (5 if index % 2 else -5), above.y + _NODE_HEIGHT + 5)
                shapes.append(
                    arrow(
                        (here.centre[0], here.y - 4), tip, "accent" if is_used else "line", dashed=not is_used
                    )
                )
    name = _(
        "A Merkle tree in which {known} of {hashes} hashes are known",
        known=len(known),
        hashes=2 ** (height + 1) - 1,
    )
    beside = _header_root(
        area(height, 0), Area(width - 1.15 * across - 2, 2, 1.15 * across, _NODE_HEIGHT), root, is_match
    )
    return picture(Area(0, 0, width, height * _LEVEL + _NODE_HEIGHT + 4), name, shapes, beside)


def _node(area: Area, node: Node | None, number: int) -> Markup:
    x, y = area.centre
    if node is None:
        return join(card(area, "paper", dashed=True), words(x, y, "?", "quiet", 18))
    caption, ground, ink = node.role.value
    return _hash_card(area, _(caption, number=number), node.hash, ground, ink)


def _hash_card(area: Area, caption: str, hex_hash: str, ground: str, ink: str) -> Markup:
    x, y = area.centre
    return join(
        card(area, ground, ink),
        words(x, y - 10, caption, ink, 12.5, room=area.width - 4, lines=2),
        digits(x, y + 16, f"{hex_hash[: 12 if area.width > 120 else 6]}…", size=15),
    )


def _header_root(top: Area, area: Area, root: str, is_match: bool | None) -> Markup:
    mark, ground, ink = {
        None: ("", "panel", "purple"),
        True: ("=", "good-wash", "good"),
        False: ("≠", "bad-wash", "bad"),
    }[is_match]
    return join(
        heading((top.x + top.width + area.x) / 2, area.centre[1], mark, ink, 30),
        _hash_card(area, _("The root in the header"), root, ground, ink),
    )
