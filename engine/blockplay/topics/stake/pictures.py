"""Odds as die faces and pies, rolls beside the odds, and what stake earns."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import accumulate, pairwise

from blockplay.base.language import _, ngettext, numeral, pgettext, with_own_marks
from blockplay.play.game import Seat
from blockplay.survival.board import FACES, SEATS
from blockplay.survival.example import NAMES
from blockplay.survival.stake import creator, odds
from blockplay.tables.survival.pictures.die import die
from blockplay.tables.survival.pictures.pawns import pawn
from blockplay.toolkit.markup import Content, Markup, figure, join, paragraph, tag
from blockplay.toolkit.palette import SERIES, colour
from blockplay.toolkit.plots import plot
from blockplay.toolkit.plots.chart import Axis, Chart
from blockplay.toolkit.plots.marks import DASHED, Line, Marker, Pen, Region
from blockplay.toolkit.svg import Area, piece
from blockplay.topics.stake.lottery import expected_band
from blockplay.topics.stake.payoff import Result

LATEST_DICE = 10


def faces_and_pie(holders: frozenset[Seat]) -> Markup:
    """Each player's faces of the die, their exact chance, and the same as a pie."""
    chances = odds(holders)
    players = tag("div", (_share_of_the_die(seat, holders) for seat in SEATS), class_="bp-column")
    return figure(
        _("Chances to write the block: {chances}.", chances=_spoken(chances)),
        players,
        _pie(chances),
        style="bp-odds",
    )


def _share_of_the_die(seat: Seat, holders: frozenset[Seat]) -> Markup:
    faces = [face for face in FACES if creator(face, holders) == seat]
    dice = [piece(Area(0, 0, 42, 42), die(Area(2, 2, 38, 38), face, SERIES[seat])) for face in faces]
    return tag(
        "div",
        tag("div", _player(seat), tag("small", _("★ stake") if seat in holders else _("no stake"))),
        tag("span", dice or _("no faces"), class_="bp-dice bp-quiet"),
        tag(
            "div",
            tag("small", _("{part} of {whole}", part=len(faces), whole=len(FACES)), " ="),
            " ",
            _inked(seat, odds(holders)[seat]),
        ),
        class_="bp-card bp-holds" if seat in holders else "bp-card",
    )


def two_pies(in_game: Sequence[Fraction], in_proportion: Sequence[Fraction]) -> Markup:
    def card(title: str, chances: Sequence[Fraction]) -> Markup:
        key = (tag("div", _player(seat), " ", _inked(seat, chances[seat])) for seat in SEATS)
        return tag("div", tag("strong", title), _pie(chances), tag("div", key), class_="bp-card")

    name = _(
        "By Survival's rule: {in_game}. In proportion: {in_proportion}.",
        in_game=_spoken(in_game),
        in_proportion=_spoken(in_proportion),
    )
    cards = card(_("Survival's rule"), in_game), card(_("In proportion"), in_proportion)
    return figure(name, cards, style="bp-two-pies")


def tickets(stakes: Sequence[int]) -> Markup:
    """One piece for every staked token."""
    name = _("Staked tokens: {stakes}.", stakes=_spoken(stakes))
    pieces = (_pawn(seat) for seat in SEATS for _token in range(stakes[seat]))
    return figure(
        name, tag("span", pgettext("raffle", "Tickets"), class_="bp-quiet"), pieces, style="bp-tickets"
    )


def _pawn(seat: Seat) -> Markup:
    return piece(Area(0, 0, 22, 22), pawn(11, 11, seat, 0.8))


def _player(seat: Seat) -> Markup:
    return tag("span", _pawn(seat), _inked(seat, NAMES[seat]), class_="bp-player")


def _inked(seat: Seat, value: object) -> Markup:
    return tag("b", str(value), style=f"color:{colour(SERIES[seat])}")


def _bar(length: float, ink: str, *over: Content) -> Markup:
    """`length` is from 0 to 1."""
    filled = tag("span", style=f"width:{length:.1%};background:{colour(ink)}")
    return tag("span", filled, over, class_="bp-bar")


def _spoken(amounts: Sequence[Fraction | int]) -> str:
    return ", ".join(f"{name} {amount}" for name, amount in zip(NAMES, amounts, strict=True))


def _pie(chances: Sequence[Fraction]) -> Markup:
    x, y, radius = 88, 88, 86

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
        pawns.append(pawn(*point(middle, radius * 0.68), seat))
    return piece(Area(0, 0, 2 * x, 2 * y), slices, pawns)


