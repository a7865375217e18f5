"""Odds as die faces and pies, rolls beside the odds, and what stake earns."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import accumulate, pairwise

from blockplay.base.text import counted
from blockplay.play.game import Seat
from blockplay.survival.board import FACES, SEATS
from blockplay.survival.example import NAMES
from blockplay.survival.stake import creator, odds
from blockplay.tables.survival.pictures.die import die
from blockplay.tables.survival.pictures.pawns import pawn
from blockplay.toolkit.diagram import card, heading, words
from blockplay.toolkit.markup import Content, Markup, join, tag
from blockplay.toolkit.palette import SERIES, colour
from blockplay.toolkit.plots import plot
from blockplay.toolkit.plots.chart import Axis, Chart
from blockplay.toolkit.plots.marks import DASHED, Line, Marker, Pen, Region
from blockplay.toolkit.svg import Area, box, picture
from blockplay.topics.stake.lottery import expected_band
from blockplay.topics.stake.payoff import Result

LATEST_DICE = 10


def faces_and_pie(holders: frozenset[Seat]) -> Markup:
    """Each player's faces of the die, their exact chance, and the same as a pie."""
    chances = odds(holders)
    shapes: list[Content] = [_pie(566, 102, 88, chances)]
    for seat in SEATS:
        y, faces = 36 + 66 * seat, [face for face in FACES if creator(face, holders) == seat]
        shapes += [
            card(Area(2, y - 30, 456, 60), "note-wash" if seat in holders else "panel"),
            pawn(26, y, seat),
            heading(46, y - 9, NAMES[seat], SERIES[seat], text_anchor="start"),
            words(46, y + 11, "★ stake" if seat in holders else "no stake", size=13, text_anchor="start"),
            [die(Area(124 + 46 * at, y - 20, 40, 40), face, SERIES[seat]) for at, face in enumerate(faces)],
            None if faces else words(124, y, "no faces", "quiet", text_anchor="start"),
            words(322, y, f"{len(faces)} of {len(FACES)} =", "quiet", text_anchor="start"),
            heading(390, y, str(chances[seat]), SERIES[seat], 24, text_anchor="start"),
        ]
    return picture(Area(0, 0, 660, 204), f"Chances to write the block: {_spoken(chances)}.", shapes)


def two_pies(in_game: Sequence[Fraction], in_proportion: Sequence[Fraction]) -> Markup:
    shapes: list[Content] = []
    for left, title, chances in ((0, "Survival's rule", in_game), (340, "In proportion", in_proportion)):
        shapes += [
            card(Area(left + 2, 2, 316, 196)),
            heading(left + 160, 22, title),
            _pie(left + 92, 114, 74, chances),
        ]
        for seat in SEATS:
            y = 72 + 42 * seat
            shapes += [
                words(left + 190, y, NAMES[seat], SERIES[seat], text_anchor="start"),
                heading(left + 236, y, str(chances[seat]), SERIES[seat], 19, text_anchor="start"),
            ]
    name = f"By Survival's rule: {_spoken(in_game)}. In proportion: {_spoken(in_proportion)}."
    return picture(Area(0, 0, 660, 200), name, shapes)


def tickets(stakes: Sequence[int]) -> Markup:
    """One piece for every staked token."""
    owners = [seat for seat in SEATS for _ in range(stakes[seat])]
    name = f"Staked tokens: {', '.join(f'{NAMES[seat]} {stakes[seat]}' for seat in SEATS)}."
    pieces = (pawn(76 + 22 * at, 15, seat, 0.8) for at, seat in enumerate(owners))
    return picture(Area(0, 0, 660, 30), name, words(2, 15, "Tickets", "quiet", text_anchor="start"), pieces)


def _spoken(chances: Sequence[Fraction]) -> str:
    return ", ".join(f"{name} {chance}" for name, chance in zip(NAMES, chances, strict=True))


def _pie(x: float, y: float, radius: float, chances: Sequence[Fraction]) -> Markup:
    def point(turn: Fraction, reach: float = radius) -> tuple[float, float]:
        return x + reach * math.sin(math.tau * turn), y - reach * math.cos(math.tau * turn)

    slices, pawns = [], []
    for seat, (start, end) in enumerate(pairwise(accumulate(chances, initial=Fraction(0)))):
        if start == end:
            continue
        # In two halves, since one arc cannot draw a whole circle.
        middle = (start + end) / 2
        arcs = "".join("A{0} {0} 0 0 1 {1:.1f} {2:.1f}".format(radius, *point(to)) for to in (middle, end))
        outline = f"M{x} {y}" + "L{:.1f} {:.1f}".format(*point(start)) + f"{arcs}z"
        slices.append(
            tag("path", d=outline, fill=colour(SERIES[seat]), stroke=colour("paper"), stroke_width=2)
        )
        pawns.append(pawn(*point(middle, radius * 0.68), seat, 0.9))
    return join(slices, pawns)


