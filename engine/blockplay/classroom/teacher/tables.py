"""The class's tables, for the projector: all of them, or one. No hand and no seed is ever drawn."""

from collections.abc import Callable, Sequence

from blockplay.base.text import counted, isolated, listed
from blockplay.classroom.laptop import Laptop
from blockplay.classroom.tables.table import Table
from blockplay.classroom.teacher import tables_dealing as dealing
from blockplay.classroom.teacher.forms import Form
from blockplay.classroom.teacher.frame import Visit, browser_button, dialog, form
from blockplay.classroom.teacher.tables_drawn import (
    absences,
    game_on,
    how_it_stands,
    link_to,
    stand_in_chooser,
    table_card,
    warning,
)
from blockplay.toolkit.markup import Content, Markup, paragraph, tag

SHEETS = ("tables/survival/inks.css", "classroom/teacher/tables.css")
MOST_NAMED = 8
_TO_ALL = tag("a", "All tables", href="tables", class_="button")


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
        paragraph("There are no tables yet.", kind="big"),
        paragraph(
            "Deal a game, and everyone who is connected gets a seat by lot. Bots fill the empty seats."
        ),
        paragraph("Pupils can also open a game, and set up a table of their own."),
        id="no-tables",
    )
    return tag(
        "div",
        tag("div", tag("h1", "Tables"), dealing.controls(), _bell(in_order), class_="tools"),
        tag("ul", map(table_card, in_order), id="all-tables") if in_order else none_yet,
        _foot(_at_no_table(laptop), _problems(laptop)),
        id="hall",
        class_="slide",
    )


def _one(table: Table, in_order: Sequence[Table]) -> Markup:
    def step(label: str, by: int) -> Markup:
        other = in_order[(in_order.index(table) + by) % len(in_order)]
        return tag("a", label, href=link_to(other), class_="button")

    title = tag("h1", f"Table {table.number} · {table.plan.game.title}")
    return tag(
        "div",
        tag("div", title, how_it_stands(table), warning(table), class_="tools"),
        tag("div", game_on(table), id="watched-game"),
        _foot(
            tag("p", absences(table), id="absent"),
            stand_in_chooser(table),
            _TO_ALL,
            step("Previous table", -1),
            step("Next table", 1),
        ),
        id="watched",
        class_="slide",
    )


def _gone() -> Markup:
    return tag("div", tag("h1", "That table has been cleared away"), _foot(_TO_ALL), class_="slide")


def _foot(*contents: Content) -> Markup:
    return tag("div", contents, browser_button("Full screen", "fullscreen"), class_="tools foot")


def _at_no_table(laptop: Laptop) -> Markup:
    seated, connected = laptop.tables.hall.seated(), dealing.connected(laptop)
    names = [isolated(pupil.name) for pupil in connected if pupil.id not in seated]
    if len(names) > MOST_NAMED:
        label = f"{len(names)} pupils are at no table"
        return tag("div", dialog(label, "no-table", "At no table", paragraph(listed(names))), id="unseated")
    nobody = "Everyone who is connected is at a table." if connected else "Nobody is connected."
    return tag("div", f"At no table: {listed(names)}." if names else nobody, id="unseated")


def _problems(laptop: Laptop) -> Markup | None:
    if not (problems := laptop.tables.keeper.problems):
        return None
    told = (paragraph(dealing.without_folder(each, laptop.room.folder), kind="bad") for each in problems)
    label = f"⚠ {counted(len(problems), 'game')} cannot go on"
    return dialog(label, "problems", "Games that cannot go on", told, style="warning")


def _bell(in_order: Sequence[Table]) -> Markup:
    playing = sum(table.is_in_play for table in in_order)
    return dialog(
        "End all games…",
        "bell",
        "End all games now?",
        paragraph(f"Games in play: {playing}."),
        paragraph("Whoever is ahead wins, and each game joins its players' work. You cannot undo this."),
        form("end-games", tag("button", "End all games", class_="danger", data_once="")),
    )


def _end_games(posted: Form) -> str:
    if ended := posted.laptop.tables.hall.end_all():
        return f"You have ended {counted(ended, 'game')}."
    return "No game is in play."


def _stand_in(posted: Form) -> str:
    pupil, is_on = posted.pupil(), posted.is_yes("on")
    name, table = isolated(pupil.name), posted.laptop.tables.hall.table_of(pupil.id)
    if not (table and table.is_in_play):
        return f"{name} is no longer in a game."
    if not is_on:
        table.take_back(table.seats[pupil.id])
        return f"{name} has the seat back."
    table.stand_in(table.seats[pupil.id])
    if not table.running.seating.people:
        return f"Table {table.number} has only bots now, so it waits until a pupil takes a seat back."
    return f"A bot is playing for {name}, who can take the seat back."


ACTIONS: dict[str, Callable[[Form], str]] = {
    "deal": dealing.deal,
    "end-games": _end_games,
    "stand-in": _stand_in,
}
