"""A message's bytes, and the padding that fills them out to whole blocks."""

from blockplay.base.text import counted
from blockplay.chain.sha256 import BLOCK_BYTES
from blockplay.toolkit.markup import Markup, figure, tag
from blockplay.topics.hashing.pictures.characters import visible
from blockplay.topics.hashing.tour import PADDING_STAGES, Stage, Tour

_PADDING_LOOKS = {
    Stage.BYTES: ("bp-message", ""),
    Stage.END_MARK: ("bp-end-mark", "end"),
    Stage.ZEROS: ("bp-zero", ""),
    Stage.LENGTH: ("bp-length", "size"),
}


def padding(tour: Tour, stage: Stage) -> Markup:
    done = PADDING_STAGES[: PADDING_STAGES.index(stage) + 1]
    filled = [place for place in range(len(tour.padded)) if tour.added_at(place) in done]
    cells = [_byte(tour, place) if place in filled else tag("span") for place in range(len(tour.padded))]
    return figure(
        f"{counted(len(tour.blocks), 'block')} of {BLOCK_BYTES} bytes, with {len(filled)} filled",
        (
            (tag("b", f"Block {n + 1}"), cells[n * BLOCK_BYTES : (n + 1) * BLOCK_BYTES])
            for n in range(len(tour.blocks))
        ),
        style="bp-padding",
    )


def _byte(tour: Tour, place: int) -> Markup:
    value, stage = tour.padded[place], tour.added_at(place)
    style, word = _PADDING_LOOKS[stage]
    if stage is Stage.BYTES and value < 0x80:
        word = visible(chr(value))
    return tag("span", word, tag("code", f"{value:02x}"), class_=style)
