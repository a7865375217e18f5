"""How the players stand: now, and over a whole game."""

from collections.abc import Callable, Sequence

from blockplay.base.language import N_, _, pgettext
from blockplay.play.game import Seat
from blockplay.survival.board import FACES, SEATS
from blockplay.survival.stake import creator
from blockplay.survival.state import Player, State
from blockplay.survival.tokens import decimal
from blockplay.tables.survival.pictures.board import icon
from blockplay.tables.survival.pictures.die import die
from blockplay.tables.survival.pictures.pawns import lone_pawn
from blockplay.toolkit.markup import Markup, tag
from blockplay.toolkit.palette import SERIES
from blockplay.toolkit.plots import plot
from blockplay.toolkit.plots.chart import Chart, from_zero
from blockplay.toolkit.plots.marks import SHAPES, Line, Marker, Pen
from blockplay.toolkit.svg import Area, picture, shortened

_OWNS = {"stake": N_("Holds stake"), "property": N_("Owns the property")}


def seat_cards(state: State, names: Sequence[str], active: Seat | None, own: Seat | None = None) -> Markup:
    cards = (_seat_card(state, seat, names[seat], seat == active, seat == own) for seat in SEATS)
    return tag("div", cards, class_="bp-seats")


def _seat_card(state: State, seat: Seat, name: str, is_active: bool, is_own: bool) -> Markup:
    player = state.players[seat]
    owned = [thing for thing, has in (("stake", player.stake), ("property", state.owner == seat)) if has]
    signs = (picture(Area(-12, -12, 24, 24), _(_OWNS[thing]), icon(thing, 0, 0)) for thing in owned)
    styles = {"bp-seat": True, "bp-active": is_active, "bp-mine": is_own}
    return tag(
        "div",
        tag("h4", lone_pawn(seat), tag("bdi", name), class_="bp-long-name" if len(name) > 8 else None),
        _fact(pgettext("survival", "Position"), state.position(seat)),
        _fact(pgettext("survival", "Tokens"), decimal(player.tokens)),
        tag("div", _picking_faces(state, seat), signs, class_="bp-signs"),
        class_=" ".join(style for style, applies in styles.items() if applies),
        data_ink=SERIES[seat],
        data_you=pgettext("seat", "You") if is_own else None,
    )


def _fact(caption: str, value: str) -> Markup:
    return tag("div", tag("span", caption, " ", class_="bp-quiet"), tag("b", tag("code", value)))


def _picking_faces(state: State, seat: Seat) -> Markup:
    faces = [face for face in FACES if creator(face, state.holders) == seat]
    if not faces:
        return tag("span", pgettext("survival", "No blocks"), class_="bp-quiet")
    dice = (die(Area(1 + 21 * place, 1, 18, 18), face, SERIES[seat]) for place, face in enumerate(faces))
    name = _("Writes the next block on a roll of {faces}", faces=", ".join(map(str, faces)))
    return picture(Area(0, 0, 21 * len(faces), 20), name, dice)


def game_plots(rounds: Sequence[Sequence[Player]], names: Sequence[str]) -> Markup:
    """The race and the tokens, round by round."""
    race = _by_round(rounds, names, _("Squares along"), lambda player: player.step or 0)
    tokens = _by_round(
        rounds, names, pgettext("survival", "Tokens"), lambda player: float(player.tokens), has_key=False
    )
    return tag("div", race, tokens, class_="bp-row")


def _by_round(
    rounds: Sequence[Sequence[Player]],
    names: Sequence[str],
    what: str,
    value: Callable[[Player], float],
    has_key: bool = True,
) -> Markup:
    values = [[value(players[seat]) for players in rounds] for seat in SEATS]
    lines = [
        Line(
            [*enumerate(values[seat])],
            Pen(SERIES[seat]),
            shortened(names[seat], 14) if has_key else "",
            Marker(SHAPES[seat], 5, SERIES[seat]),
        )
        for seat in SEATS
    ]
    x, y = (
        from_zero(pgettext("table", "Round"), len(rounds) - 1, 5),
        from_zero(what, 1.05 * max(map(max, values)), 5),
    )
    ends = (_("{name} ends with {value:g}", name=names[seat], value=values[seat][-1]) for seat in SEATS)
    chart = Chart(x, y, lines, size=(325, 170), margins=(50, 8, 14, 40), key_at=(62, 14))
    return plot(_("{what}, round by round: {ends}.", what=what, ends="; ".join(ends)), chart)
