"""Bits as small squares: filled for 1, empty for 0."""

import re

from blockplay.chain.sha256 import HASH_BITS
from blockplay.toolkit.markup import Markup, join, tag
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import MONO, Area, box, label, picture

SIDE = 16


def bit_grid(value: int, area: Area, columns: int, rows: int, ink: str = "accent") -> Markup:
    """A number's bits in reading order. One path holds them all, which keeps a picture of thousands small."""
    bits = f"{value:0{columns * rows}b}"
    runs = "".join(
        f"M{run.start()} {row}h{len(run[0])}v1h-{len(run[0])}z"
        for row in range(rows)
        for run in re.finditer("1+", bits[row * columns : (row + 1) * columns])
    )
    placed = f"translate({area.x:g} {area.y:g}) scale({area.width / columns:g} {area.height / rows:g})"
    return join(
        box(area, colour("panel"), stroke=colour("line")),
        tag("path", d=runs, transform=placed, fill=colour(ink)),
    )


def hash_square(value: int, area: Area, ink: str) -> Markup:
    cell = area.width / SIDE
    rules = "".join(
        f"M{area.x + n * cell:g} {area.y:g}v{area.height:g}M{area.x:g} {area.y + n * cell:g}h{area.width:g}"
        for n in range(1, SIDE)
    )
    return join(bit_grid(value, area, SIDE, SIDE, ink), tag("path", d=rules, stroke=colour("paper")))


def fingerprint(hashed: bytes) -> Markup:
    """A hash as 16 rows of 16 bits, each beside the four hex digits that spell it."""
    digits = hashed.hex()
    return picture(
        Area(0, 0, 262, 210),
        f"The {HASH_BITS} bits of the hash that starts {digits[:8]}",
        hash_square(int.from_bytes(hashed), Area(1, 1, 208, 208), "accent"),
        (
            label(236, 8 + 13 * row, digits[4 * row : 4 * row + 4], 13, font_family=MONO)
            for row in range(SIDE)
        ),
    )


def hash_text(hashed: bytes) -> Markup:
    return tag("code", hashed.hex(), class_="bp-hash")
