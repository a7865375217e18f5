"""One race, block by block: the honest chain above the secret one."""

from blockplay.base.text import counted
from blockplay.toolkit.diagram import card, heading, words
from blockplay.toolkit.markup import Markup, join, tag
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import Area, box, picture
from blockplay.topics.real_bitcoin.race import Score

_WIDTH, _LEFT, _FEWEST_PLACES = 660, 70, 10


def race_picture(score: Score, confirmations: int) -> Markup:
    step = (_WIDTH - _LEFT) / max(_FEWEST_PLACES, max(score) + 1)
    line = _LEFT + confirmations * step - step * 0.1

    def lane(y: float, count: int, ground: str, ink: str, *, dashed: bool) -> Markup:
        if not count:
            return Markup()
        return join(
            tag(
                "path",
                d=f"M50 92L{_LEFT} {y + 22}H{_LEFT + (count - 1) * step:.1f}",
                fill="none",
                stroke=colour(ink),
                stroke_width=2,
            ),
            (
                join(
                    card(Area(_LEFT + place * step, y, step * 0.8, 44), ground, ink, dashed=dashed),
                    heading(_LEFT + (place + 0.4) * step, y + 22, place + 1, ink, min(16, step * 0.5)),
                )
                for place in range(count)
            ),
        )

    return picture(
        Area(0, 0, _WIDTH, 184),
        f"The honest chain has {counted(score.honest, 'block')}, and the attacker's has {score.attacker}",
        heading(_LEFT, 14, "Honest chain: the attacker pays for a bike", "accent", 14, text_anchor="start"),
        heading(_LEFT, 170, "Secret chain: the attacker keeps the coin", "bad", 14, text_anchor="start"),
        box(Area(line - 1, 26, 2, 74), colour("gold")),
        words(line + 7, 92, "The seller hands over the bike", "gold", 13, text_anchor="start"),
        lane(30, score.honest, "accent-wash", "accent", dashed=False),
        lane(110, score.attacker, "bad-wash", "bad", dashed=True),
        card(Area(2, 70, 48, 44), "panel", "quiet"),
        words(26, 92, "start", size=13),
    )
