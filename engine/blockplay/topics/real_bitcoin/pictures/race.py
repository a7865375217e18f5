"""One race, block by block: the honest chain above the secret one."""

from blockplay.base.language import _, ngettext, pgettext
from blockplay.toolkit.diagram import card, heading, words
from blockplay.toolkit.markup import Content, Markup, tag
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import NARROW, Area, box, picture
from blockplay.topics.real_bitcoin.race import Score

_LEFT, _SIDE, _MIDDLE = 60, 40, 104


def race_picture(score: Score, confirmations: int, width: int) -> Markup:
    """A long race shows only its latest blocks."""
    places = 7 if width == NARROW else 12
    step, passed = (width - _LEFT) / places, max(0, max(score) - places)

    def lane(y: float, count: int, ground: str, ink: str, *, dashed: bool) -> Content:
        areas = [Area(_LEFT + place * step, y, step * 0.84, _SIDE) for place in range(count - passed)]
        if not areas:
            return None
        path = f"M46 {_MIDDLE}L{_LEFT} {y + _SIDE / 2}H{areas[-1].x:.1f}"
        return [
            tag("path", d=path, fill="none", stroke=colour(ink), stroke_width=2),
            (
                [card(area, ground, ink, dashed=dashed), heading(*area.centre, number, ink, 15)]
                for number, area in enumerate(areas, passed + 1)
            ),
        ]

    return picture(
        Area(0, 0, width, 2 * _MIDDLE),
        ngettext(
            "The honest chain has {count} block, and Cleo's has {secret}",
            "The honest chain has {count} blocks, and Cleo's has {secret}",
            score.honest,
            secret=score.attacker,
        ),
        _title(10, _("Honest chain"), _("Cleo pays Ben for a guitar."), "accent", width),
        _title(180, _("Secret chain"), _("Cleo keeps the coin."), "bad", width),
        _handover(_LEFT + (confirmations - passed - 0.08) * step, width) if confirmations >= passed else None,
        lane(42, score.honest, "accent-wash", "accent", dashed=False),
        lane(126, score.attacker, "bad-wash", "bad", dashed=True),
        card(Area(2, _MIDDLE - _SIDE / 2, 44, _SIDE), "panel", "quiet"),
        words(
            24, _MIDDLE, "…" if passed else pgettext("first block, in a small box", "start"), size=13, room=42
        ),
    )


def _title(y: float, name: str, story: str, ink: str, width: int) -> Content:
    return [
        heading(_LEFT, y, name, ink, 14, text_anchor="start", room=width - _LEFT),
        words(_LEFT, y + 17, story, ink, 13, text_anchor="start", room=width - _LEFT),
    ]


def _handover(x: float, width: int) -> Content:
    anchor, gap = ("start", 7) if x < 0.6 * width else ("end", -7)
    return [
        box(Area(x - 1, 38, 2, 82), colour("gold")),
        words(
            x + gap,
            _MIDDLE,
            _("Ben hands over the guitar"),
            "gold",
            13,
            text_anchor=anchor,
            room=125,
            lines=2,
        ),
    ]
