"""The eight working words of SHA-256, and what a round does to them."""

from collections.abc import Sequence

from blockplay.chain.sha256 import HASH_BITS, ROUNDS, State
from blockplay.toolkit.markup import Markup, join, tag
from blockplay.toolkit.palette import SERIES, colour
from blockplay.toolkit.svg import MONO, Area, box, label, picture
from blockplay.topics.hashing.pictures.bits import bit_grid
from blockplay.topics.hashing.steps import LETTERS, BlockSteps

COLUMN = 80
_NEW_WORDS = {0: "mix 1 + 2", 4: "d + mix 1"}


def _words(state: State, y: float, rounds: int | None = None) -> Markup:
    """A word keeps its colour from round to round, so that the eye can follow it sliding along."""
    inks = [SERIES[0 if rounds is None else (rounds - place) % 4] for place in range(len(state))]
    return join(
        (
            label(COLUMN * place + 40, y + 8, LETTERS[place], 15, font_weight=650),
            bit_grid(word, Area(COLUMN * place + 6, y + 19, 68, 34), 8, 4, inks[place]),
            label(COLUMN * place + 40, y + 64, f"{word:08x}", 13, font_family=MONO),
        )
        for place, word in enumerate(state)
    )


def start(state: State) -> Markup:
    return picture(Area(0, 0, 640, 76), f"Eight words, a to h. a is {state[0]:08x}", _words(state, 0, 0))


def one_round(step: BlockSteps, t: int) -> Markup:
    before, after = step.states[t], step.states[t + 1]
    return picture(
        Area(0, 0, 640, 212),
        f"Round {t + 1}: six words slide along, a becomes {after[0]:08x} and e becomes {after[4]:08x}",
        _words(before, 0, t),
        (_slide(place) for place in range(7) if place + 1 not in _NEW_WORDS),
        tag(
            "path",
            d=f"M{3 * COLUMN + 46} 76c0 16 20 36 36 36",
            fill="none",
            stroke=colour("quiet"),
            stroke_width=2,
        ),
        (_mixer(place, words) for place, words in _NEW_WORDS.items()),
        _words(after, 138, t + 1),
    )


def _slide(place: int) -> Markup:
    x = COLUMN * place + 46
    arrow = f"M{x} 76c0 20 74 4 74 32v26m-5 -7l5 7l5 -7"
    return tag("path", d=arrow, fill="none", stroke=colour("quiet"), stroke_width=2)


def _mixer(place: int, words: str) -> Markup:
    area = Area(COLUMN * place + 2, 100, 74, 24)
    x, y = area.centre
    return join(
        tag("path", d=f"M{x + 1} 124v12m-5 -6l5 6l5 -6", fill="none", stroke=colour("gold"), stroke_width=2),
        box(area, colour("note-wash"), rx=12, stroke=colour("gold"), stroke_width=1.5),
        label(x, y, words, 12, font_weight=650),
    )


def addition(step: BlockSteps) -> Markup:
    rows = (
        ("Before round 1", step.before),
        (f"+ after round {ROUNDS}", step.states[-1]),
        ("= the result of this block", step.after),
    )
    return picture(
        Area(0, 0, 640, 300),
        f"Eight additions. The first gives {step.after[0]:08x}",
        (
            (
                label(6, 100 * row + 10, title, 15, text_anchor="start", font_weight=650),
                _words(state, 100 * row + 22),
            )
            for row, (title, state) in enumerate(rows)
        ),
    )


def ripple_bars(flips: Sequence[int]) -> Markup:
    """How many bits one flipped bit has reached, after each round so far."""
    floor, half = 58, 44
    bars = "".join(
        f"M{64 + 9 * t} {floor}v-{count * 2 * half / HASH_BITS:.1f}" for t, count in enumerate(flips)
    )
    return picture(
        Area(0, 0, 640, 76),
        f"One flipped bit has reached {flips[-1]} of {HASH_BITS} bits",
        tag("path", d=bars, stroke=colour("bad"), stroke_width=7),
        tag("path", d=f"M58 {floor}H638", stroke=colour("quiet")),
        tag("path", d=f"M58 {floor - half}H638", stroke=colour("ink"), stroke_dasharray="4 4"),
        label(54, floor - half, f"{HASH_BITS // 2} bits", 12, text_anchor="end"),
        label(54, floor, 0, 12, text_anchor="end"),
        label(60, 69, "round 1", 12, text_anchor="start"),
        label(638, 69, f"round {ROUNDS}", 12, text_anchor="end"),
    )
