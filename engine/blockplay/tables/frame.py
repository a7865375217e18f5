"""A game table: its pages, and the bar that leads between them."""

from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import Any, ClassVar
from weakref import WeakSet
from zlib import crc32

from blockplay.base.errors import BadInput, BlockplayError, IllegalMove
from blockplay.base.places import Workspace
from blockplay.base.writing import remove
from blockplay.course.progress.saving import progress_in
from blockplay.play.authority import Authority
from blockplay.play.dealer import AnyDealer
from blockplay.play.game import Seat
from blockplay.play.in_hand import InHand
from blockplay.play.match import MAX_MOVES, rematch
from blockplay.play.rulebook import RuleValues, given_rules
from blockplay.play.save_format import AnyGame, AnyMatch
from blockplay.play.saved_games import Autosave, SavedGames
from blockplay.play.snapshot import CALL, PACES, REDO, UNDO
from blockplay.tables.area import PlayArea
from blockplay.tables.bar import Bar
from blockplay.tables.ending import Ending
from blockplay.tables.listing import Listing, listing_picture
from blockplay.tables.lobby import Lobby
from blockplay.tables.local_link import LocalLink
from blockplay.tables.question import Question
from blockplay.tables.rules_page import house_rules_note, rules_page
from blockplay.tables.saved_list import SavedList
from blockplay.tables.setup import Setup
from blockplay.toolkit.controls import Action, Stepper
from blockplay.toolkit.layout import column, fixed, row, set_class, set_visible, styled
from blockplay.toolkit.markup import Markup, join, paragraph, tag
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML, Box, discard

_tables: "WeakSet[TableFrame]" = WeakSet()


class Page(Enum):
    MAIN = auto()
    """The game, or the set-up screen when there is none."""
    RULES = auto()
    HISTORY = auto()
    SAVED = auto()
    REPLAY = auto()
    """The history of a saved game. The one on the table keeps its place."""


