"""A message's bytes, and the padding that fills them out to whole blocks."""

from blockplay.base.language import N_pgettext, _, ngettext, pgettext
from blockplay.chain.sha256 import BLOCK_BYTES
from blockplay.toolkit.markup import Markup, figure, tag
from blockplay.topics.hashing.pictures.characters import visible
from blockplay.topics.hashing.tour import PADDING_STAGES, Stage, Tour

_PADDING_LOOKS = {
    Stage.BYTES: ("bp-message", ""),
    Stage.END_MARK: ("bp-end-mark", N_pgettext("on a byte: four letters at most", "end")),
    Stage.ZEROS: ("bp-zero", ""),
    Stage.LENGTH: ("bp-length", N_pgettext("on a byte: four letters at most", "size")),
}


def padding(tour: Tour, stage: Stage) -> Markup:
    done = PADDING_STAGES[: PADDING_STAGES.index(stage) + 1]
    filled = [place for place in range(len(tour.padded)) if tour.added_at(place) in done]
    cells = [_byte(tour, place) if place in filled else tag("span") for place in range(len(tour.padded))]
    return figure(
        ngettext(
            "{count} block of {size} bytes, with {filled} filled",
            "{count} blocks of {size} bytes, with {filled} filled",
            len(tour.blocks),
            size=BLOCK_BYTES,
            filled=len(filled),
        ),
        (
            (tag("b", _("Block {number}", number=n + 1)), cells[n * BLOCK_BYTES : (n + 1) * BLOCK_BYTES])
            for n in range(len(tour.blocks))
        ),
        style="bp-padding",
    )


def _byte(tour: Tour, place: int) -> Markup:
    value, stage = tour.padded[place], tour.added_at(place)
    style, english = _PADDING_LOOKS[stage]
    word = pgettext("on a byte: four letters at most", english)
    if stage is Stage.BYTES and value < 0x80:
        word = visible(chr(value))
    return tag("span", word, tag("code", f"{value:02x}"), class_=style)
