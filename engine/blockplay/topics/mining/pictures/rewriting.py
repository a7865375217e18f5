"""The first blocks of the cheater's chain, and both chains side by side."""

from blockplay.base.language import (
    _,
    ngettext,
    numeral,
)
from blockplay.toolkit.markup import Content, Markup, join, paragraph, tag
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import MONO, NARROW, Area, box, label, picture, wide_or_narrow
from blockplay.topics.mining.rewriting import (
    PAYMENTS,
    ZEROS,
    Chain,
    MinedBlock,
    Race,
    Verdict,
    valid_blocks,
    verdicts,
    work,
)

_WIDE_FRAME, _NARROW_FRAME = Area(0, 0, 700, 180), Area(0, 0, NARROW, 370)
_GAP, _ROW, _CHIPS = 22, 190, 12
_SHOWN_DIGITS = 7


def first_blocks(race: Race) -> Markup:
    """The blocks that hold payments, in one row or in two."""
    narrow = tag("div", _first_blocks(race, _NARROW_FRAME, 2), class_="bp-fill")
    return wide_or_narrow(_first_blocks(race, _WIDE_FRAME, 4), narrow)


def _first_blocks(race: Race, frame: Area, columns: int) -> Markup:
    step, found = (frame.width - 14 + _GAP) / columns, verdicts(race.yours)
    areas = [
        Area(12 + step * (number % columns), 26 + _ROW * (number // columns), step - _GAP, 128)
        for number in range(len(PAYMENTS))
    ]
    said, shapes = [], []
    for number, area in enumerate(areas):
        block, verdict = race.yours[number], found[number]
        said.append(
            _(
                "block {block} ({payment}): {verdict}",
                block=number,
                payment=_words(block),
                verdict=verdict.said,
            )
        )
        shapes.append(_card(area, number, block, verdict, race.theirs[number]))
        if number:
            shapes.append(_arrow(areas[number - 1], area, is_broken=verdict is Verdict.BROKEN_LINK))
    return picture(frame, _("Your chain. {blocks}.", blocks="; ".join(said)), shapes)


def both_chains(race: Race) -> Markup:
    return join(_whole_chain(_("Your chain"), race.yours), _whole_chain(_("The honest chain"), race.theirs))


def _words(block: MinedBlock) -> str:
    return block.payment.said if block.payment else _("no payment")


def _card(area: Area, number: int, block: MinedBlock, verdict: Verdict, honest: MinedBlock) -> Markup:
    """The number and the verdict are notes about the block, so they stand outside its frame."""
    is_valid = verdict is Verdict.VALID
    x, body = area.centre[0], area._replace(height=102)
    changed = box(
        Area(area.x + 4, area.y + 28, area.width - 8, 46), colour("note-wash"), rx=5, stroke=colour("gold")
    )
    signed = _("✗ signature fails") if block.is_forged else _("signature fits")
    return join(
        label(x, area.y - 13, _("Block {number}", number=number), 15, font_weight=700),
        box(
            body,
            colour("panel" if is_valid else "bad-wash"),
            rx=9,
            stroke=colour("quiet" if is_valid else "bad"),
            stroke_width=1.5,
            stroke_dasharray=None if is_valid else "6 4",
        ),
        changed if block.payment != honest.payment else None,
        _line(area, 16, _("link"), _start(block.link)),
        label(x, area.y + 41, _words(block), 12.5, room=area.width - 10, font_weight=700),
        label(
            x,
            area.y + 61,
            signed,
            12.5,
            room=area.width - 10,
            fill=colour("bad" if block.is_forged else "quiet"),
        ),
        _line(area, 87, _("nonce"), numeral(block.nonce)),
        _line(area, 117, _("hash"), _start(block.hash)),
        label(
            x,
            area.y + 142,
            f"{'✓' if is_valid else '✗'} {verdict.said}",
            room=area.width + 12,
            fill=colour("good" if is_valid else "bad"),
            font_weight=700,
        ),
    )


def _line(area: Area, down: float, caption: str, value: Content) -> Markup:
    return join(
        label(
            area.x + 9,
            area.y + down,
            caption,
            13,
            room=area.width - 90,
            fill=colour("quiet"),
            text_anchor="start",
        ),
        label(area.x + area.width - 9, area.y + down, value, 14, font_family=MONO, text_anchor="end"),
    )


def _start(hex_hash: str) -> Content:
    zeros = ZEROS if hex_hash.startswith("0" * ZEROS) else 0
    marked = f"font-weight:700;fill:currentColor;color:{colour('teal')}"
    return [tag("tspan", hex_hash[:zeros], style=marked), f"{hex_hash[zeros:_SHOWN_DIGITS]}…"]


def _arrow(before: Area, after: Area, *, is_broken: bool) -> Markup:
    """From the hash of the block before to this block's link, round the end of the row if need be."""
    ink, x, y = colour("bad" if is_broken else "teal"), after.x - _GAP / 2, after.y + 16
    right, turn = before.x + before.width, after.y - 28
    wraps = after.y > before.y
    detour = f"H{right:g}V{turn:g}" if wraps else ""
    path = f"M{right - 6:g} {before.y + 117:g}{detour}H{x:g}V{y:g}h6"
    middle = (before.x - _GAP / 2, turn) if wraps else (x, after.y + 66)
    cross = [
        tag("circle", cx=middle[0], cy=middle[1], r=10, fill=ink),
        label(*middle, "✗", fill=colour("paper"), font_weight=700),
    ]
    return join(
        tag("path", d=path, fill="none", stroke=ink, stroke_width=2),
        tag("path", d=f"M{after.x - 1:g} {y:g}l-7 -5v10z", fill=ink),
        cross if is_broken else None,
    )


def _whole_chain(whose: str, chain: Chain) -> Markup:
    """A chip for each block. If there are many, the last one counts the rest."""
    valid = valid_blocks(chain)
    drawn = len(chain) if len(chain) <= _CHIPS else _CHIPS - 1
    chips = [_chip(str(number), is_valid=number < valid) for number in range(drawn)]
    if rest := len(chain) - drawn:
        chips.append(_chip(_("{blocks} more", blocks=rest), is_valid=valid == len(chain)))
    summary = ngettext(
        "{count} valid block, work: {work:,}", "{count} valid blocks, work: {work:,}", valid, work=work(chain)
    )
    return join(
        paragraph(tag("b", whose), "\N{EN SPACE}", tag("small", summary)),
        tag("div", chips, class_="bp-chips"),
    )


def _chip(caption: str, *, is_valid: bool) -> Markup:
    mark, style = ("✓", "bp-chip") if is_valid else ("✗", "bp-chip bp-broken")
    return tag("span", f"{mark} {caption} ", class_=style)
