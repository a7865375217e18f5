"""A cheat's copy of a mined chain, above the copies of two peers."""

from blockplay.base.text import counted, isolated, listed
from blockplay.toolkit.markup import Content, Markup, join, tag
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import MONO, Area, box, label, picture, shortened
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

FRAME = Area(0, 0, 760, 338)
_CARD, _GAP, _TOP = 170, 24, 50
_CHIP, _CHIP_GAP, _CHIPS = 84, 11, 8
_SHOWN_DIGITS = 8


def card_area(number: int) -> Area:
    return Area(4 + number * (_CARD + _GAP), _TOP, _CARD, 108)


def copies_picture(copies: Copies, chosen: int) -> Markup:
    found = verdicts(copies.yours)
    said = [
        f"block {number} ({block.payment}): {verdict.value}"
        for number, (block, verdict) in enumerate(zip(copies.yours, found, strict=True))
    ]
    name = f"Your copy. {'; '.join(said)}. {listed(PEERS)} each have {len(copies.theirs)} valid blocks."
    return picture(
        FRAME,
        name,
        _title(10, "Your copy", copies.yours),
        (
            _card(number, block, found[number], copies.theirs[number], is_chosen=number == chosen)
            for number, block in enumerate(copies.yours)
        ),
        (
            [_title(y, f"{peer}'s copy", copies.theirs), _chips(y + 14, copies)]
            for peer, y in zip(PEERS, (208, 280), strict=True)
        ),
    )


def _title(y: float, whose: str, chain: Chain) -> Markup:
    summary = f"{counted(valid_blocks(chain), 'valid block')}, work: {work(chain):,}"
    text = [tag("tspan", whose, font_weight=700, font_size=16), tag("tspan", summary, dx=12)]
    return label(4, y, text, text_anchor="start")


def _card(number: int, block: MinedBlock, verdict: Verdict, honest: MinedBlock, *, is_chosen: bool) -> Markup:
    """The number and the verdict are notes about the block, so they stand outside its frame."""
    area, is_valid = card_area(number), verdict is Verdict.VALID
    x, body = area.centre[0], area._replace(height=82)
    changed = box(
        Area(area.x + 6, _TOP + 29, _CARD - 12, 24), colour("note-wash"), rx=5, stroke=colour("gold")
    )
    return join(
        label(x, _TOP - 13, f"▼ Block {number}" if is_chosen else f"Block {number}", 15, font_weight=700),
        box(
            body,
            colour("panel" if is_valid else "bad-wash"),
            rx=9,
            stroke=colour("accent" if is_chosen else "quiet" if is_valid else "bad"),
            stroke_width=3.5 if is_chosen else 1.5,
            stroke_dasharray=None if is_valid else "6 4",
        ),
        changed if block.payment != honest.payment else None,
        _line(area, 16, "link", _start(block.link)),
        label(x, _TOP + 41, isolated(shortened(block.payment, 18)), font_weight=700),
        _line(area, 67, "nonce", f"{block.nonce:,}"),
        _line(area, 97, "hash", _start(block.hash)),
        label(
            x,
            _TOP + 122,
            f"{'✓' if is_valid else '✗'} {verdict.value}",
            fill=colour("good" if is_valid else "bad"),
            font_weight=700,
        ),
        _arrow(area, is_broken=verdict is Verdict.BROKEN_LINK) if number else None,
    )


def _line(area: Area, down: float, caption: str, value: Content) -> Markup:
    return join(
        label(area.x + 12, area.y + down, caption, 13, fill=colour("quiet"), text_anchor="start"),
        label(area.x + area.width - 12, area.y + down, value, 15, font_family=MONO, text_anchor="end"),
    )


def _start(hex_hash: str, digits: int = _SHOWN_DIGITS) -> Content:
    zeros = ZEROS if hex_hash.startswith("0" * ZEROS) else 0
    return [
        tag("tspan", hex_hash[:zeros], font_weight=700, fill=colour("teal")),
        f"{hex_hash[zeros:digits]}…",
    ]


def _arrow(after: Area, *, is_broken: bool) -> Markup:
    """From the hash of the block before to this block's link."""
    ink, x = colour("bad" if is_broken else "teal"), after.x - _GAP / 2
    path = f"M{x - 16:g} {_TOP + 97}H{x:g}V{_TOP + 16}h6"
    cross = [
        tag("circle", cx=x, cy=_TOP + 56, r=10, fill=ink),
        label(x, _TOP + 56, "✗", fill=colour("paper"), font_weight=700),
    ]
    return join(
        tag("path", d=path, fill="none", stroke=ink, stroke_width=2),
        tag("path", d=f"M{after.x - 1:g} {_TOP + 16}l-7 -5v10z", fill=ink),
        cross if is_broken else None,
    )


def _chips(y: float, copies: Copies) -> Content:
    """A peer's blocks by their hashes. Those that do not fit the row are counted in its last place."""
    chain = copies.theirs
    drawn = chain if len(chain) <= _CHIPS else chain[: _CHIPS - 1]
    chips = []
    for place, block in enumerate(drawn):
        is_new = place >= len(copies.yours)
        caption = f"new block {place}" if is_new else f"block {place}"
        chips.append(_chip(place, y, caption, _start(block.hash, 7), is_new=is_new))
    if rest := len(chain) - len(drawn):
        chips.append(_chip(len(drawn), y, "new blocks", f"{rest} more", is_new=True))
    return chips


def _chip(place: int, y: float, caption: str, text: Content, *, is_new: bool) -> Markup:
    area, ink = Area(4 + place * (_CHIP + _CHIP_GAP), y, _CHIP, 42), colour("good" if is_new else "quiet")
    return join(
        box(Area(area.x - _CHIP_GAP, y + 20, _CHIP_GAP, 2), colour("teal")) if place else None,
        box(area, colour("good-wash" if is_new else "panel"), rx=7, stroke=ink, stroke_width=1.5),
        label(area.centre[0], y + 12, caption, 12, fill=ink),
        label(area.centre[0], y + 29, text, font_family=MONO),
    )
