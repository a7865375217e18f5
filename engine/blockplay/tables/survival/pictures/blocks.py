"""A block with its parts, and a chain of blocks."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from blockplay.base.language import N_pgettext, _, ngettext, pgettext
from blockplay.base.text import listed
from blockplay.play.game import Seat
from blockplay.survival.blocks import LINK_LENGTH, PARTS, Block, Part, Validity, validities
from blockplay.survival.board import SEATS
from blockplay.survival.sentences import part_name
from blockplay.toolkit.markup import Content, Markup, join, tag
from blockplay.toolkit.palette import SERIES, colour
from blockplay.toolkit.svg import MONO, Area, box, label, picture, shortened, wide_or_narrow

LINK_INK = "teal"
"""Of a link, and of the start of the hash that it repeats."""

BLOCK_FRAME = Area(0, 0, 620, 156)
NARROW_BLOCK_FRAME = Area(0, 0, 320, 244)

_MARKS = {
    Validity.VALID: (N_pgettext("block", "✓ valid"), "good"),
    Validity.BROKEN_LINK: (N_pgettext("block", "✗ link does not fit"), "bad"),
    Validity.AFTER_BREAK: (N_pgettext("block", "✗ after a break"), "bad"),
}
_CAPTIONS = {
    "link": N_pgettext("block", "link"),
    "position": N_pgettext("block", "position"),
    "tokens": N_pgettext("block", "tokens"),
}
_CARD_WIDTH, _CARD_HEIGHT, _GAP, _ROW_HEIGHT, _MARGIN = 144, 134, 28, 180, 18
_LINK_LINE, _HASH_LINE = 37, 122


def block_picture(
    block: Block,
    number: int,
    names: Sequence[str],
    *,
    parts_shown: int = len(PARTS),
    hash_shown: bool = True,
    marked: Collection[Part] = (),
    narrow: bool | None = None,
) -> Markup:
    """A block opened up. Parts after the first `parts_shown` are still empty.

    Only what is hashed is inside the frame: the number and the names are notes about it.
    Unless `narrow` chooses one form, it has both, and the panel's width decides.
    """
    values = [value if index < parts_shown else None for index, value in enumerate(block.values)]
    said = [f"{part_name(part)} {value}" for part, value in zip(PARTS, values, strict=True) if value]
    name = (
        _("Block {number}: {parts}.", number=number, parts=listed(said))
        if said
        else _("Block {number}: empty.", number=number)
    )
    if hash_shown:
        name = " ".join([name, _("Hash {hash}.", hash=block.hash)])

    def form(narrow: bool) -> Markup:
        frame = NARROW_BLOCK_FRAME if narrow else BLOCK_FRAME
        bottom = part_area(PARTS[-1], narrow).y + (68 if narrow else 64)
        outline = Area(1, 26, frame.width - 2, bottom - 26)
        hash_area = Area(1, bottom + 28, frame.width - 2, frame.height - bottom - 30)
        return picture(
            frame,
            name,
            box(outline, colour("panel"), rx=10, stroke=colour("quiet"), stroke_width=1.5),
            label(
                2 if narrow else 12,
                13,
                _("Block {number}", number=number),
                15,
                font_weight=700,
                text_anchor="start",
                room=74 if narrow else 90,
            ),
            (_owner(seat, names[seat], narrow) for seat in SEATS),
            (
                _chip(part_area(part, narrow), part, value, part in marked)
                for part, value in zip(PARTS, values, strict=True)
            ),
            label(frame.centre[0], bottom + 14, "↓ SHA-256 ↓", 13, fill=colour("quiet")),
            _whole_hash(hash_area, block.hash if hash_shown else None, narrow),
        )

    return wide_or_narrow(form(False), form(True)) if narrow is None else form(narrow)


def part_area(part: Part, narrow: bool = False) -> Area:
    """Where `block_picture` draws a part. The narrow form has each seat's tokens under its position."""
    if part.seat is None:
        return Area(7, 34, 60, 44) if narrow else Area(12, 36, 72, 36)
    if narrow:
        return Area(72 + 82 * part.seat, 34 if part.kind == "position" else 102, 77, 44)
    offset, width = (0, 64) if part.kind == "position" else (66, 98)
    return Area(96 + 172 * part.seat + offset, 36, width, 36)


