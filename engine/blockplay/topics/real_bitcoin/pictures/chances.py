"""The attacker's chance of success: for each wait, and by each way of working it out."""

from collections.abc import Sequence
from decimal import Decimal
from math import ceil

from blockplay.base.language import _, ngettext, with_own_marks
from blockplay.chain.race import exact_chance, paper_chance
from blockplay.toolkit.diagram import card, heading, words
from blockplay.toolkit.markup import Markup, join, tag
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import NARROW, Area, box, picture


def percent(chance: float) -> str:
    """Three figures that matter, and never a 0 for something that can happen."""
    if 0 < chance < 1e-7:
        return _("under 0.00001%")
    return with_own_marks(f"{Decimal(f'{100 * chance:.3g}'):f}%")


def three_ways_picture(share: float, confirmations: int, successes: int, races: int, width: int) -> Markup:
    """The paper's chance, the exact chance and the simulated one, as bars on one scale."""
    chances = {
        _("The paper's formula"): (paper_chance(share, confirmations), "gold"),
        _("The exact chance"): (exact_chance(share, confirmations), "accent"),
    }
    if races:
        chances[ngettext("{count:,} simulated race", "{count:,} simulated races", races)] = (
            successes / races,
            "purple",
        )
    longest = max(chance for chance, _ink in chances.values())
    # A bar stands beside its name, or below it.
    left, drop, step = (0, 21, 46) if width == NARROW else (230, 0, 32)
    shapes = (
        []
        if races
        else [words(0, 12 + 2 * step, _("No races simulated yet"), "quiet", text_anchor="start", room=width)]
    )
    for row, (name, (chance, ink)) in enumerate(chances.items()):
        y, length = 12 + step * row, (width - left - 110) * chance / longest
        shapes += [
            words(0, y, name, text_anchor="start", room=left - 8 if left else width),
            box(Area(left, y + drop - 10, length, 20), colour(ink), rx=3),
            heading(
                left + length + 8,
                y + drop,
                percent(chance),
                ink,
                15,
                text_anchor="start",
                room=width - left - length - 8,
            ),
        ]
    name = ". ".join(f"{name}: {percent(chance)}" for name, (chance, _ink) in chances.items())
    return picture(Area(0, 0, width, 3 * step), name, shapes)


def waits_picture(share: float, waits: Sequence[int], chosen: int, width: int) -> Markup:
    """For each wait, a hundred squares, of which the attacker's wins are filled."""
    columns = 3 if width == NARROW else len(waits)
    step = width / columns
    chances = {wait: exact_chance(share, wait) for wait in waits}

    def hundred(x: float, y: float, wait: int) -> Markup:
        wins = round(100 * chances[wait])

        def squares(numbers: range, ink: str) -> Markup:
            outline = "".join(
                f"M{x - 39 + number % 10 * 8:.0f} {y + 104 - number // 10 * 8}h6v6h-6z" for number in numbers
            )
            return tag("path", d=outline, fill=colour(ink))

        return join(
            card(Area(x - step / 2 + 2, y + 2, step - 4, 138), "paper", "ink") if wait == chosen else None,
            heading(x, y + 18, _("Wait {blocks}", blocks=wait), size=14, room=step - 10),
            squares(range(wins), "bad"),
            squares(range(wins, 100), "line"),
            words(x, y + 125, percent(chances[wait]), size=13, room=step - 8),
        )

    told = ", ".join(
        _("{chance} after {blocks}", chance=percent(chance), blocks=wait) for wait, chance in chances.items()
    )
    return picture(
        Area(0, 0, width, 142 * ceil(len(waits) / columns)),
        _("The attacker's exact chance, by confirmations: {chances}", chances=told),
        (
            hundred((place % columns + 0.5) * step, place // columns * 142, wait)
            for place, wait in enumerate(waits)
        ),
    )
