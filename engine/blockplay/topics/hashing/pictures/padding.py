"""A message's bytes, and the padding that fills them out to whole blocks."""

from blockplay.base.text import counted
from blockplay.chain.sha256 import BLOCK_BYTES
from blockplay.toolkit.markup import Markup, join
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import MONO, Area, box, label, picture
from blockplay.topics.hashing.pictures.characters import visible
from blockplay.topics.hashing.tour import PADDING_STAGES, Stage, Tour

BLOCK_HEIGHT = 206
_PADDING_LOOKS = {
    Stage.BYTES: ("accent-wash", "accent", ""),
    Stage.END_MARK: ("bad-wash", "bad", "end"),
    Stage.ZEROS: ("panel", "line", ""),
    Stage.LENGTH: ("note-wash", "gold", "size"),
}


def padding(tour: Tour, stage: Stage) -> Markup:
    done = PADDING_STAGES[: PADDING_STAGES.index(stage) + 1]
    filled = [place for place in range(len(tour.padded)) if tour.added_at(place) in done]
    return picture(
        Area(0, 0, 640, BLOCK_HEIGHT * len(tour.blocks)),
        f"{counted(len(tour.blocks), 'block')} of {BLOCK_BYTES} bytes, with {len(filled)} filled",
        (
            label(2, BLOCK_HEIGHT * n + 11, f"Block {n + 1}", text_anchor="start", font_weight=650)
            for n in range(len(tour.blocks))
        ),
        (_byte(tour, place, is_filled=place in filled) for place in range(len(tour.padded))),
    )


def _byte(tour: Tour, place: int, *, is_filled: bool) -> Markup:
    block, within = divmod(place, BLOCK_BYTES)
    area = Area(within % 16 * 40, block * BLOCK_HEIGHT + 22 + within // 16 * 45, 40, 45).inset(2)
    if not is_filled:
        return box(area, rx=5, stroke=colour("line"), stroke_dasharray="3 3")
    value, stage = tour.padded[place], tour.added_at(place)
    wash, edge, word = _PADDING_LOOKS[stage]
    if stage is Stage.BYTES and value < 0x80:
        word = visible(chr(value))
    x, y = area.centre
    return join(
        box(area, colour(wash), rx=5, stroke=colour(edge)),
        label(x, y - 9, word, 13) if word else None,
        label(x, y + (9 if word else 0), f"{value:02x}", font_family=MONO),
    )
