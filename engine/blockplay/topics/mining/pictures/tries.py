"""Where tries land, and how many it takes as the target shrinks."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence

from blockplay.base.language import (
    _,
    ngettext,
    numeral,
)
from blockplay.base.text import listed
from blockplay.toolkit.markup import Content, Markup, join, tag
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import MONO, NARROW, Area, box, label, picture
from blockplay.topics.mining.searching import average_tries

_BALL, _LEFT = 25, 84


def landing_picture(hashes: Sequence[str], width: int) -> Markup:
    """Each nonce as a ball, in the bin of its hash's first character. Bin 0 is the target."""
    columns, height = (8, 104) if width == NARROW else (16, 150)
    step, bins = width / columns, [int(hex_hash[0], 16) for hex_hash in hashes]
    areas = [
        Area(2 + step * (number % columns), 22 + (height + 6) * (number // columns), step - 4, height)
        for number in range(16)
    ]
    rise = min(_BALL, (height - 32) / (max(Counter(bins).values()) + 1))
    balls = []
    for nonce, bin_ in enumerate(bins):
        x, y = areas[bin_].centre[0], areas[bin_].y + height - 42 - rise * bins[:nonce].count(bin_)
        balls.append(_ball(x, y, nonce, has_won=bin_ == 0, is_latest=nonce == len(bins) - 1))
    name = ngettext(
        "Sixteen bins, 0 to f. Bin 0 is the target. After {count} try, the latest has landed in bin {bin}.",
        "Sixteen bins, 0 to f. Bin 0 is the target. After {count} tries, the latest has landed in bin {bin}.",
        len(bins),
        bin=hashes[-1][0],
    )
    quiet, foot = colour("quiet"), areas[-1].y + height
    return picture(
        Area(0, 0, width, foot + 26),
        name,
        map(_bin, range(16), areas),
        balls,
        label(
            12, 10, _("▼ target"), room=width * 0.4, fill=colour("gold"), font_weight=700, text_anchor="start"
        ),
        label(width - 2, 10, _("larger hashes →"), room=width * 0.55, fill=quiet, text_anchor="end"),
        label(width / 2, foot + 15, _("first character of the hash"), room=width, fill=quiet),
    )


def _bin(number: int, area: Area) -> Content:
    is_target = number == 0
    return [
        box(
            area,
            colour("note-wash" if is_target else "panel"),
            rx=7,
            stroke=colour("gold") if is_target else None,
            stroke_width=2.5,
        ),
        label(
            area.centre[0], area.y + area.height - 14, f"{number:x}", 18, font_family=MONO, font_weight=700
        ),
    ]


def _ball(x: float, y: float, nonce: int, *, has_won: bool, is_latest: bool) -> Markup:
    edge = colour("good" if has_won else "accent" if is_latest else "quiet")
    return join(
        tag("circle", cx=x, cy=y, r=12, fill=edge if is_latest else colour("paper"), stroke=edge),
        label(x, y, nonce, 12.5, fill=colour("paper" if is_latest else "ink"), font_weight=700),
    )


def tries_plot(tries: Mapping[int, Sequence[int]], width: int) -> Markup:
    """For each number of zeros, the tries that each mined block took, against the average.

    It is redrawn as blocks arrive, so it does without matplotlib, which would keep Stop waiting.
    """
    levels, quiet = list(tries), colour("quiet")
    rungs = [average_tries(zeros) for zeros in [0, *levels]]
    step = (width - _LEFT) / len(levels)
    across = {zeros: _LEFT + step * (place + 0.5) for place, zeros in enumerate(levels)}
    averages = "L".join(f"{across[zeros]:g} {_up(average_tries(zeros)):g}" for zeros in levels)
    said = [
        ngettext(
            "With {count} zero: {tries}.",
            "With {count} zeros: {tries}.",
            zeros,
            tries=listed([numeral(count) for count in counts[-5:]]),
        )
        for zeros, counts in tries.items()
        if counts
    ]
    return picture(
        Area(0, 0, width, 284),
        " ".join([_("A plot of tries against zeros, and the latest counts."), *said]),
        label(_LEFT - 6, 10, _("tries"), room=_LEFT - 6, font_weight=700, text_anchor="end"),
        (box(Area(_LEFT, _up(rung), width - _LEFT, 1), colour("line")) for rung in rungs),
        (label(_LEFT - 6, _up(rung), numeral(rung), 13, fill=quiet, text_anchor="end") for rung in rungs),
        label(_LEFT - 6, 254, _("zeros"), room=_LEFT - 6, font_weight=700, text_anchor="end"),
        (label(across[zeros], 254, zeros) for zeros in levels),
        _average_line(f"M{averages}"),
        (
            _dot(across[zeros] + step / 12 * (place % 7 - 3), _up(count))
            for zeros, counts in tries.items()
            for place, count in enumerate(counts, 3)
        ),
        _dot(_LEFT + 14, 15),
        label(_LEFT + 34, 15, _("a block that you mined"), room=width - _LEFT - 34, text_anchor="start"),
        _average_line(f"M{_LEFT + 4} 49h22"),
        label(_LEFT + 34, 49, _("the average"), room=width - _LEFT - 34, text_anchor="start"),
        label(
            width - 2,
            275,
            _("Each line is 16 times the one below."),
            13,
            room=width - 2,
            fill=quiet,
            text_anchor="end",
        ),
    )


def _up(tries: int) -> float:
    return 236 - 34 * math.log(tries, 16)


def _average_line(path: str) -> Markup:
    return tag("path", d=path, fill="none", stroke=colour("gold"), stroke_width=2.5, stroke_dasharray="7 5")


def _dot(x: float, y: float) -> Markup:
    return tag("circle", cx=x, cy=y, r=6, fill=colour("accent"), stroke=colour("paper"))
