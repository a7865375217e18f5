"""The card that offers the open tables of a class."""

from collections.abc import Callable
from functools import partial

from blockplay.base.language import _
from blockplay.games import GAMES
from blockplay.play.class_messages import Notice
from blockplay.tables import class_words as words
from blockplay.tables.class_link import OUT_OF_REACH, ClassLink
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import column, fixed, row, set_visible, styled
from blockplay.toolkit.markup import Markup, join, paragraph, tag
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML, Box


class OpenTables(Box):
    def __init__(self, panel: Panel, link: ClassLink, game: str, set_up: Callable[[], None]) -> None:
        super().__init__()
        styled(self, "bp-column", "bp-card", "bp-open-tables")
        self._panel, self._link, self._game, self._set_up = panel, link, game, set_up
        self._told, self._rows, self._opening = HTML(), column(), Buttons(panel)
        heading = column(fixed(tag("h3", _("Play with classmates"))), self._told, style="bp-grow")
        self.children = (row(heading, self._opening), self._rows)

    @property
    def notices(self) -> list[Notice]:
        """Those of this game."""
        tables = self._link.sight.open_tables if self._link.is_in_touch else ()
        return [notice for notice in tables if notice.game == self._game]

    def render(self, may_open: bool) -> None:
        notices, rows = self.notices, self._rows
        rows.children += tuple(
            row(styled(HTML(), "bp-grow"), Buttons(self._panel), style="bp-open-table")
            for _notice in notices[len(rows.children) :]
        )
        for index, each in enumerate(rows.children):
            set_visible(each, index < len(notices))
        for notice, each in zip(notices, rows.children, strict=False):
            told, buttons = each.children
            told.value = words.table_notice(notice)
            # With the number in its words, a press cannot go to a table that has moved into this row.
            sitting = partial(self._link.ask, "sit", table=notice.number)
            buttons.offer(Action(_("Sit down at table {table}", table=notice.number), sitting, primary=True))
        set_visible(rows, bool(notices))
        self._opening.offer(
            *[Action(_("Open a table"), self._set_up, primary=not notices)] if may_open else []
        )
        self._told.value = tag("div", self._state(), role="status")

    def _state(self) -> Markup:
        link = self._link
        if not link.is_in_touch:
            return paragraph(_("Looking for tables…") if link.line.is_up else _(OUT_OF_REACH))
        others = sorted({notice.game for notice in link.sight.open_tables} - {self._game})
        return paragraph(
            _("Everyone plays on their own device.")
            if self.notices
            else _("No table is open yet. Open one, and your classmates can sit down at it."),
            join(
                (" ", words.way_to(game, _("A table of {game} is open.", game=GAMES[game].title)))
                for game in others
            ),
        )
