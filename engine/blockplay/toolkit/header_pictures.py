"""A header being checked: its bytes, its six parts, its two hashes, and its hash beside its target."""

from typing import NamedTuple

from blockplay.chain.headers import Header
from blockplay.chain.hexadecimal import leading_zeros
from blockplay.chain.sha256 import sha256
from blockplay.toolkit.diagram import arrow, card, digits, heading, words
from blockplay.toolkit.markup import Markup, join, paragraph, tag, verdict
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import Area, box, picture


class _Part(NamedTuple):
    name: str
    size: int
    ink: str


PARTS = (
    _Part("Version", size=4, ink="quiet"),
    _Part("Link", size=32, ink="accent"),
    _Part("Merkle root", size=32, ink="purple"),
    _Part("Time", size=4, ink="teal"),
    _Part("Bits", size=4, ink="good"),
    _Part("Nonce", size=4, ink="gold"),
)
_WIDTH, _BYTE, _BYTES_IN_A_ROW, _ROW = 660, 23.4, 28, 50
_DIGIT = 9.1


def bytes_picture(header: Header) -> Markup:
    """All 80 bytes, with a named frame around each part."""
    data, start, shapes = bytes(header), 0, []
    for name, size, ink in PARTS:
        end = start + size
        for row in range(start // _BYTES_IN_A_ROW, (end - 1) // _BYTES_IN_A_ROW + 1):
            first, last = max(start, row * _BYTES_IN_A_ROW), min(end, (row + 1) * _BYTES_IN_A_ROW)
            area = Area(2 + first % _BYTES_IN_A_ROW * _BYTE, 20 + row * _ROW, (last - first) * _BYTE - 2, 26)
            shapes += [
                box(area, colour("panel"), rx=6, stroke=colour(ink), stroke_width=2),
                heading(
                    area.x + 3,
                    area.y - 10,
                    name if first == start else f"{name}, continued",
                    ink,
                    13,
                    text_anchor="start",
                ),
                *(
                    digits(area.x + (place + 0.5) * _BYTE - 1, area.y + 14, f"{byte:02x}", ink)
                    for place, byte in enumerate(data[first:last])
                ),
            ]
        start = end
    return picture(Area(0, 0, _WIDTH, 3 * _ROW), f"The header's {len(data)} bytes, in six parts", shapes)


def hashing_picture(header: Header) -> Markup:
    once = sha256(bytes(header))
    stages = (
        ("SHA-256 of the 80 bytes", once.hex()),
        ("SHA-256 of that", sha256(once).hex()),
        ("The same bytes from last to first, as Bitcoin shows them", header.hash),
    )
    return picture(
        Area(0, 0, _WIDTH, 196),
        f"The header is hashed twice and turned round, which gives {header.hash}",
        (
            join(
                arrow((40, 4 + 65 * row), (40, 26 + 65 * row)),
                words(56, 16 + 65 * row, caption, text_anchor="start"),
                card(Area(2, 32 + 65 * row, _WIDTH - 4, 32)),
                _number_row(36, 49 + 65 * row, number, marks_zeros=row == 2),
            )
            for row, (caption, number) in enumerate(stages)
        ),
    )


def _number_row(x: float, y: float, number: str, *, marks_zeros: bool = True) -> Markup:
    """64 digits at fixed places, so that rows line up in any font. The zeros at the front are framed."""
    zeros = leading_zeros(number) if marks_zeros else 0
    frame = Area(x - 1, y - 11, zeros * _DIGIT + 1, 21)
    return join(
        box(frame, colour("note-wash"), rx=4, stroke=colour("gold"), stroke_width=1.5) if zeros else None,
        digits(x, y, number, text_anchor="start", textLength=f"{len(number) * _DIGIT:.1f}"),
    )


def target_picture(header: Header) -> Markup:
    target = f"{header.target:064x}"
    rows = {"Hash": header.hash, "Target": target}
    return picture(
        Area(0, 0, _WIDTH, 72),
        f"Zeros at the front. Hash: {leading_zeros(header.hash)}. Target: {leading_zeros(target)}",
        card(Area(2, 2, _WIDTH - 4, 68)),
        (
            join(
                heading(10, 22 + 29 * row, name, size=13, text_anchor="start"),
                _number_row(66, 22 + 29 * row, number),
            )
            for row, (name, number) in enumerate(rows.items())
        ),
    )


def header_verdict(header: Header) -> Markup:
    if not header.target:
        return verdict(False, "Its bits stand for no target that a hash could meet.")
    if not header.meets_target:
        return verdict(
            False, "The hash is above the target. Every Bitcoin computer would refuse this header."
        )
    if header.is_too_easy:
        return verdict(
            False, "The hash meets this target, but Bitcoin never allows a target as easy as this."
        )
    return join(
        verdict(True, "The hash is at or below the target. The work was really done."),
        paragraph(
            "Finding such a hash takes about ",
            tag("b", f"{round(header.work, 2 - len(str(header.work))):,}"),
            " tries. Checking it took you one.",
        ),
    )
