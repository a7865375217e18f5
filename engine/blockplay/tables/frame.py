"""A game table: its pages, and the bar that leads between them."""

from contextlib import suppress
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

from blockplay.base.errors import BadInput, BlockplayError, IllegalMove
from blockplay.base.places import Workspace
from blockplay.base.unused import faults, unused_edits
from blockplay.course.progress.saving import progress_in
from blockplay.play.authority import Authority
from blockplay.play.dealer import AnyDealer
from blockplay.play.match import rematch, result
from blockplay.play.rulebook import RuleValues, given_rules
from blockplay.play.save_format import AnyGame, AnyMatch
from blockplay.play.saved_games import Autosave, SavedGames
from blockplay.play.snapshot import CALL, PACES, REDO, UNDO
from blockplay.tables.area import PlayArea
from blockplay.tables.bar import Bar
from blockplay.tables.local_link import LocalLink
from blockplay.tables.question import Question
from blockplay.tables.resume import Resume
from blockplay.tables.rules_page import house_rules_note, rules_page
from blockplay.tables.setup import Setup
from blockplay.toolkit.controls import Action, Buttons, Stepper
from blockplay.toolkit.layout import column, row, set_class, set_visible, styled
from blockplay.toolkit.markup import join, paragraph, tag
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML, discard
from blockplay.toolkit.teachers_note import teachers_note


class Page(Enum):
    MAIN = auto()
    """The game, or the set-up screen when there is none."""
    RULES = auto()
    HISTORY = auto()
    QUESTION = auto()
    """The game, behind a question."""


