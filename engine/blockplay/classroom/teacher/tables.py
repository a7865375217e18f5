"""The class's tables, for the projector: all of them, or one. No hand and no seed is ever drawn."""

from collections.abc import Callable, Sequence

from blockplay.base.language import _, ngettext, pgettext
from blockplay.base.text import isolated, listed
from blockplay.classroom.laptop import Laptop
from blockplay.classroom.tables.table import Table
from blockplay.classroom.teacher import tables_dealing as dealing
from blockplay.classroom.teacher.forms import Form
from blockplay.classroom.teacher.frame import Visit, dialog, form, full_screen_button
from blockplay.classroom.teacher.tables_drawn import (
    absences,
    game_on,
    how_it_stands,
    link_to,
    stand_in_chooser,
    table_card,
    table_name,
    warning,
)
from blockplay.toolkit.markup import Content, Markup, paragraph, tag

SHEETS = ("tables/survival/inks.css", "classroom/teacher/tables.css")
MOST_NAMED = 8


async def tables(visit: Visit) -> Content:
    hall = visit.laptop.tables.hall
    in_order = [hall.tables[number] for number in sorted(hall.tables)]
    if "table" not in visit.query:
        return _all(visit.laptop, in_order)
    named = [each for each in in_order if str(each.number) == visit.query["table"]]
    return _one(named[0], in_order) if named else _gone()


def _all(laptop: Laptop, in_order: Sequence[Table]) -> Markup:
    none_yet = tag(
        "div",
        paragraph(_("There are no tables yet."), kind="big"),
        paragraph(
            _("Deal a game, and everyone who is connected gets a seat by lot. Bots fill the empty seats.")
        ),
        paragraph(_("Pupils can also open a game, and set up a table of their own.")),
        id="no-tables",
    )
    return tag(
        "div",
        tag(
            "div",
            tag("h1", pgettext("teacher's tab", "Tables")),
            dealing.controls(),
            _bell(in_order),
            class_="tools",
        ),
        tag("ul", map(table_card, in_order), id="all-tables") if in_order else none_yet,
        _foot(_at_no_table(laptop), _problems(laptop)),
        id="hall",
        class_="slide",
    )


def _one(table: Table, in_order: Sequence[Table]) -> Markup:
    def step(label: str, by: int) -> Markup:
        other = in_order[(in_order.index(table) + by) % len(in_order)]
        return tag("a", label, href=link_to(other), class_="button")

    title = tag("h1", f"{table_name(table)} · {table.plan.game.title}")
    return tag(
        "div",
        tag("div", title, how_it_stands(table), warning(table), class_="tools"),
        tag("div", game_on(table), id="watched-game"),
        _foot(
            tag("p", absences(table), id="absent"),
            stand_in_chooser(table),
            _to_all(),
            step(_("Previous table"), -1),
            step(_("Next table"), 1),
        ),
        id="watched",
        class_="slide",
    )


def _to_all() -> Markup:
    return tag("a", _("All tables"), href="tables", class_="button")


def _gone() -> Markup:
    return tag("div", tag("h1", _("That table has been cleared away")), _foot(_to_all()), class_="slide")


def _foot(*contents: Content) -> Markup:
    return tag("div", contents, full_screen_button(), class_="tools foot")


def _at_no_table(laptop: Laptop) -> Markup:
    seated, connected = laptop.tables.hall.seated(), dealing.connected(laptop)
    names = [isolated(pupil.name) for pupil in connected if pupil.id not in seated]
    if len(names) > MOST_NAMED:
        label = ngettext("{count} pupil is at no table", "{count} pupils are at no table", len(names))
        return tag(
            "div", dialog(label, "no-table", _("At no table"), paragraph(listed(names))), id="unseated"
        )
    nobody = _("Everyone who is connected is at a table.") if connected else _("Nobody is connected.")
    return tag("div", _("At no table: {names}.", names=listed(names)) if names else nobody, id="unseated")


def _problems(laptop: Laptop) -> Markup | None:
    if not (problems := laptop.tables.keeper.problems):
        return None
    told = (paragraph(dealing.without_folder(each, laptop.room.folder), kind="bad") for each in problems)
    label = ngettext("⚠ {count:,} game cannot go on", "⚠ {count:,} games cannot go on", len(problems))
    return dialog(label, "problems", _("Games that cannot go on"), told, style="warning")


def _bell(in_order: Sequence[Table]) -> Markup:
    playing = sum(table.is_in_play for table in in_order)
    return dialog(
        _("End all games…"),
        "bell",
        _("End all games now?"),
        paragraph(_("Games in play: {count}.", count=playing)),
        paragraph(_("Whoever is ahead wins, and each game joins its players' work. You cannot undo this.")),
        form("end-games", tag("button", _("End all games"), class_="danger", data_once="")),
    )


def _end_games(posted: Form) -> str:
    if ended := posted.laptop.tables.hall.end_all():
        return ngettext("You have ended {count:,} game.", "You have ended {count:,} games.", ended)
    return _("No game is in play.")


def _stand_in(posted: Form) -> str:
    pupil, is_on = posted.pupil(), posted.is_yes("on")
    name, table = isolated(pupil.name), posted.laptop.tables.hall.table_of(pupil.id)
    if not (table and table.is_in_play):
        return _("{name} is no longer in a game.", name=name)
    if not is_on:
        table.take_back(table.seats[pupil.id])
        return _("{name} has the seat back.", name=name)
    table.stand_in(table.seats[pupil.id])
    if not table.running.seating.people:
        return _(
            "Table {number} has only bots now, so it waits until a pupil takes a seat back.",
            number=table.number,
        )
    return _("A bot is playing for {name}, who can take the seat back.", name=name)


ACTIONS: dict[str, Callable[[Form], str]] = {
    "deal": dealing.deal,
    "end-games": _end_games,
    "stand-in": _stand_in,
}
