"""Bits as small squares: filled for 1, empty for 0."""

import re

from blockplay.base.language import _
from blockplay.chain.sha256 import HASH_BITS
from blockplay.toolkit.markup import Content, Markup, join, tag
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import MONO, Area, box, label, picture

SIDE = 16


def stretched(width: int, height: int, *shapes: Content, style: str) -> Markup:
    """Shapes with no text, which fill whatever room a figure gives them."""
    return tag("svg", *shapes, viewBox=f"0 0 {width} {height}", preserveAspectRatio="none", class_=style)


def bit_grid(value: int, columns: int, rows: int, ink: str = "accent") -> Markup:
    return stretched(columns, rows, _ones(value, columns, rows, ink), style="bp-bits")


def _ones(value: int, columns: int, rows: int, ink: str) -> Markup:
    """A number's bits in reading order. One path holds them all, which keeps a picture of thousands small."""
    bits = f"{value:0{columns * rows}b}"
    runs = "".join(
        f"M{run.start()} {row}h{len(run[0])}v1h-{len(run[0])}z"
        for row in range(rows)
        for run in re.finditer("1+", bits[row * columns : (row + 1) * columns])
    )
    return tag("path", d=runs, fill=colour(ink))


def hash_square(value: int, ink: str) -> Markup:
    """Shapes for a square of SIDE by SIDE units."""
    rules = "".join(f"M{n} 0v{SIDE}M0 {n}h{SIDE}" for n in range(1, SIDE))
    return join(
        box(Area(0, 0, SIDE, SIDE), colour("panel"), stroke=colour("line"), stroke_width=0.08),
        _ones(value, SIDE, SIDE, ink),
        tag("path", d=rules, stroke=colour("paper"), stroke_width=0.08),
    )


def fingerprint(hashed: bytes) -> Markup:
    """A hash as 16 rows of 16 bits, each beside the four hex digits that spell it."""
    digits = hashed.hex()
    return picture(
        Area(0, 0, 262, 210),
        _("The {bits} bits of the hash that starts {digits}", bits=HASH_BITS, digits=digits[:8]),
        tag("g", hash_square(int.from_bytes(hashed), "accent"), transform="translate(1 1) scale(13)"),
        (
            label(236, 8 + 13 * row, digits[4 * row : 4 * row + 4], 13, font_family=MONO)
            for row in range(SIDE)
        ),
    )


def hash_text(hashed: bytes) -> Markup:
    return tag("code", hashed.hex(), class_="bp-hash")
