"""A block's 16 words being stretched to 64, one for each round."""

from collections.abc import Collection, Sequence

from blockplay.chain.sha256 import ROUNDS, WORD_BITS
from blockplay.toolkit.markup import Markup, join
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import Area, box, label, picture
from blockplay.topics.hashing.pictures.bits import bit_grid


def word_list(words: Sequence[int], sources: Collection[int] = ()) -> Markup:
    """The words made so far. With sources, the last word is new, and was made from those."""
    marks = dict.fromkeys(sources, ("from", "gold"))
    if sources:
        marks[len(words) - 1] = ("new", "good")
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