class TableFrame(Panel):
    """A subclass names its game, dealer, set-up screen and play area. `rules` presets house rules."""

    stylesheets: ClassVar[tuple[str, ...]] = ("tables/style.css",)
    game: ClassVar[AnyGame]
    dealer_type: ClassVar[type[AnyDealer]]
    setup_type: ClassVar[type[Setup]]
    area_type: ClassVar[type[PlayArea[Any]]]
    goal: ClassVar[str]
    """The game in a sentence or two, for someone who has not read the rules."""
    usual_rules: ClassVar[RuleValues] = {}
    """The house rules that the set-up screen starts with, if it is given none."""

    def __init__(self, rules: RuleValues | None = None, *, workspace: Workspace | None = None) -> None:
        super().__init__()
        styled(self, "bp-game-table")
        self._workspace = workspace or Workspace.find()
        preset = given_rules(self.game.house_rules, self.usual_rules if rules is None else rules)
        self.area: PlayArea[Any] | None = None
        self.match: AnyMatch | None = None
        """The game on the table, for a notebook to look at. None if there is none, or it is run elsewhere."""
        self._page, self._pace = Page.MAIN, "steady"
        self._title, self._warning, self._rules = HTML(), HTML(), HTML()
        self._bar, self._question = Bar(self), Question(self)
        self._history = styled(Stepper(self, last=0), "bp-bar")
        self._resume = Resume(self, self.game, self._workspace, self._go_on)
        self.setup = self.setup_type(self, self.game, self._workspace, preset, self._begin)
        self._note = HTML()
        self._lobby = column(self._note, HTML(paragraph(self.goal)), self._resume, self.setup)
        self._result, self._summary = HTML(), HTML()
        self._again = Buttons(self, Action("Play again", self._play_again, primary=True))
        self._ending = row(column(self._result, self._again), self._summary, style="bp-card bp-ending")
        self._holder = column()
        self._resume.look_again()
        self._top = row(styled(self._title, "bp-table-title"), self._history, self._bar, style="bp-table-top")
        pages = self._rules, self._lobby, self._ending, self._holder
        self.show(self._top, self._question, self._warning, *pages)

    def sit_down(self, match: AnyMatch, saved_as: Path | None = None) -> None:
        """Run a match here, for everyone at this screen. `saved_as` is the file that it came from."""
        # Looking at progress brings any hand-in file up to date.
        autosave = Autosave(self.game, self._workspace, on_news=partial(progress_in, self._workspace))
        authority = Authority(self.dealer_type(match), autosave)
        area = self.area_type(self, LocalLink(self, authority))
        if saved_as:
            autosave.take_over(saved_as)
        self.join(area)
        self.match = authority.match

    def join(self, area: PlayArea[Any]) -> None:
        """Show the game at the other end of an area's link."""
        self._clear()
        self.area, self._holder.children = area, (area,)
        area.link.set_pace(self._pace)

    def render(self) -> None:
        area, page = self.area, self._page
        self._title.value = tag("h2", self.game.title)
        set_visible(self._history, page is Page.HISTORY)
        set_visible(self._rules, page is Page.RULES)
        set_visible(self._lobby, page is Page.MAIN and not area)
        set_visible(self._holder, page is not Page.RULES and bool(area))
        if not area:
            self.setup.render()
            self._render_note()
        elif page is Page.HISTORY:
            self._render_history(area)
        else:
            area.render()
        set_class(self._top, "bp-is-full", bool(area))
        self._render_bar()
        warning = area.snapshot.warning if area else ""
        self._warning.value = paragraph(warning, kind="note") if warning else ""
        self._render_ending(area if page is Page.MAIN else None)

    def _render_note(self) -> None:
        equipment = self.game.equipment
        loaders = {equipment.file_name: partial(equipment.of_class, self._workspace)}
        self._note.value = teachers_note(faults(self._workspace, loaders) + unused_edits(self._workspace))

    def _render_history(self, area: PlayArea[Any]) -> None:
        """Steps are counted back from the present, since only the answer tells how many there are."""
        steps_back = self._history.last - self._history.position
        area.render(steps_back)
        if (steps := area.snapshot.history_steps) is not None:
            self._history.reset(steps, position=steps - steps_back)

    def _render_ending(self, area: PlayArea[Any] | None) -> None:
        outcome = area.snapshot.outcome if area else None
        if not (area and outcome):
            self._result.value = self._summary.value = ""
        elif not self._result.value:
            heading = tag("h2", result(outcome, area.snapshot.players), role="alert", class_="bp-result")
            called = paragraph("The game was ended early.") if outcome.called else None
            self._result.value, self._summary.value = join(heading, called), area.summary()
        set_visible(self._ending, bool(outcome))
        set_visible(self._again, self.match is not None)

    def _render_bar(self) -> None:
        area, rules = self.area, Action("Rules", partial(self._turn_to, Page.RULES))
        if self._page is Page.QUESTION:
            self._bar.offer([])
        elif self._page is not Page.MAIN:
            self._bar.offer([Action("Back to the game", partial(self._turn_to, Page.MAIN), primary=True)])
        elif not area:
            self._bar.offer([rules])
        else:
            snapshot = area.snapshot
            self._bar.offer(
                often=[
                    rules,
                    Action("Undo", partial(self._request, area, UNDO), muted=not snapshot.can_undo),
                    Action("Redo", partial(self._request, area, REDO), muted=not snapshot.can_redo),
                ],
                sometimes=[
                    Action("History", partial(self._turn_to, Page.HISTORY)),
                    Action(f"Pace: {self._pace}", partial(self._next_pace, area)),
                ],
                seldom=[
                    Action("End the game", partial(self._ask_to_end, area), muted=bool(snapshot.outcome)),
                    Action("New game", self._leave),
                ],
            )

    def _ask_to_end(self, area: PlayArea[Any]) -> None:
        if area.snapshot.outcome:
            raise IllegalMove("The game is over.")
        self._turn_to(Page.QUESTION)
        self._question.ask(
            "End the game now?",
            "Whoever is ahead wins.",
            no=Action("No, keep playing", partial(self._turn_to, Page.MAIN)),
            yes=Action("Yes, end it", partial(self._end, area)),
        )

    def _end(self, area: PlayArea[Any]) -> None:
        try:
            self._request(area, CALL)
        finally:
            self._turn_to(Page.MAIN)

    def _request(self, area: PlayArea[Any], request: str) -> None:
        area.send(request)
        area.interrupt()

    def _next_pace(self, area: PlayArea[Any]) -> None:
        names = list(PACES)
        self._pace = names[(names.index(self._pace) + 1) % len(names)]
        area.link.set_pace(self._pace)

    def _turn_to(self, page: Page) -> None:
        """Bots wait while another page is open."""
        if page is Page.RULES:
            self._rules.value = self._rules_page()
        self._page = page
        self._history.reset(last=0)
        if self.area:
            self.area.interrupt()
            self.area.link.set_pace(self._pace if page is Page.MAIN else None)

    def _rules_page(self) -> str:
        game = self.game
        if not self.area:
            return rules_page(game.rulebook(game.equipment.of_class(self._workspace)))
        snapshot = self.area.snapshot
        equipment = game.equipment.from_data(snapshot.equipment, f"This game's {game.equipment.name}")
        return join(house_rules_note(game.house_rules, snapshot.rules), rules_page(game.rulebook(equipment)))

    def _begin(self, match: AnyMatch) -> None:
        if not self.area:  # A double click starts one game.
            self.sit_down(match)

    def _go_on(self, path: Path) -> None:
        if self.area:
            return
        try:
            self.sit_down(SavedGames(self.game, self._workspace).open(path), saved_as=path)
            self._tell_of_other_equipment()
        except BlockplayError:
            self._resume.look_again()
            if path.exists():
                raise
            self.say("That game has moved on at another table. These are the saved games now.")

    def _play_again(self) -> None:
        if self.match and self.match.outcome:
            self.sit_down(rematch(self.match))
            self._tell_of_other_equipment()

    def _tell_of_other_equipment(self) -> None:
        """A game carries its deck or board, and the teacher may have changed theirs since."""
        equipment = self.game.equipment
        with suppress(BadInput):  # The set-up screen tells of a slip in the teacher's.
            if self.match and self.match.equipment != equipment.of_class(self._workspace):
                self.say(f"This game keeps its own {equipment.name}. “New game” uses the class's.")

    def _leave(self) -> None:
        self._clear()
        self._resume.look_again()

    def _clear(self) -> None:
        self.stop()
        if self.area:
            self._holder.children = ()
            discard(self.area)
        self.area, self.match, self._page = None, None, Page.MAIN
        self._result.value = ""
