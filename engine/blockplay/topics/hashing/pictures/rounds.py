"""The eight working words of SHA-256, and what a round does to them."""

from collections.abc import Sequence

from blockplay.base.language import N_, _
from blockplay.chain.sha256 import HASH_BITS, ROUNDS, State
from blockplay.toolkit.markup import Markup, figure, join, tag
from blockplay.toolkit.palette import SERIES, colour
from blockplay.topics.hashing.pictures.bits import bit_grid, stretched
from blockplay.topics.hashing.steps import LETTERS, BlockSteps

_COLUMN, _DROP = 60, 76
"""The units that the arrows are drawn in: a word's width, and the gap between two rows of words."""
_NEW_WORDS = {0: N_("mix 1\xa0+\xa02"), 4: N_("d\xa0+ mix\xa01")}


def _words(state: State, rounds: int | None = None) -> Markup:
    """A word keeps its colour from round to round, so that the eye can follow it sliding along."""
    inks = [SERIES[0 if rounds is None else (rounds - place) % 4] for place in range(len(state))]
    return join(
        tag("span", tag("b", letter), bit_grid(word, 8, 4, ink), tag("code", f"{word:08x}"))
        for letter, word, ink in zip(LETTERS, state, inks, strict=True)
    )


def start(state: State) -> Markup:
    return figure(
        _("Eight words, a to h. a is {a:08x}", a=state[0]), _words(state, 0), style="bp-eight-words"
    )


def one_round(step: BlockSteps, t: int) -> Markup:
    before, after = step.states[t], step.states[t + 1]
    return figure(
        _(
            "Round {round}: six words slide along, a becomes {a:08x} and e becomes {e:08x}",
            round=t + 1,
            a=after[0],
            e=after[4],
        ),
        _words(before, t),
        _arrows(),
        (tag("mark", _(words), style=f"grid-column:{place + 1}") for place, words in _NEW_WORDS.items()),
        _words(after, t + 1),
        style="bp-eight-words",
    )


def _arrows() -> Markup:
    """One into each word. All but the first come from the word on its left."""
    middles = [_COLUMN * place + _COLUMN // 2 for place in range(len(LETTERS))]
    bends = "".join(f"M{x} 2c0 18 {_COLUMN} 6 {_COLUMN} 32" for x in middles[:-1])
    heads = "".join(f"M{x} 34V{_DROP - 2}m-5 -6l5 6l5 -6" for x in middles)
    path = tag("path", d=bends + heads, fill="none", stroke=colour("quiet"), stroke_width=2)
    return stretched(_COLUMN * len(LETTERS), _DROP, path, style="bp-slides")


def addition(step: BlockSteps) -> Markup:
    rows = (
        (_("Before round 1"), step.before),
        (_("+ after round {round}", round=ROUNDS), step.states[-1]),
        (_("= the result of this block"), step.after),
    )
    return figure(
        _("Eight additions. The first gives {a:08x}", a=step.after[0]),
        ((tag("b", title), _words(state)) for title, state in rows),
        style="bp-eight-words",
    )


def ripple_bars(flips: Sequence[int]) -> Markup:
    """How many bits one flipped bit has reached, after each round so far."""
    top, half = 160, HASH_BITS // 2
    bars = "".join(f"M{t + 0.5} {top}v-{count}" for t, count in enumerate(flips))
    return figure(
        _("One flipped bit has reached {flips} of {bits} bits", flips=flips[-1], bits=HASH_BITS),
        tag("small", _("{bits} bits", bits=half)),
        stretched(
            ROUNDS,
            top,
            tag("path", d=bars, stroke=colour("bad"), stroke_width=0.8),
            tag(
                "path",
                d=f"M0 {top - half}H{ROUNDS}",
                stroke=colour("ink"),
                stroke_width=3,
                stroke_dasharray=0.5,
            ),
            style="bp-bars",
        ),
        tag("small", _("round {round}", round=1)),
        tag("small", _("round {round}", round=ROUNDS)),
        style="bp-ripple",
    )