class TableFrame(Panel):
    """A subclass names its game, dealer, set-up screen and play area. `rules` presets house rules."""

    stylesheets: ClassVar[tuple[str, ...]] = ("tables/style.css",)
    game: ClassVar[AnyGame]
    dealer_type: ClassVar[type[AnyDealer]]
    setup_type: ClassVar[type[Setup]]
    area_type: ClassVar[type[PlayArea[Any]]]
    goal: ClassVar[str]
    """The game in a sentence or two, for someone who has not read the rules."""
    is_in_a_lesson: ClassVar[bool] = False
    """It may then be far out of sight when it opens, so its bots wait for a press."""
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
        self._autosave: Autosave | None = None
        self._saves = SavedGames(self.game, self._workspace)
        self._in_hand = InHand(self._workspace, self._kind_of_table(preset))
        self._page, self._pace = Page.MAIN, "steady"

        self._bar, self._question, self._history = (
            Bar(self),
            Question(self),
            styled(Stepper(self, 0), "bp-bar"),
        )
        title = fixed(tag("h2", self.game.title), "bp-table-title")
        self._top = row(title, self._history, self._bar, style="bp-table-top")
        self._warning, self._rules = HTML(), HTML()
        self.setup = self.setup_type(self, self.game, self._workspace, preset, self._begin, self.goal)
        self._lobby = Lobby(self.setup, self._workspace, self.score, self._go_on)
        self._list = SavedList(self, self._saves, self.score, self._uses_of)
        self._ending, self._holder, self._replaying = Ending(self, self._play_again), column(), column()
        self._pick_up()
        pages = self._rules, self._list, self._lobby, self._ending, self._holder, self._replaying
        self.show(self._top, self._question, self._warning, *pages)
        _tables.add(self)

    @staticmethod
    def score(state: Any, seat: Seat) -> str:
        """How a seat stands, in a word or two, for the list of saved games."""
        raise NotImplementedError

    def sit_down(self, match: AnyMatch, autosave: Autosave | None = None) -> None:
        """Run a match here, for everyone at this screen."""
        self._seat(match, autosave or self._new_autosave())
        self._turn_to(Page.MAIN)

    def join(self, area: PlayArea[Any]) -> None:
        """Show the game at the other end of an area's link."""
        self._put_on_the_table(area)
        self._turn_to(Page.MAIN)

    # Drawing

    def render(self) -> None:
        area, page = self.area, self._page
        set_class(self._top, "bp-is-full", bool(area) or page is Page.REPLAY)
        set_visible(self._history, page in (Page.HISTORY, Page.REPLAY))
        set_visible(self._rules, page is Page.RULES)
        set_visible(self._list, page is Page.SAVED)
        set_visible(self._lobby, page is Page.MAIN and not area)
        set_visible(self._holder, page in (Page.MAIN, Page.HISTORY) and bool(area))
        set_visible(self._replaying, page is Page.REPLAY)
        if page is Page.SAVED:
            self._list.render()
        elif page is Page.REPLAY:
            self._render_history(*self._replaying.children)
        elif not area:
            self._lobby.render()
        if area and page is Page.HISTORY:
            self._render_history(area)
        elif area:
            area.render()  # Out of sight too, or a hand that was open would stay in the page.
        self._render_bar()
        warning = area.snapshot.warning if area else ""
        self._warning.value = paragraph(warning, kind="note") if warning else ""
        self._ending.render(area if page is Page.MAIN else None, can_play_again=self.match is not None)

    def _render_history(self, area: PlayArea[Any]) -> None:
        """Steps are counted back from the present, since only the answer tells how many there are."""
        steps_back = self._history.last - self._history.position
        area.render(steps_back)
        if (steps := area.snapshot.history_steps) is not None:
            self._history.reset(steps, position=steps - steps_back)

    def _render_bar(self) -> None:
        area = self.area
        rules, saved = self._way_to(Page.RULES, "Rules"), self._way_to(Page.SAVED, "Saved games")
        if self._page is Page.REPLAY:
            self._bar.offer([self._way_to(Page.SAVED, "Back to the list")])
        elif self._page is not Page.MAIN:
            self._bar.offer(
                [self._way_to(Page.MAIN, "Back to the game" if area else "Go back", primary=True)]
            )
        elif not area:
            self._bar.offer([rules, saved])
        else:
            snapshot = area.snapshot
            self._bar.offer(
                often=[
                    rules,
                    Action("Undo", partial(self._request, area, UNDO), muted=not snapshot.can_undo),
                    Action("Redo", partial(self._request, area, REDO), muted=not snapshot.can_redo),
                ],
                sometimes=[
                    self._way_to(Page.HISTORY, "History"),
                    Action(f"Pace: {self._pace}", partial(self._next_pace, area)),
                ],
                seldom=[
                    saved,
                    Action("End the game", partial(self._ask_to_end, area), muted=bool(snapshot.outcome)),
                    Action("New game", self._leave),
                ],
            )

    def _rules_page(self) -> str:
        game = self.game
        if not self.area:
            return rules_page(game.rulebook(game.equipment.of_class(self._workspace)))
        snapshot = self.area.snapshot
        equipment = game.equipment.from_data(snapshot.equipment, f"This game's {game.equipment.name}")
        return join(house_rules_note(game.house_rules, snapshot.rules), rules_page(game.rulebook(equipment)))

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
        _empty(self._replaying)
        self._page = page
        if self.area:
            self.area.interrupt()
            self.area.link.set_pace(self._pace if page is Page.MAIN else None)
        if page is Page.SAVED:
            self._list.look_again()

    def _hold_and_ask(self, question: str, detail: Markup, go_on: str, *others: Action) -> None:
        if self.area:
            self.area.interrupt()
            self.area.link.set_pace(None)
        self._question.ask(question, detail, self._way_to(self._page, go_on), *others)

    def _request(self, area: PlayArea[Any], request: str) -> None:
        area.send(request)
        area.interrupt()

    def _next_pace(self, area: PlayArea[Any]) -> None:
        names = list(PACES)
        self._pace = names[(names.index(self._pace) + 1) % len(names)]
        area.link.set_pace(self._pace)

    def _ask_to_end(self, area: PlayArea[Any]) -> None:
        def end() -> None:
            self._turn_to(Page.MAIN)
            self._request(area, CALL)

        if area.snapshot.outcome:
            raise IllegalMove("The game is over.")
        self._hold_and_ask(
            "End the game now?",
            paragraph("Whoever is ahead wins."),
            "No, keep playing",
            Action("Yes, end it", end),
        )

    # Saved games

    def _uses_of(self, game: Listing) -> list[Action]:
        removing = Action("Remove", partial(self._ask_to_remove, game))
        if not game.scores:
            return [removing]
        opening = Action(
            "Open" if game.is_over else "Go on",
            partial(self._use, self._open, game.path),
            primary=game.path == self._on_the_table(),
        )
        return [opening, Action("Replay", partial(self._use, self._replay, game.path)), removing]

    def _use(self, use: Callable[[Path], None], path: Path) -> None:
        if path.exists():
            use(path)
            return
        self._look_again()
        self.say("That game has moved on at another table. These are the saved games now.")

    def _look_again(self) -> None:
        if not self.area:
            self._lobby.look_again()
        self._turn_to(self._page)

    def _open(self, path: Path) -> None:
        if path != self._on_the_table():
            autosave = self._take_up(path)
            if self.match and not self.match.outcome:
                autosave.take_over()
        self._turn_to(Page.MAIN)

    def _replay(self, path: Path) -> None:
        area = self.area_type(self, LocalLink(self, Authority(self.dealer_type(self._saves.open(path)))))
        self._turn_to(Page.REPLAY)
        self._replaying.children = (area,)
        self._history.reset(last=MAX_MOVES)  # As far back as any game goes.

    def _ask_to_remove(self, game: Listing) -> None:
        def remove_it() -> None:
            remove(game.path)
            if game.path == self._on_the_table():
                self._clear()
            self._look_again()

        self._hold_and_ask(
            "Remove this game for good?",
            listing_picture(game),
            "No, keep it",
            Action("Yes, remove it", remove_it),
        )

    # The game on the table

    def _kind_of_table(self, preset: RuleValues) -> str:
        """Each kind has its own game in hand, so that a lesson's table opens no game of another's."""
        changed = [
            (rule.name, preset[rule.name])
            for rule in self.game.house_rules
            if preset[rule.name] != rule.default
        ]
        return f"{self.game.name}-{crc32(ascii([type(self).__name__, changed]).encode()):08x}"

    def _pick_up(self) -> None:
        if path := self._saves.named(self._in_hand.name()):
            with suppress(BlockplayError):  # The lobby, or else the list, says what is wrong with it.
                self._take_up(path)
        if not self.area:
            self._lobby.look_again(path)
        elif self.area.asked or self.area.snapshot.outcome or not self.is_in_a_lesson:
            self._turn_to(Page.MAIN)
        else:
            self._wait_to_be_seen()

    def _wait_to_be_seen(self) -> None:
        self._hold_and_ask("Your game is waiting", paragraph("The bots move when you are ready."), "Go on")

    def _take_up(self, path: Path) -> Autosave:
        autosave = self._new_autosave()
        self._seat(autosave.open(path), autosave)
        for other in _tables:  # A cell that is run again leaves its old table alive, and out of sight.
            if other is not self and other.running and other._on_the_table() == path:
                other.act(other._wait_to_be_seen)
        self._tell_of_other_equipment()
        return autosave

    def _new_autosave(self) -> Autosave:
        # Looking at progress brings any hand-in file up to date.
        return Autosave(self.game, self._workspace, partial(progress_in, self._workspace), self._in_hand)

    def _on_the_table(self) -> Path | None:
        return self._autosave.path if self._autosave else None

    def _seat(self, match: AnyMatch, autosave: Autosave) -> None:
        authority = Authority(self.dealer_type(match), autosave)
        self._put_on_the_table(self.area_type(self, LocalLink(self, authority)))
        self.match, self._autosave = authority.match, autosave

    def _put_on_the_table(self, area: PlayArea[Any]) -> None:
        self._clear()
        self.area, self._holder.children = area, (area,)

    def _begin(self, match: AnyMatch) -> None:
        if not self.area:  # A double click starts one game.
            self.sit_down(match)

    def _go_on(self, path: Path) -> None:
        if not self.area:
            self._use(self._open, path)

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
        just_left = self._on_the_table()
        self._clear()
        self._turn_to(Page.MAIN)
        self._lobby.look_again(just_left)

    def _clear(self) -> None:
        self.stop()
        if path := self._on_the_table():
            self._in_hand.put_down(path)
        _empty(self._holder)
        self.area = self.match = self._autosave = None
        self._ending.render(None)


def _empty(holder: Box) -> None:
    old, holder.children = holder.children, ()
    for area in old:
        discard(area)
