"""One table, on a card or in full. Both are drawn from what an onlooker may know."""

from collections.abc import Callable
from typing import Any, NamedTuple

from blockplay.base.language import N_, N_pgettext, _, cache_by_language, pgettext
from blockplay.base.text import isolated
from blockplay.classroom.tables.table import Table
from blockplay.classroom.teacher.frame import dialog, link, press
from blockplay.dominoes import DOMINOES
from blockplay.dominoes.scene import Scene as DominoesScene
from blockplay.play.apart import AuthorityApart
from blockplay.play.class_messages import Chair
from blockplay.play.game import Seat
from blockplay.play.match import result
from blockplay.play.seating import PERSON
from blockplay.play.snapshot import Snapshot
from blockplay.survival import SURVIVAL
from blockplay.survival.scene import Scene as SurvivalScene
from blockplay.tables.dominoes.pictures import watching as dominoes
from blockplay.tables.survival.pictures import watching as survival
from blockplay.toolkit.markup import Markup, paragraph, tag


class Painter(NamedTuple):
    scene_type: type
    watched: Callable[[Snapshot[Any]], Markup]
    progress: Callable[[Any], str]
    standing: Callable[[Any, Seat], str]


_PAINTERS = {
    DOMINOES.name: Painter(DominoesScene, dominoes.watched, dominoes.progress, dominoes.standing),
    SURVIVAL.name: Painter(SurvivalScene, survival.watched, survival.progress, survival.standing),
}


class Absence(NamedTuple):
    tag: str
    sentence: str


_LEFT = Absence(N_pgettext("seat", "left"), N_("{name} has left."))
_STAND_IN = Absence(N_pgettext("seat", "bot plays"), N_("A bot plays for {name}."))
_AWAY = Absence(N_pgettext("seat", "away"), N_("{name} is away."))


def link_to(table: Table) -> str:
    return link("tables", table=str(table.number))


def table_name(table: Table) -> str:
    return _("Table {number}", number=table.number)


def table_card(table: Table) -> Markup:
    heading = table_name(table), tag("small", table.plan.game.name.capitalize(), translate="no")
    return tag(
        "li",
        tag("h2", tag("a", heading, href=link_to(table))),
        _seats(table),
        warning(table),
        tag("div", how_it_stands(table), stand_in_chooser(table)),
        id=f"table-{table.number}",
        class_="over" if table.is_over else None if table.authority else "gathering",
    )


def game_on(table: Table) -> Markup:
    if not (authority := table.authority):
        return _seats(table)
    return _watched(authority, authority.revision, authority.match.players)


@cache_by_language(2)
def _watched(authority: AuthorityApart, _revision: int, _names: tuple[str, ...]) -> Markup:
    """Drawn again only when an argument changes, and not with each move at another table."""
    painter, codec = _PAINTERS[authority.match.game.name], authority.dealer.codec
    snapshot = codec.read(Snapshot, authority.snapshot(None))
    return painter.watched(snapshot._replace(scene=codec.read(painter.scene_type, snapshot.scene)))


def how_it_stands(table: Table) -> Markup:
    if not table.authority:
        words = _("Waiting for players")
    elif outcome := table.authority.match.outcome:
        return tag("p", result(outcome, table.authority.match.players), class_="stands won")
    elif table.is_held:
        words = _("On hold")
    else:
        words = _PAINTERS[table.plan.game.name].progress(_public_view(table))
    return tag("p", words, class_="stands")


def warning(table: Table) -> Markup | None:
    """The table's own is worded for its pupils."""
    return (
        tag("p", _("⚠ The laptop could not save this game."), class_="warning") if table.is_unsaved else None
    )


def absences(table: Table) -> str:
    chairs = enumerate(table.notice().chairs)
    found = ((chair, _absence(table, seat, chair)) for seat, chair in chairs)
    return " ".join(_(absence.sentence, name=isolated(chair.name)) for chair, absence in found if absence)


def stand_in_chooser(table: Table) -> Markup | None:
    if not table.is_in_play:
        return None

    def button(pupil: str, seat: Seat) -> Markup:
        name = isolated(table.players[seat].name)
        if seat in table.running.seating.bots:
            return press(_("Give {name} the seat back", name=name), "stand-in", pupil=pupil, on="no")
        return press(_("Let a bot play for {name}", name=name), "stand-in", pupil=pupil, on="yes")

    return dialog(
        _("Bot…"),
        f"bots-{table.number}",
        _("A stand-in at table {number}", number=table.number),
        paragraph(_("A bot can play for anyone, until they take their seat back."), kind="quiet"),
        (button(*each) for each in table.seats.items()),
    )


def _public_view(table: Table) -> Any:
    return table.plan.game.view(table.running.match.state, None)


def _seats(table: Table) -> Markup:
    view = _public_view(table) if table.authority else None
    standing = _PAINTERS[table.plan.game.name].standing

    def row(seat: Seat, chair: Chair) -> Markup:
        absence = _absence(table, seat, chair)
        return tag(
            "li",
            tag("bdi", chair.name or _("A free seat"), class_=None if seat in table.players else "bp-quiet"),
            tag("em", pgettext("seat", absence.tag), class_="absent") if absence else None,
            tag("em", _("bot")) if chair.kind != PERSON else None,
            tag("b", standing(view, seat)) if view else None,
        )

    return tag("ul", (row(*each) for each in enumerate(table.notice().chairs)), class_="seats")


def _absence(table: Table, seat: Seat, chair: Chair) -> Absence | None:
    """Nobody is missed once the game is over."""
    if table.is_over or seat not in table.players:
        return None
    if table.players[seat].has_left:
        return _LEFT
    return _STAND_IN if chair.has_stand_in else _AWAY if chair.is_away else None
