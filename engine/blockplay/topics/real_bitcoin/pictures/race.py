"""The attacker's race: one race block by block, and the chance of success for each wait."""

from collections.abc import Sequence
from decimal import Decimal

from blockplay.base.text import counted
from blockplay.chain.race import exact_chance, paper_chance
from blockplay.toolkit.diagram import card, heading, words
from blockplay.toolkit.markup import Markup, join, tag
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import Area, box, picture
from blockplay.topics.real_bitcoin.race import Score

_WIDTH, _LEFT, _FEWEST_PLACES = 660, 70, 10


def race_picture(score: Score, confirmations: int) -> Markup:
    step = (_WIDTH - _LEFT) / max(_FEWEST_PLACES, max(score) + 1)
    line = _LEFT + confirmations * step - step * 0.1

    def lane(y: float, count: int, ground: str, ink: str, dashed: bool) -> Markup:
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


def percent(chance: float) -> str:
    """Three figures that matter, and never a 0 for something that can happen."""
    if 0 < chance < 1e-7:
        return "under 0.00001%"
    return f"{Decimal(f'{100 * chance:.3g}'):f}%"


def three_ways_picture(share: float, confirmations: int, successes: int, races: int) -> Markup:
    """The paper's chance, the exact chance and the simulated one, as bars on one scale."""
    chances = {
        "The paper's formula": (paper_chance(share, confirmations), "gold"),
        "The exact chance": (exact_chance(share, confirmations), "accent"),
    }
    if races:
        chances[counted(races, "simulated race")] = (successes / races, "purple")
    longest = max(chance for chance, _ in chances.values())
    shapes = [] if races else [words(180, 80, "No races simulated yet", "quiet", text_anchor="end")]
    for row, (name, (chance, ink)) in enumerate(chances.items()):
        y, length = 16 + 32 * row, 340 * chance / longest
        shapes += [
            words(180, y, name, text_anchor="end"),
            box(Area(190, y - 11, length, 22), colour(ink), rx=3),
            heading(198 + length, y, percent(chance), ink, 15, text_anchor="start"),
        ]
    name = ". ".join(f"{name}: {percent(chance)}" for name, (chance, _) in chances.items())
    return picture(Area(0, 0, _WIDTH, 96), name, shapes)


def waits_picture(share: float, waits: Sequence[int], chosen: int) -> Markup:
    """For each wait, a hundred squares, of which the attacker's wins are filled."""
    step = _WIDTH / len(waits)
    chances = {wait: exact_chance(share, wait) for wait in waits}

    def hundred(x: float, wait: int) -> Markup:
        wins = round(100 * chances[wait])

        def squares(numbers: range, ink: str) -> Markup:
            outline = "".join(
                f"M{x - 39 + number % 10 * 8:.0f} {104 - number // 10 * 8}h6v6h-6z" for number in numbers
            )
            return tag("path", d=outline, fill=colour(ink))

        return join(
            card(Area(x - step / 2 + 2, 2, step - 4, 138), "paper", "ink") if wait == chosen else None,
            heading(x, 18, f"Wait {wait}", size=14),
            squares(range(wins), "bad"),
            squares(range(wins, 100), "line"),
            words(x, 125, percent(chances[wait]), size=13),
        )

    told = ", ".join(f"{percent(chance)} after {wait}" for wait, chance in chances.items())
    return picture(
        Area(0, 0, _WIDTH, 142),
        f"The attacker's exact chance, by confirmations: {told}",
        (hundred((place + 0.5) * step, wait) for place, wait in enumerate(waits)),
    )
