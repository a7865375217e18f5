"""A cheat's copy of a mined chain, above the copies of two peers."""

from blockplay.base.text import counted, isolated
from blockplay.toolkit.markup import Content, Markup, join, paragraph, tag
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import MONO, NARROW, Area, Drawn, box, label, picture, shortened
from blockplay.topics.mining.rewriting import (
    PEERS,
    ZEROS,
    Chain,
    Copies,
    MinedBlock,
    Verdict,
    valid_blocks,
    verdicts,
    work,
)

_WIDE_FRAME, _NARROW_FRAME = Area(0, 0, 700, 160), Area(0, 0, NARROW, 330)
_GAP, _ROW, _CHIPS = 22, 170, 8
_SHOWN_DIGITS = 7


def copy_pictures(copies: Copies, chosen: int) -> tuple[Drawn, Drawn]:
    """The cheat's copy in one row, and in two."""
    return _copy_picture(copies, chosen, _WIDE_FRAME, 4), _copy_picture(copies, chosen, _NARROW_FRAME, 2)


def _copy_picture(copies: Copies, chosen: int, frame: Area, columns: int) -> Drawn:
    step, found = (frame.width - 14 + _GAP) / columns, verdicts(copies.yours)
    areas = {
        number: Area(12 + step * (number % columns), 26 + _ROW * (number // columns), step - _GAP, 108)
        for number in range(len(found))
    }
    said, shapes = [], []
    for number, (block, verdict) in enumerate(zip(copies.yours, found, strict=True)):
        said.append(f"block {number} ({block.payment}): {verdict.value}")
        honest = copies.theirs[number]
        shapes.append(_card(areas[number], number, block, verdict, honest, is_chosen=number == chosen))
        if number:
            shapes.append(_arrow(areas[number - 1], areas[number], is_broken=verdict is Verdict.BROKEN_LINK))
    return Drawn(picture(frame, f"Your copy. {'; '.join(said)}.", shapes), frame, areas)


def copy_title(whose: str, chain: Chain) -> Markup:
    summary = f"{counted(valid_blocks(chain), 'valid block')}, work: {work(chain):,}"
    return paragraph(tag("b", whose), "\N{EN SPACE}", tag("small", summary))


def peers_copies(copies: Copies) -> Markup:
    return join([copy_title(f"{peer}'s copy", copies.theirs), _chips(copies)] for peer in PEERS)


def _card(
    area: Area, number: int, block: MinedBlock, verdict: Verdict, honest: MinedBlock, *, is_chosen: bool
) -> Markup:
    """The number and the verdict are notes about the block, so they stand outside its frame."""
    is_valid = verdict is Verdict.VALID
    x, body = area.centre[0], area._replace(height=82)
    changed = box(
        Area(area.x + 4, area.y + 29, area.width - 8, 24), colour("note-wash"), rx=5, stroke=colour("gold")
    )
    return join(
        label(x, area.y - 13, f"▼ Block {number}" if is_chosen else f"Block {number}", 15, font_weight=700),
        box(
            body,
            colour("panel" if is_valid else "bad-wash"),
            rx=9,
            stroke=colour("accent" if is_chosen else "quiet" if is_valid else "bad"),
            stroke_width=3.5 if is_chosen else 1.5,
            stroke_dasharray=None if is_valid else "6 4",
        ),
        changed if block.payment != honest.payment else None,
        _line(area, 16, "link", _start(block.link, "tspan")),
        label(x, area.y + 41, isolated(shortened(block.payment, 16)), 13, font_weight=700),
        _line(area, 67, "nonce", f"{block.nonce:,}"),
        _line(area, 97, "hash", _start(block.hash, "tspan")),
        label(
            x,
            area.y + 122,
            f"{'✓' if is_valid else '✗'} {verdict.value}",
            fill=colour("good" if is_valid else "bad"),
            font_weight=700,
        ),
    )


def _line(area: Area, down: float, caption: str, value: Content) -> Markup:
    return join(
        label(area.x + 9, area.y + down, caption, 13, fill=colour("quiet"), text_anchor="start"),
        label(area.x + area.width - 9, area.y + down, value, 14, font_family=MONO, text_anchor="end"),
    )


def _start(hex_hash: str, element: str) -> Content:
    zeros = ZEROS if hex_hash.startswith("0" * ZEROS) else 0
    marked = f"font-weight:700;fill:currentColor;color:{colour('teal')}"
    return [tag(element, hex_hash[:zeros], style=marked), f"{hex_hash[zeros:_SHOWN_DIGITS]}…"]


def _arrow(before: Area, after: Area, *, is_broken: bool) -> Markup:
    """From the hash of the block before to this block's link, round the end of the row if need be."""
    ink, x, y = colour("bad" if is_broken else "teal"), after.x - _GAP / 2, after.y + 16
    right, turn = before.x + before.width, after.y - 28
    wraps = after.y > before.y
    detour = f"H{right:g}V{turn:g}" if wraps else ""
    path = f"M{right - 6:g} {before.y + 97:g}{detour}H{x:g}V{y:g}h6"
    middle = (before.x - _GAP / 2, turn) if wraps else (x, after.y + 56)
    cross = [
        tag("circle", cx=middle[0], cy=middle[1], r=10, fill=ink),
        label(*middle, "✗", fill=colour("paper"), font_weight=700),
    ]
    return join(
        tag("path", d=path, fill="none", stroke=ink, stroke_width=2),
        tag("path", d=f"M{after.x - 1:g} {y:g}l-7 -5v10z", fill=ink),
        cross if is_broken else None,
    )


def _chips(copies: Copies) -> Markup:
    """A peer's blocks by their hashes. If there are many, the last place counts the rest."""
    chain = copies.theirs
    drawn = chain if len(chain) <= _CHIPS else chain[: _CHIPS - 1]
    chips = []
    for place, block in enumerate(drawn):
        is_new = place >= len(copies.yours)
        caption = f"new: {place}" if is_new else f"block {place}"
        chips.append(_chip(caption, _start(block.hash, "span"), is_new=is_new))
    if rest := len(chain) - len(drawn):
        chips.append(_chip("new", f"{rest} more", is_new=True))
    return tag("div", chips, class_="bp-chips")


def _chip(caption: str, text: Content, *, is_new: bool) -> Markup:
    return tag("span", caption, " ", tag("code", text), " ", class_="bp-chip bp-new" if is_new else "bp-chip")
