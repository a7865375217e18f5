"""A block's 16 words being stretched to 64, one for each round."""

from collections.abc import Collection, Sequence

from blockplay.base.language import _, pgettext
from blockplay.chain.sha256 import ROUNDS, WORD_BITS
from blockplay.toolkit.markup import Markup, figure, tag
from blockplay.topics.hashing.pictures.bits import bit_grid


def word_list(words: Sequence[int], sources: Collection[int] = ()) -> Markup:
    """The words made so far. With sources, the last word is new, and was made from those."""
    marks = dict.fromkeys(sources, (pgettext("word of a schedule", "from"), "gold"))
    if sources:
        marks[len(words) - 1] = (pgettext("word of a schedule", "new"), "good")
    return figure(
        _(
            "{made} of the block's {words} words, each as {bits} bits",
            made=len(words),
            words=ROUNDS,
            bits=WORD_BITS,
        ),
        (_word(t, words[t] if t < len(words) else None, marks.get(t)) for t in range(ROUNDS)),
        style="bp-schedule",
    )


def _word(t: int, value: int | None, mark: tuple[str, str] | None) -> Markup:
    word, ink = mark or ("", "accent")
    return tag(
        "span",
        tag("small", t + 1),
        tag("i") if value is None else bit_grid(value, WORD_BITS, 1, ink),
        tag("b", word, class_="bp-wide") if mark else None,
        class_=f"bp-{ink}-word" if mark else None,
    )