def tally(faces: Sequence[int], counts: Sequence[int], holders: frozenset[Seat]) -> Markup:
    """The latest dice, and a bar for each player's share of the picks with a mark at the exact odds."""
    shapes: list[Content] = [words(2, 24, "Latest rolls", "quiet", text_anchor="start")]
    for at, face in enumerate(faces[-LATEST_DICE:]):
        seat = creator(face, holders)
        shapes += [
            die(Area(100 + 52 * at, 6, 34, 34), face, SERIES[seat]),
            pawn(135 + 52 * at, 40, seat, 0.7),
        ]
    said = []
    for seat, chance in enumerate(odds(holders)):
        y, share = 80 + 36 * seat, counts[seat] / max(1, len(faces))
        result = f"{counts[seat]:,} = {share:.1%}" if faces else "0"
        exact = f"exact {chance} = {float(chance):.1%}"
        said.append(f"{NAMES[seat]} {result}, {exact}")
        shapes += [
            pawn(14, y, seat),
            heading(32, y, NAMES[seat], SERIES[seat], 15, text_anchor="start"),
            box(Area(100, y - 11, 260, 22), colour("panel"), stroke=colour("line")),
            box(Area(100, y - 11, 260 * share, 22), colour(SERIES[seat])),
            box(Area(98 + 260 * float(chance), y - 16, 4, 32), colour("ink"), stroke=colour("paper")),
            heading(372, y, result, size=14, text_anchor="start"),
            words(508, y, exact, "quiet", text_anchor="start"),
        ]
    return picture(
        Area(0, 0, 660, 172), f"Picks in {counted(len(faces), 'roll')}: {'; '.join(said)}.", shapes
    )


def settling(shares: Mapping[int, float], chance: Fraction, seat: Seat, most_rolls: int) -> Markup:
    """A player's share of the picks as the rolls pile up, inside the band where it usually stays."""
    decades = round(math.log10(most_rolls))
    places = [decades * step / 60 for step in range(61)]
    bands = {place: expected_band(chance, 10**place) for place in places}
    outline = [(place, bands[place][0]) for place in places]
    outline += [(place, bands[place][1]) for place in reversed(places)]
    x = Axis("Rolls", -0.05, decades + 0.1, {decade: f"{10**decade:,}" for decade in range(decades + 1)})
    rolled = [(math.log10(count), share) for count, share in shares.items()]
    chart = Chart(
        x,
        Axis(f"{NAMES[seat]}'s share", -0.04, 1.04, {0: "0%", 0.5: "50%", 1: "100%"}),
        [
            Region(outline, "note-wash", edge="gold", name="usual band"),
            Line([(x.low, float(chance)), (x.high, float(chance))], Pen("ink", 1.2, DASHED), "exact odds"),
            Line(rolled, Pen(SERIES[seat]), marker=Marker("o", 6, SERIES[seat]), marked=slice(-1, None)),
        ],
        size=(660, 220),
        margins=(64, 8, 22, 44),
        key_at=(390, 158 if chance > Fraction(1, 3) else 26),
        key_is_row=True,
    )
    name = f"{NAMES[seat]}'s share of the picks, roll by roll. The usual band narrows towards {chance}."
    return plot(name, chart)


def payoff_bars(buying: Result, saving: Result) -> Markup:
    """A player's averages for one game, with stake and without."""
    rows = [
        ("Blocks written", buying.blocks, saving.blocks),
        ("Earned from blocks", buying.rewards, saving.rewards),
        ("Paid for stake", buying.stake_paid, saving.stake_paid),
        ("Tokens at the end", buying.tokens, saving.tokens),
    ]
    scale = 340 / max(10, *(value for _, *values in rows for value in values))
    shapes: list[Content] = []
    for place, (what, bought, saved) in enumerate(rows):
        top = 4 + 56 * place
        shapes += [card(Area(2, top, 656, 50)), heading(14, top + 25, what, size=14, text_anchor="start")]
        for y, choice, value, shade in (
            (top + 15, "buys", bought, "teal"),
            (top + 35, "does not", saved, "quiet"),
        ):
            shapes += [
                words(250, y, choice, shade, 13, text_anchor="end"),
                box(Area(258, y - 8, value * scale, 16), colour(shade), rx=3),
                heading(264 + value * scale, y, f"{value:.1f}", size=14, text_anchor="start"),
            ]
    said = "; ".join(f"{what} {bought:.1f} against {saved:.1f}" for what, bought, saved in rows)
    return picture(Area(0, 0, 660, 226), f"Averages, buying against not buying. {said}.", shapes)
