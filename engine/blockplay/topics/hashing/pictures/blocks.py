"""A message on its way to the rounds: padded to whole blocks, then stretched to 64 words."""

from collections.abc import Collection, Sequence

from blockplay.base.text import counted
from blockplay.chain.sha256 import BLOCK_BYTES, ROUNDS, WORD_BITS
from blockplay.toolkit.markup import Markup, join
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import MONO, Area, box, label, picture
from blockplay.topics.hashing.pictures.bits import bit_grid
from blockplay.topics.hashing.pictures.characters import sign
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
    filled = sum(tour.added_at(place) in done for place in range(len(tour.padded)))
    return picture(
        Area(0, 0, 640, BLOCK_HEIGHT * len(tour.blocks)),
        f"{counted(len(tour.blocks), 'block')} of {BLOCK_BYTES} bytes, with {filled} filled",
        (
            label(2, BLOCK_HEIGHT * n + 11, f"Block {n + 1}", text_anchor="start", font_weight=650)
            for n in range(len(tour.blocks))
        ),
        (_byte(tour, place, tour.added_at(place) in done) for place in range(len(tour.padded))),
    )


def _byte(tour: Tour, place: int, is_filled: bool) -> Markup:
    block, within = divmod(place, BLOCK_BYTES)
    area = Area(within % 16 * 40, block * BLOCK_HEIGHT + 22 + within // 16 * 45, 40, 45).inset(2)
    if not is_filled:
        return box(area, rx=5, stroke=colour("line"), stroke_dasharray="3 3")
    value, stage = tour.padded[place], tour.added_at(place)
    wash, edge, word = _PADDING_LOOKS[stage]
    if stage is Stage.BYTES and value < 0x80:
        word = sign(chr(value))
    x, y = area.centre
    return join(
        box(area, colour(wash), rx=5, stroke=colour(edge)),
        label(x, y - 9, word, 13) if word else None,
        label(x, y + (9 if word else 0), f"{value:02x}", font_family=MONO),
    )


def word_list(words: Sequence[int], sources: Collection[int] = ()) -> Markup:
    """The words made so far. With sources, the last word is new, and was made from those."""
    marks = dict.fromkeys(sources, ("from", "gold")) | ({len(words) - 1: ("new", "good")} if sources else {})
    return picture(
        Area(0, 0, 640, 292),
        f"{len(words)} of the block's {ROUNDS} words, each as {WORD_BITS} bits",
        (_word(t, words[t] if t < len(words) else None, marks.get(t)) for t in range(ROUNDS)),
    )


def _word(t: int, value: int | None, mark: tuple[str, str] | None) -> Markup:
    x, y = t // 16 * 160, t % 16 * 18 + 2
    strip = Area(x + 26, y + 3, 96, 12)
    number = label(x + 21, y + 9, t + 1, 12, text_anchor="end", fill=colour("quiet"))
    if value is None:
        return join(number, box(strip, stroke=colour("line"), stroke_dasharray="3 3"))
    if mark is None:
        return join(number, bit_grid(value, strip, WORD_BITS, 1))
    word, ink = mark
    return join(
        box(Area(x + 2, y, 156, 18), rx=5, stroke=colour(ink), stroke_width=1.5),
        number,
        bit_grid(value, strip, WORD_BITS, 1, ink),
        label(x + 140, y + 9, word, 12, fill=colour(ink), font_weight=650),
    )
