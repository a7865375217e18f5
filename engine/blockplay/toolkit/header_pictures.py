"""A header being checked: its bytes, its six parts, its two hashes, and its hash beside its target."""

from textwrap import wrap
from typing import NamedTuple

from blockplay.base.language import N_pgettext, _, numeral, pgettext
from blockplay.chain.headers import Header
from blockplay.chain.hexadecimal import leading_zeros
from blockplay.chain.sha256 import sha256
from blockplay.toolkit.diagram import arrow, card, digits, heading, words
from blockplay.toolkit.markup import Markup, filled, join, paragraph, tag, verdict
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import NARROW, Area, box, picture


class _Part(NamedTuple):
    english: str
    size: int
    ink: str

    @property
    def name(self) -> str:
        return pgettext("header", self.english)


PARTS = (
    _Part(N_pgettext("header", "Version"), size=4, ink="quiet"),
    _Part(N_pgettext("header", "Link"), size=32, ink="accent"),
    _Part(N_pgettext("header", "Merkle root"), size=32, ink="purple"),
    _Part(N_pgettext("header", "Time"), size=4, ink="teal"),
    _Part(N_pgettext("header", "Bits"), size=4, ink="good"),
    _Part(N_pgettext("header", "Nonce"), size=4, ink="gold"),
)
_ROW, _DIGIT, _LINE = 47, 9.1, 22


def bytes_picture(header: Header, width: int) -> Markup:
    """All 80 bytes, with a named frame around each part."""
    in_a_row = 12 if width == NARROW else 28
    step = (width - 2) / in_a_row
    data, start, shapes = bytes(header), 0, []
    for part in PARTS:
        name, ink, end = part.name, part.ink, start + part.size
        for row in range(start // in_a_row, (end - 1) // in_a_row + 1):
            first, last = max(start, row * in_a_row), min(end, (row + 1) * in_a_row)
            area = Area(2 + first % in_a_row * step, 19 + row * _ROW, (last - first) * step - 2, 26)
            shapes += [
                box(area, colour("panel"), rx=6, stroke=colour(ink), stroke_width=2),
                heading(
                    area.x + 3,
                    area.y - 10,
                    name if first == start else _("{part}, continued", part=name),
                    ink,
                    13,
                    text_anchor="start",
                    room=area.width - 3,
                ),
                *(
                    digits(area.x + (place + 0.5) * step - 1, area.y + 14, f"{byte:02x}", ink)
                    for place, byte in enumerate(data[first:last])
                ),
            ]
        start = end
    return picture(Area(0, 0, width, (row + 1) * _ROW), _("The header's 80 bytes, in six parts"), shapes)


def hashing_picture(header: Header, width: int) -> Markup:
    once = sha256(bytes(header))
    stages = (
        (_("SHA-256 of the 80 bytes"), once.hex()),
        (_("SHA-256 of that"), sha256(once).hex()),
        (_("The same bytes from last to first, as Bitcoin shows them"), header.hash),
    )
    shapes, y = [], 0.0
    for place, (caption, number) in enumerate(stages):
        lines = wrap(caption, width // 9)
        area = Area(2, y + 14 + 17 * len(lines), width - 4, 10 + _LINE * len(_lines(number, width)))
        shapes += [
            arrow((20, y + 5), (20, area.y - 6)),
            *(words(36, y + 16 + 17 * row, line, text_anchor="start") for row, line in enumerate(lines)),
            card(area),
            _number(14, area.y + 17, _lines(number, width), marks_zeros=place == 2),
        ]
        y = area.y + area.height
    name = _("The header is hashed twice and turned round, which gives {hash}", hash=header.hash)
    return picture(Area(0, 0, width, y + 2), name, shapes)


def _lines(number: str, width: int) -> list[str]:
    return wrap(number, 32 if width == NARROW else 64)


def _number(x: float, y: float, lines: list[str], *, marks_zeros: bool = True) -> Markup:
    """Digits at fixed places, so that rows line up in any font. The zeros at the front are framed."""
    zeros = leading_zeros(lines[0]) if marks_zeros else 0
    frame = Area(x - 1, y - 11, zeros * _DIGIT + 1, 21)
    return join(
        box(frame, colour("note-wash"), rx=4, stroke=colour("gold"), stroke_width=1.5) if zeros else None,
        (
            digits(x, y + _LINE * row, line, text_anchor="start", textLength=f"{len(line) * _DIGIT:.1f}")
            for row, line in enumerate(lines)
        ),
    )


def target_picture(header: Header, width: int) -> Markup:
    target = f"{header.target:064x}"
    rows = {_("Hash"): header.hash, _("Target"): target}
    # A number stands beside its name, or below it.
    x, y, step = (14, 38, 68) if width == NARROW else (72, 22, 29)
    name_y, height = (17, 144) if width == NARROW else (22, 72)
    return picture(
        Area(0, 0, width, height),
        _(
            "Zeros at the front. Hash: {hash}. Target: {target}",
            hash=leading_zeros(header.hash),
            target=leading_zeros(target),
        ),
        card(Area(2, 2, width - 4, height - 4)),
        (
            join(
                heading(
                    12,
                    name_y + step * row,
                    name,
                    size=13,
                    text_anchor="start",
                    room=width - 24 if width == NARROW else x - 18,
                ),
                _number(x, y + step * row, _lines(number, width)),
            )
            for row, (name, number) in enumerate(rows.items())
        ),
    )


def header_verdict(header: Header) -> Markup:
    if not header.target:
        return verdict(False, _("Its bits stand for no target that a hash could meet."))
    if not header.meets_target:
        return verdict(
            False, _("The hash is above the target. Every Bitcoin computer would refuse this header.")
        )
    if header.is_too_easy:
        return verdict(
            False, _("The hash meets this target, but Bitcoin never allows a target as easy as this.")
        )
    return join(
        verdict(True, _("The hash is at or below the target. The work was really done.")),
        paragraph(
            filled(
                _("Finding such a hash takes about {tries} tries. Checking it took you one."),
                tries=tag("b", numeral(round(header.work, 2 - len(str(header.work))))),
            )
        ),
    )
