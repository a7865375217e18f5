"""A game table: its pages, and the bar that leads between them."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from blockplay.base.language import _, pgettext
from blockplay.base.language_folders import speak_for
from blockplay.base.places import Workspace
from blockplay.course.class_line import class_line
from blockplay.play.authority import Authority
from blockplay.play.dealer import AnyDealer
from blockplay.play.game import Seat
from blockplay.play.match import MAX_MOVES
from blockplay.play.rulebook import RuleValues, given_rules
from blockplay.play.save_format import AnyGame, AnyMatch
from blockplay.play.saved_games import SavedGames
from blockplay.tables.area import AreaHolder, PlayArea
from blockplay.tables.bar import Bar
from blockplay.tables.ending import Ending
from blockplay.tables.game_uses import GameUses
from blockplay.tables.lobby import Lobby
from blockplay.tables.local_link import LocalLink
from blockplay.tables.question import Question
from blockplay.tables.rules_page import rules_in_play, rules_page
from blockplay.tables.saved_list import SavedList
from blockplay.tables.saved_uses import SavedUses
from blockplay.tables.setup import Setup
from blockplay.tables.sitting import Sitting
from blockplay.toolkit.controls import Action, Stepper
from blockplay.toolkit.layout import fixed, row, set_class, set_visible, styled
from blockplay.toolkit.markup import Markup, paragraph, tag
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML

if TYPE_CHECKING:
    from blockplay.tables.class_side import ClassSide


class Page(Enum):
    MAIN = auto()
    """The game, or the set-up screen when there is none."""
    RULES = auto()
    HISTORY = auto()
    SAVED = auto()
    REPLAY = auto()
    """The history of a saved game. The one on the table keeps its place."""
    CLASS = auto()
    """The class's side has the screen. The game on the table keeps its place."""