def tally(faces: Sequence[int], counts: Sequence[int], holders: frozenset[Seat]) -> Markup:
    """The latest dice, and a bar for each player's share of the picks with a mark at the exact odds."""
    latest = [_rolled_die(face, creator(face, holders)) for face in faces[-LATEST_DICE:]]
    rows, said = [], []
    for seat, chance in enumerate(odds(holders)):
        share = counts[seat] / max(1, len(faces))
        result = with_own_marks(f"{counts[seat]:,} = {share:.1%}") if faces else "0"
        exact = _("exact {fraction} = {share:.1%}", fraction=chance, share=float(chance))
        said.append(f"{NAMES[seat]} {result}, {exact}")
        bar = _bar(share, SERIES[seat], tag("i", style=f"left:{float(chance):.1%}"))
        rows.append(tag("div", _player(seat), bar, tag("b", result), tag("span", exact, class_="bp-quiet")))
    dice = paragraph(
        _("Latest rolls"),
        tag("span", latest or pgettext("rolls", "none yet"), class_="bp-dice"),
        kind="quiet",
    )
    name = ngettext(
        "Picks in {count:,} roll: {picks}.",
        "Picks in {count:,} rolls: {picks}.",
        len(faces),
        picks="; ".join(said),
    )
    return figure(name, dice, rows, style="bp-tally")


def _rolled_die(face: int, picked: Seat) -> Markup:
    """The piece stands under the die, so that ten fit side by side on a phone."""
    return piece(Area(0, 0, 32, 50), die(Area(2, 1, 28, 28), face, SERIES[picked]), pawn(16, 39, picked, 0.8))


def settling(shares: Mapping[int, float], chance: Fraction, seat: Seat, most_rolls: int) -> Markup:
    """A player's share of the picks as the rolls pile up, inside the band where it usually stays."""
    decades = round(math.log10(most_rolls))
    places = [decades * step / 60 for step in range(61)]
    bands = {place: expected_band(chance, 10**place) for place in places}
    outline = [(place, bands[place][0]) for place in places]
    outline += [(place, bands[place][1]) for place in reversed(places)]
    x = Axis(_("Rolls"), -0.05, decades + 0.1, {decade: numeral(10**decade) for decade in range(decades + 1)})
    rolled = [(math.log10(count), share) for count, share in shares.items()]
    chart = Chart(
        x,
        Axis(_("{name}'s share", name=NAMES[seat]), -0.04, 1.04, {0: "0%", 0.5: "50%", 1: "100%"}),
        [
            Region(outline, "note-wash", edge="gold", name=_("usual band")),
            Line([(x.low, float(chance)), (x.high, float(chance))], Pen("ink", 1.2, DASHED), _("exact odds")),
            Line(rolled, Pen(SERIES[seat]), marker=Marker("o", 6, SERIES[seat]), marked=slice(-1, None)),
        ],
        size=(660, 220),
        margins=(64, 8, 22, 44),
        key_at=(390, 158 if chance > Fraction(1, 3) else 26),
        key_is_row=True,
    )
    name = _(
        "{name}'s share of the picks, roll by roll. The usual band narrows towards {chance}.",
        name=NAMES[seat],
        chance=chance,
    )
    return plot(name, chart)


def payoff_bars(buying: Result, saving: Result) -> Markup:
    """A player's averages for one game, with stake and without."""
    rows = [
        (_("Blocks written"), buying.blocks, saving.blocks),
        (_("Earned from blocks"), buying.rewards, saving.rewards),
        (_("Paid for stake"), buying.stake_paid, saving.stake_paid),
        (_("Tokens at the end"), buying.tokens, saving.tokens),
    ]
    most = max(10, *(value for _what, *values in rows for value in values))

    def bar(choice: str, value: float, ink: str) -> Markup:
        label = tag("small", choice, style=f"color:{colour(ink)}")
        return join(label, tag("b", numeral(value, ".1f")), _bar(value / most, ink))

    cards = (
        tag(
            "div",
            tag("strong", what),
            bar(pgettext("stake", "buys"), bought, "teal"),
            bar(pgettext("stake", "does not"), saved, "quiet"),
        )
        for what, bought, saved in rows
    )
    said = "; ".join(
        _("{heading} {buying:.1f} against {saving:.1f}", heading=what, buying=bought, saving=saved)
        for what, bought, saved in rows
    )
    return figure(
        _("Averages, buying against not buying. {averages}.", averages=said), cards, style="bp-payoff"
    )