def _owner(seat: Seat, name: str, narrow: bool) -> Markup:
    x, most = (110 + 82 * seat, 8) if narrow else (178 + 172 * seat, 16)
    return label(x, 13, shortened(name, most), fill=colour(SERIES[seat]), font_weight=700)


def _chip(area: Area, part: Part, value: str | None, is_marked: bool) -> Markup:
    ink, (x, y) = LINK_INK if part.seat is None else SERIES[part.seat], area.centre
    most = max(5, int(area.width / 9) - len(part.mark))
    written = "?" if value is None else shortened(value, most)
    text = [tag("tspan", part.mark, fill=colour("quiet")), tag("tspan", written, font_weight=700)]
    caption = pgettext("block", _CAPTIONS[part.kind])
    return join(
        box(
            area,
            colour("note-wash" if is_marked else "paper"),
            rx=6,
            stroke=colour(ink),
            stroke_width=3.5 if is_marked else 1.5,
            stroke_dasharray="4 3" if value is None else None,
        ),
        label(x, y, text, 15, translate="no", font_family=MONO, fill=colour(ink)),
        label(
            x,
            area.y + area.height + 12,
            f"▲ {caption}" if is_marked else caption,
            13,
            fill=colour("quiet"),
            room=max(area.width, 72),
        ),
    )


def _whole_hash(area: Area, digest: str | None, narrow: bool) -> Markup:
    """The narrow form breaks it in two."""
    lines: list[Content] = ["?"]
    if digest:
        start = tag(
            "tspan", digest[:LINK_LENGTH], fill=colour(LINK_INK), font_weight=700, text_decoration="underline"
        )
        lines = [[start, digest[LINK_LENGTH:32]], digest[32:]] if narrow else [[start, digest[LINK_LENGTH:]]]
    (x, y), size = area.centre, 13 if narrow else 14
    top = y - 9 * (len(lines) - 1)
    return join(
        box(area, colour("paper"), rx=6, stroke=colour("line"), stroke_width=1.5),
        label(
            area.x + 9, y, pgettext("block", "hash"), 13, fill=colour("quiet"), text_anchor="start", room=38
        ),
        (label(x + 20, top + 18 * row, line, size, font_family=MONO) for row, line in enumerate(lines)),
    )


class ChainPicture(NamedTuple):
    picture: Markup
    frame: Area
    areas: dict[int, Area]
    """Where each block is drawn, by its number."""