class TableFrame(Panel):
    """A subclass names its game, dealer, set-up screen and play area. `rules` presets house rules."""

    stylesheets: ClassVar[tuple[str, ...]] = ("tables/style.css",)
    game: ClassVar[AnyGame]
    dealer_type: ClassVar[type[AnyDealer]]
    setup_type: ClassVar[type[Setup]]
    area_type: ClassVar[type[PlayArea[Any]]]
    goal: ClassVar[str]
    """The game in a sentence or two, for someone who has not read the rules. It is marked with `N_`."""
    is_in_a_lesson: ClassVar[bool] = False
    """It may then be far out of sight when it opens, so its bots wait for a press."""
    usual_rules: ClassVar[RuleValues] = {}
    """The house rules that the set-up screen starts with, if it is given none."""

    def __init__(self, rules: RuleValues | None = None, *, workspace: Workspace | None = None) -> None:
        self._workspace = speak_for(workspace or Workspace.find())
        super().__init__()
        styled(self, "bp-game-table")
        preset = given_rules(self.game.house_rules, self.usual_rules if rules is None else rules)
        self._saves = SavedGames(self.game, self._workspace)
        self._sitting = Sitting(
            self, self.game, self.dealer_type, self.area_type, self._workspace, preset, self._wait_to_be_seen
        )
        uses = SavedUses(self, self._sitting, self._open, self._replay, self._hold_and_ask, self._look_again)
        self._page, self._uses = Page.MAIN, GameUses(self._hold_and_ask, partial(self._turn_to, Page.MAIN))

        self._bar, self._question, self._history = (
            Bar(self),
            Question(self),
            styled(Stepper(self, 0), "bp-bar"),
        )
        title = fixed(tag("h2", self.game.title), "bp-table-title")
        self._top = row(title, self._history, self._bar, style="bp-table-top")
        self._warning, self._rules = HTML(), HTML()
        new_setup = partial(
            self.setup_type, self, self.game, self._workspace, preset, self._begin, _(self.goal)
        )
        self.setup, self._class_side = new_setup(), self._side_in_class(new_setup)
        self._lobby = Lobby(self.setup, self._workspace, self.score, uses.go_on)
        self._list = SavedList(self, self._saves, self.score, uses.of)
        self._ending, self._replaying = Ending(self), AreaHolder()
        self._open_first_page()
        pages = self._rules, self._list, self._lobby, self._ending, self._sitting, self._replaying
        self.show(self._top, self._question, self._warning, *filter(None, [self._class_side]), *pages)

    @property
    def match(self) -> AnyMatch | None:
        """The game on the table, for a notebook to look at. None if there is none."""
        return self._sitting.match

    @property
    def area(self) -> PlayArea[Any] | None:
        return self._sitting.area

    @staticmethod
    def score(state: Any, seat: Seat) -> str:
        """How a seat stands, in a word or two, for the list of saved games."""
        raise NotImplementedError

    def sit_down(self, match: AnyMatch) -> None:
        """Run a match here, for everyone at this screen."""
        self._sitting.begin(match)
        self._turn_to(Page.MAIN)

    # Drawing

    def render(self) -> None:
        area, page = self.area, self._page
        if self._class_side:
            self._class_side.render(is_in_lobby=page is Page.MAIN and not area)
        set_visible(self._top, page is not Page.CLASS)
        set_class(self._top, "bp-is-full", bool(area) or page is Page.REPLAY)
        set_visible(self._history, page in (Page.HISTORY, Page.REPLAY))
        set_visible(self._rules, page is Page.RULES)
        set_visible(self._list, page is Page.SAVED)
        set_visible(self._lobby, page is Page.MAIN and not area)
        set_visible(self._sitting, page in (Page.MAIN, Page.HISTORY) and bool(area))
        set_visible(self._replaying, page is Page.REPLAY)
        if page is Page.SAVED:
            self._list.render()
        elif self._replaying.area:
            self._render_history(self._replaying.area)
        elif not area and page is Page.MAIN:
            self._lobby.render()
        if area and page is Page.HISTORY:
            self._render_history(area)
        elif area:
            area.render()  # Out of sight too, or a hand that was open would stay in the page.
        self._render_bar()
        warning = area.snapshot.warning if area and page is not Page.CLASS else ""
        self._warning.value = paragraph(warning, kind="note") if warning else ""
        again = Action(_("Play again"), self._play_again, primary=True)
        self._ending.render(area if page is Page.MAIN else None, again)

    def _render_history(self, area: PlayArea[Any]) -> None:
        """Steps are counted back from the present, since only the answer tells how many there are."""
        steps_back = self._history.last - self._history.position
        area.render(steps_back)
        if (steps := area.snapshot.history_steps) is not None:
            self._history.reset(steps, position=steps - steps_back)

    def _render_bar(self) -> None:
        area = self.area
        rules, saved = (
            self._way_to(Page.RULES, pgettext("table", "Rules")),
            self._way_to(Page.SAVED, _("Saved games")),
        )
        if self._page is Page.REPLAY:
            self._bar.offer([self._way_to(Page.SAVED, _("Back to the list"))])
        elif self._page is not Page.MAIN:
            self._bar.offer(
                [
                    self._way_to(
                        Page.MAIN,
                        _("Back to the game") if area else pgettext("table", "Go back"),
                        primary=True,
                    )
                ]
            )
        elif not area:
            self._bar.offer([rules, saved])
        else:
            uses, new = self._uses, Action(_("New game"), partial(self._leave_for, self._set_up_anew))
            in_class = [self._class_side.way_in] if self._class_side else []
            self._bar.offer(
                often=[rules, *uses.undoing(area)],
                sometimes=[self._way_to(Page.HISTORY, pgettext("table", "History")), uses.pacing(area)],
                seldom=[saved, uses.ending(area), new, *in_class],
            )

    def _rules_page(self) -> str:
        if self.area:
            return rules_in_play(self.game, self.area.snapshot)
        return rules_page(self.game.rulebook(self.game.equipment.of_class(self._workspace)))

    # The bar

    def _way_to(self, page: Page, label: str, primary: bool = False) -> Action:
        return Action(label, partial(self._turn_to, page), primary=primary)

    def _turn_to(self, page: Page) -> None:
        """Bots wait while another page is open."""
        if page is Page.RULES:
            self._rules.value = self._rules_page()
        self.stop()
        self._question.drop()
        self._history.reset(last=0)
        self._replaying.hold(None)
        self._ending.render(None)  # The next ending may be another game's.
        self._page = page
        if self.area:
            self.area.interrupt()
            self.area.link.set_pace(self._uses.pace if page is Page.MAIN else None)
        if page is Page.SAVED:
            self._list.look_again()

    def _hold_and_ask(self, question: str, detail: Markup, go_on: str, *others: Action) -> None:
        if self.area:
            self.area.interrupt()
            self.area.link.set_pace(None)
        self._question.ask(question, detail, self._way_to(self._page, go_on), *others)

    # The ways into a game, and out of it

    def _side_in_class(self, new_setup: Callable[[], Setup]) -> "ClassSide | None":
        if self.is_in_a_lesson or not (line := class_line(self._workspace)):
            return None
        from blockplay.tables.class_side import ClassSide  # Only here, or every table would open later.

        def take_screen(is_taken: bool) -> None:
            self._turn_to(Page.CLASS if is_taken else Page.MAIN)

        return ClassSide(self, line, self.game, self.area_type, new_setup, self._question, take_screen)

    def _open_first_page(self) -> None:
        path = self._sitting.pick_up()
        if not self.area:
            self._lobby.look_again(path)
        elif self.area.asked or self.area.snapshot.outcome or not self.is_in_a_lesson:
            self._turn_to(Page.MAIN)
        else:
            self._wait_to_be_seen()

    def _wait_to_be_seen(self) -> None:
        self._hold_and_ask(
            _("Your game is waiting"),
            paragraph(_("The bots move when you are ready.")),
            pgettext("saved game", "Go on"),
        )

    def _begin(self, match: AnyMatch) -> None:
        if not self.area:  # A double click starts one game.
            self.sit_down(match)

    def _play_again(self) -> None:
        self._leave_for(self._sitting.play_again)

    def _open(self, path: Path) -> None:
        if self._sitting.is_up_to_date_with(path):
            self._turn_to(Page.MAIN)
        else:
            self._leave_for(partial(self._sitting.go_on, path))

    def _replay(self, path: Path) -> None:
        area = self.area_type(self, LocalLink(self, Authority(self.dealer_type(self._saves.open(path)))))
        self._turn_to(Page.REPLAY)
        self._replaying.hold(area)
        self._history.reset(last=MAX_MOVES)  # As far back as any game goes.

    def _set_up_anew(self) -> None:
        just_left = self._sitting.path
        self._sitting.hold(None)
        self._lobby.look_again(just_left)

    def _leave_for(self, what_follows: Callable[[], None]) -> None:
        def leave() -> None:
            what_follows()
            self._turn_to(Page.MAIN)

        if self.area and self.area.snapshot.warning:
            loss = paragraph(_("It could not be saved, so its latest moves will be lost."))
            self._hold_and_ask(
                _("Leave this game?"), loss, _("No, keep it"), Action(_("Yes, leave it"), leave)
            )
        else:
            leave()

    def _look_again(self) -> None:
        if not self.area:
            self._lobby.look_again()
        self._turn_to(self._page)
