"""Dominoes tables to test on."""

import re
import shutil

from ipywidgets import HTML, Button

from blockplay.base.places import Workspace
from blockplay.dominoes import DOMINOES
from blockplay.dominoes.dealer import DominoesDealer
from blockplay.dominoes.prepared import prepared, prepared_game
from blockplay.play.authority import Authority
from blockplay.play.match import Match
from blockplay.play.seating import seat_plan
from blockplay.tables.dominoes.area import DominoesArea
from blockplay.tables.local_link import LocalLink
from blockplay.toolkit.layout import has_class, visible
from blockplay.toolkit.panel import Panel
from blockplay.widgets import DominoesTable
from support.dominoes import NAMES
from support.driving import buttons, click, press


class BareTable(Panel):
    """The play area alone, as a puzzle shows it."""

    def sit_down(self, match):
        link = LocalLink(self, Authority(DominoesDealer(match)))
        self.match, self.area = link.authority.match, DominoesArea(self, link)
        link.set_pace("steady")
        self.show(self.area)

    def render(self):
        self.area.render()


def seated(game, seats, seed=1, table=None, **rules):
    match = Match(game, NAMES[: len(seats)], seed=seed, rules={"always_ask": True, **rules})
    match.table = seat_plan(seats, {})
    shutil.rmtree(Workspace.find().saved_work / "in-hand", ignore_errors=True)  # Or it would open another's.
    table = table or DominoesTable()
    table.act(lambda: table.sit_down(match))
    return table


def dealt(*seats, **options):
    return seated(DOMINOES, seats, **options)


def table_at(hands, chains=(), seats=("person", "greedy"), table=None, **position):
    """A table on a prepared position, with Ada to move."""
    return seated(prepared_game(prepared(hands, chains, always_ask=True, **position)), seats, table=table)


def area_at(*position, **options):
    return table_at(*position, table=BareTable(), **options)


def shared_table_at(hands, chains=(), **position):
    return table_at(hands, chains, ["person"] * len(hands), **position)


def follow_hint(table):
    """Make one move as a beginner might: ask for a hint, and press what stands out."""
    if show := [each for each in buttons(table) if each.description.startswith("Show ")]:
        click(show[0])
    press(table, "Hint")
    click(next(each for each in buttons(table) if has_class(each, "bp-primary")))


def everything_in(widget):
    """A widget and all inside it, hidden or not."""
    yield widget
    for child in getattr(widget, "children", ()):
        yield from everything_in(child)


def page_source(table):
    """All that shows, and all that the play area holds unseen, less the ids that differ between tables."""
    parts = []
    for widget in dict.fromkeys([*visible(table), *everything_in(table.area)]):
        if isinstance(widget, HTML):
            parts.append(re.sub(r"bp-[0-9a-f]{32}|bp\d+-\w+", "", widget.value))
        elif isinstance(widget, Button) and (widget.description or widget.tooltip):
            parts.append(f"{widget.description} {widget.tooltip} {sorted(widget._dom_classes)}")
    return "\n".join(parts)