def chain_picture(
    chain: Sequence[Block],
    numbers: range,
    *,
    columns: int = 4,
    chosen: int | None = None,
    original: Sequence[Block] = (),
) -> ChainPicture:
    """The blocks with these numbers, in rows. What differs from `original` is marked as changed."""
    verdicts = validities(chain)
    areas = {number: _card_area(place, columns) for place, number in enumerate(numbers)}
    rows = -(-len(numbers) // columns)
    frame = Area(0, 0, 2 * _MARGIN + columns * (_CARD_WIDTH + _GAP) - _GAP, rows * _ROW_HEIGHT - 14)
    shapes: list[Content] = []
    for number, area in areas.items():
        block, verdict = chain[number], verdicts[number]
        if number - 1 in areas:
            shapes.append(_arrow(areas[number - 1], area, verdict is Validity.BROKEN_LINK))
        card = _card(area, number, verdict, is_chosen=number == chosen)
        shapes.append(tag("g", card, _card_lines(area, block, original[number] if original else block)))
    return ChainPicture(picture(frame, _chain_name(verdicts), shapes), frame, areas)


def _chain_name(verdicts: Sequence[Validity]) -> str:
    if Validity.BROKEN_LINK not in verdicts:
        return ngettext(
            "A chain of {count:,} block, all valid.", "A chain of {count:,} blocks, all valid.", len(verdicts)
        )
    return ngettext(
        "A chain of {count:,} block. "
        "The link in block {broken} does not fit, so no block from there on is valid.",
        "A chain of {count:,} blocks. "
        "The link in block {broken} does not fit, so no block from there on is valid.",
        len(verdicts),
        broken=verdicts.index(Validity.BROKEN_LINK),
    )


def _card_area(place: int, columns: int) -> Area:
    row, column = divmod(place, columns)
    return Area(_MARGIN + column * (_CARD_WIDTH + _GAP), 4 + row * _ROW_HEIGHT, _CARD_WIDTH, _CARD_HEIGHT)


def _card(area: Area, number: int, verdict: Validity, *, is_chosen: bool) -> Markup:
    """The number and the verdict are notes about the block, so they stand outside its frame."""
    mark, ink = _MARKS[verdict]
    is_valid = verdict is Validity.VALID
    return join(
        box(
            Area(area.x, area.y + 22, area.width, 86),
            colour("panel" if is_valid else "bad-wash"),
            rx=9,
            stroke=colour("accent" if is_chosen else "quiet" if is_valid else "bad"),
            stroke_width=4 if is_chosen else 1.5,
            stroke_dasharray=None if is_valid or is_chosen else "6 4",
        ),
        label(
            area.centre[0],
            area.y + 10,
            _("Block {number}", number=number),
            15,
            font_weight=700,
            room=area.width,
        ),
        label(
            area.centre[0],
            area.y + area.height + 10,
            pgettext("block", mark),
            14,
            fill=colour(ink),
            font_weight=700,
            room=area.width + _GAP - 6,
        ),
    )


def _card_lines(area: Area, block: Block, original: Block) -> Markup:
    def line(down: float, caption: str, text: str, ink: str, is_changed: bool) -> Markup:
        y, right = area.y + down, area.x + area.width - 10
        changed = box(
            Area(area.x + 5, y - 9, area.width - 10, 18), colour("note-wash"), rx=4, stroke=colour("gold")
        )
        return join(
            changed if is_changed else None,
            label(area.x + 10, y, caption, 13, fill=colour("quiet"), text_anchor="start", room=68),
            label(right, y, text, 14, fill=colour(ink), font_family=MONO, font_weight=600, text_anchor="end"),
        )

    def seat_text(values: Sequence[str], seat: int) -> str:
        return "".join(
            part.mark + value for part, value in zip(PARTS, values, strict=True) if part.seat == seat
        )

    lines = [line(_LINK_LINE, pgettext("block", "link"), block.link, LINK_INK, block.link != original.link)]
    for seat in SEATS:
        text = seat_text(block.values, seat)
        is_changed = text != seat_text(original.values, seat)
        lines.append(line(57 + 18 * seat, str(seat + 1), shortened(text, 13), SERIES[seat], is_changed))
    return join(
        lines,
        line(
            _HASH_LINE,
            pgettext("block", "hash"),
            f"{block.next_link}…",
            LINK_INK,
            block.hash != original.hash,
        ),
    )


def _arrow(before: Area, after: Area, is_broken: bool) -> Markup:
    """From one block's hash to the next block's link, round the end of the row if need be."""
    ink = colour("bad" if is_broken else LINK_INK)
    out_x, in_x, in_y = before.x + before.width, after.x - _GAP / 2, after.y + _LINK_LINE
    wraps = after.y > before.y
    detour = f"V{after.y - 12:g}H{in_x:g}" if wraps else ""
    path = f"M{out_x:g} {before.y + _HASH_LINE:g}h{_GAP / 2:g}{detour}V{in_y:g}H{after.x - 6:g}"
    cross_x, cross_y = (after.x + 12, after.y - 12) if wraps else (in_x, after.y + 78)
    cross = [
        tag("circle", cx=cross_x, cy=cross_y, r=11, fill=ink),
        label(cross_x, cross_y, "✗", 15, fill=colour("paper"), font_weight=700),
    ]
    dashes = "4 4" if is_broken else None
    return join(
        tag("path", d=path, fill="none", stroke=ink, stroke_width=2, stroke_dasharray=dashes),
        tag("path", d=f"M{after.x:g} {in_y:g}l-8 -5v10z", fill=ink),
        cross if is_broken else None,
    )
