"""Where tries land, and how many it takes as the target shrinks."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence

from blockplay.base.text import counted, listed
from blockplay.toolkit.markup import Content, Markup, join, tag
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import MONO, Area, box, label, picture
from blockplay.topics.mining.searching import average_tries

_BIN, _FLOOR, _BALL = 43, 132, 25


def landing_picture(hashes: Sequence[str]) -> Markup:
    """Each nonce as a ball, in the bin of its hash's first character. Bin 0 is the target."""
    bins = [int(hex_hash[0], 16) for hex_hash in hashes]
    rise = min(_BALL, (_FLOOR - 4) / (max(Counter(bins).values()) + 1))
    balls = []
    for nonce, bin_ in enumerate(bins):
        x, y = 6 + _BIN * (bin_ + 0.5), _FLOOR - 14 - rise * bins[:nonce].count(bin_)
        balls.append(_ball(x, y, nonce, has_won=bin_ == 0, is_latest=nonce == len(bins) - 1))
    name = (
        f"Sixteen bins, 0 to f. Bin 0 is the target. After {counted(len(bins), 'try', 'tries')}, "
        f"the latest has landed in bin {hashes[-1][0]}."
    )
    quiet = colour("quiet")
    return picture(
        Area(0, 0, 700, 186),
        name,
        map(_bin, range(16)),
        balls,
        label(6, 176, "▲ target", fill=colour("gold"), font_weight=700, text_anchor="start"),
        label(350, 176, "first character of the hash", fill=quiet),
        label(694, 176, "larger hashes →", fill=quiet, text_anchor="end"),
    )


def _bin(number: int) -> Content:
    area = Area(8 + _BIN * number, 2, _BIN - 4, _FLOOR + 28)
    is_target = number == 0
    return [
        box(
            area,
            colour("note-wash" if is_target else "panel"),
            rx=7,
            stroke=colour("gold") if is_target else None,
            stroke_width=2.5,
        ),
        label(area.centre[0], _FLOOR + 15, f"{number:x}", 18, font_family=MONO, font_weight=700),
    ]


def _ball(x: float, y: float, nonce: int, *, has_won: bool, is_latest: bool) -> Markup:
    edge = colour("good" if has_won else "accent" if is_latest else "quiet")
    return join(
        tag("circle", cx=x, cy=y, r=12, fill=edge if is_latest else colour("paper"), stroke=edge),
        label(x, y, nonce, 12, fill=colour("paper" if is_latest else "ink"), font_weight=700),
    )


def tries_plot(tries: Mapping[int, Sequence[int]]) -> Markup:
    """For each number of zeros, the tries that each mined block took, against the average.

    It is redrawn as blocks arrive, so it does without matplotlib, which would keep Stop waiting.
    """
    levels, quiet = list(tries), colour("quiet")
    rungs = [average_tries(zeros) for zeros in [0, *levels]]
    averages = "L".join(f"{_across(zeros):g} {_up(average_tries(zeros)):g}" for zeros in levels)
    said = [
        f"With {counted(zeros, 'zero')}: {listed([f'{count:,}' for count in counts[-5:]])}."
        for zeros, counts in tries.items()
        if counts
    ]
    return picture(
        Area(0, 0, 700, 268),
        " ".join(["A plot of tries against zeros, and the latest counts.", *said]),
        label(88, 10, "tries", font_weight=700, text_anchor="end"),
        (box(Area(96, _up(rung), 600, 1), colour("line")) for rung in rungs),
        (label(88, _up(rung), f"{rung:,}", 13, fill=quiet, text_anchor="end") for rung in rungs),
        (label(_across(zeros), 257, counted(zeros, "zero")) for zeros in levels),
        _average_line(f"M{averages}"),
        (
            _dot(_across(zeros) + 7 * (place % 7 - 3), _up(count))
            for zeros, counts in tries.items()
            for place, count in enumerate(counts, 3)
        ),
        _dot(126, 48),
        label(146, 48, "a block that you mined", text_anchor="start"),
        _average_line("M112 82h28"),
        label(146, 82, "the average", text_anchor="start"),
        label(694, 218, "Each line is 16 times the one below.", 13, fill=quiet, text_anchor="end"),
    )


def _across(zeros: int) -> float:
    return 44 + 100 * zeros


def _up(tries: int) -> float:
    return 236 - 34 * math.log(tries, 16)


def _average_line(path: str) -> Markup:
    return tag("path", d=path, fill="none", stroke=colour("gold"), stroke_width=2.5, stroke_dasharray="7 5")


def _dot(x: float, y: float) -> Markup:
    return tag("circle", cx=x, cy=y, r=6, fill=colour("accent"), stroke=colour("paper"))
