"""A game table: its pages, and the bar that leads between them."""

from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

from blockplay.base.errors import BlockplayError
from blockplay.base.places import Workspace
from blockplay.play.rulebook import RuleValues, choose_rules
from blockplay.play.save_format import AnyGame, AnyMatch
from blockplay.play.saved_games import Autosave, SavedGames
from blockplay.play.sitting import Sitting
from blockplay.tables.area import PlayArea
from blockplay.tables.flow import Flow
from blockplay.tables.history import History
from blockplay.tables.resume import Resume
from blockplay.tables.rules_page import house_rules_note, rules_page
from blockplay.tables.setup import Setup
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import column, row, set_visible, styled
from blockplay.toolkit.markup import join, paragraph, tag
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML, discard


class Page(Enum):
    MAIN = auto()
    """The game, or the set-up screen when there is none."""
    RULES = auto()
    HISTORY = auto()


class TableFrame(Panel):
    """A subclass names its game, its set-up screen and its play area. `rules` presets house rules."""

    stylesheets: ClassVar[tuple[str, ...]] = ("tables/style.css",)
    game: ClassVar[AnyGame]
    setup_type: ClassVar[type[Setup]]
    area_type: ClassVar[type[PlayArea[Any, Any, Any]]]
    goal: ClassVar[str]
    """The game in a sentence or two, for someone who has not read the rules."""

    def __init__(self, rules: RuleValues | None = None, *, workspace: Workspace | None = None) -> None:
        super().__init__()
        self.workspace = workspace or Workspace.find()
        styled(self, "bp-game-table")
        preset = choose_rules(self.game.house_rules, dict(rules or {}), "The house rules")
        self.flow: Flow | None = None
        self._page, self._pace = Page.MAIN, "steady"
        self._title, self._warning, self._rules = HTML(), HTML(), HTML()
        self._bar, self._history = Buttons(self, style="bp-row bp-bar"), History(self)
        self._resume = Resume(self, self.game, self.workspace, self._go_on)
        self.setup = self.setup_type(self, self.game, self.workspace, preset, self._begin)
        self._lobby = column(HTML(paragraph(self.goal)), self._resume, self.setup)
        self._result, self._summary = HTML(), HTML()
        again = Buttons(self, Action("Play again", self._play_again, primary=True))
        self._ending = row(column(self._result, again), self._summary, style="bp-card bp-ending")
        self._holder = column()
        self._resume.look_again()
        top = row(self._title, self._bar, style="bp-table-top")
        self.show(top, self._warning, self._history, self._rules, self._lobby, self._ending, self._holder)

    @property
    def match(self) -> AnyMatch | None:
        """The game on the table, if there is one."""
        return self.flow.match if self.flow else None

    def sit_down(self, match: AnyMatch, saved_as: Path | None = None) -> None:
        """Put a match on the table. `saved_as` is the file that it came from."""
        autosave = Autosave(self.game, self.workspace)
        flow = Flow(self, Sitting(match, autosave), self.area_type, self._pace)
        if saved_as:
            autosave.take_over(saved_as)
        self._clear()
        self.flow, self._holder.children = flow, (flow.area,)
        flow.carry_on()

    def render(self) -> None:
        flow, page = self.flow, self._page
        self._title.value = tag("h2", self.game.title)
        self._bar.offer(*self._bar_actions())
        set_visible(self._history, page is Page.HISTORY)
        set_visible(self._rules, page is Page.RULES)
        set_visible(self._lobby, page is Page.MAIN and not flow)
        set_visible(self._holder, page is not Page.RULES and bool(flow))
        warning = flow.sitting.warning if flow else ""
        self._warning.value = warning and paragraph(warning, kind="note")
        if flow:
            flow.area.render(self._history.moment if page is Page.HISTORY else flow.now)
        else:
            self.setup.render()
        self._render_ending(flow if page is Page.MAIN else None)

    def _render_ending(self, flow: Flow | None) -> None:
        outcome = flow and flow.match.outcome
        if not (flow and outcome):
            self._result.value = self._summary.value = ""
        elif not self._result.value:
            called = paragraph("The game was called before its end.") if outcome.called else None
            self._result.value = join(
                tag("h2", flow.match.result(), role="alert", class_="bp-result"), called
            )
            self._summary.value = flow.area.summary()
        set_visible(self._ending, bool(outcome))

    def _bar_actions(self) -> list[Action]:
        flow = self.flow
        if self._page is not Page.MAIN:
            return [Action("Back to the game", partial(self._turn_to, Page.MAIN), primary=True)]
        rules = Action("Rules", partial(self._turn_to, Page.RULES))
        if not flow:
            return [rules]
        return [
            rules,
            Action("Undo", flow.undo, muted=not flow.can_undo),
            Action("Redo", flow.redo, muted=not flow.match.undone),
            Action("History", partial(self._turn_to, Page.HISTORY)),
            Action(f"Pace: {flow.pace}", flow.next_pace),
            Action("Call the game", flow.call, muted=bool(flow.match.outcome)),
            Action("New game", self._leave),
        ]

    def _turn_to(self, page: Page) -> None:
        """Bots wait while another page is open."""
        if page is Page.RULES:
            self._rules.value = self._rules_page()
        self._page = page
        if not self.flow:
            return
        self.stop()
        self.flow.area.interrupt()
        if page is Page.MAIN:
            self.flow.carry_on()
        elif page is Page.HISTORY:
            self._history.follow(self.flow.sitting)

    def _rules_page(self) -> str:
        if match := self.match:
            note = house_rules_note(self.game.house_rules, match.rules)
            return join(note, rules_page(self.game.rulebook(match.equipment)))
        return rules_page(self.game.rulebook(self.game.equipment.of_class(self.workspace)))

    def _begin(self, match: AnyMatch) -> None:
        if not self.flow:  # A double click starts one game.
            self.sit_down(match)

    def _go_on(self, path: Path) -> None:
        if self.flow:
            return
        try:
            self.sit_down(SavedGames(self.game, self.workspace).open(path), saved_as=path)
        except BlockplayError:
            self._resume.look_again()
            if path.exists():
                raise
            self.say("That game has moved on at another table. These are the saved games now.")

    def _play_again(self) -> None:
        if self.flow and self.flow.match.outcome:
            self.sit_down(self.flow.sitting.rematch())

    def _leave(self) -> None:
        self._clear()
        self._resume.look_again()

    def _clear(self) -> None:
        self.stop()
        if self.flow:
            self._pace = self.flow.pace
            self._holder.children = ()
            discard(self.flow.area)
        self.flow, self._page = None, Page.MAIN
        self._result.value = ""
