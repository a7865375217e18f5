"""All that a table has only in a class. Nothing imports it elsewhere."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import Any

from blockplay.base.language import N_, _, pgettext
from blockplay.course.class_line import ClassLine
from blockplay.play.class_messages import CHANNEL, Place
from blockplay.play.save_format import AnyGame
from blockplay.tables import class_words as words
from blockplay.tables.area import PlayArea
from blockplay.tables.bar import Bar
from blockplay.tables.class_game import ClassGame
from blockplay.tables.class_link import OUT_OF_REACH, ClassLink, is_over
from blockplay.tables.class_lobby import OpenTables
from blockplay.tables.question import Question
from blockplay.tables.rules_page import rules_in_play
from blockplay.tables.setup import Setup
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import column, fixed, row, set_visible, styled
from blockplay.toolkit.markup import join, paragraph, tag
from blockplay.toolkit.palette import scope, widget_stylesheet
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML, Box

_SHEET = "tables/class.css"
_UNSAVED = N_("The teacher's laptop could not save this game. It will keep trying.")


class Stage(Enum):
    ALONE = auto()
    """The frame has the screen."""
    CHOOSING = auto()
    OPENING = auto()
    ELSEWHERE = auto()
    """The pupil's seat is at a table of another game."""
    GATHERING = auto()
    PLAYING = auto()
    ENDED = auto()


class ClassSide(Box):
    """The laptop says where the pupil sits, and this follows. `take_screen` hears whether it needs it all."""

    def __init__(
        self,
        panel: Panel,
        line: ClassLine,
        game: AnyGame,
        area_type: type[PlayArea[Any]],
        new_setup: Callable[[], Setup],
        question: Question,
        take_screen: Callable[[bool], None],
    ) -> None:
        self._link = link = ClassLink(line, self._hear)
        super().__init__()
        styled(self, "bp-column", "bp-class-side")
        styled(panel, scope(_SHEET))
        self._panel, self._game, self._new_setup = panel, game, new_setup
        self._question, self._take_screen = question, take_screen
        self._stage, self._is_reading_rules = Stage.ALONE, False
        self._moment: object = None
        """When it changes, a refusal on show is out of date."""
        self._title, self._bar, self._warning, self._rules = HTML(), Bar(panel), HTML(), HTML()
        self._playing = ClassGame(panel, link, area_type)
        self._top = row(self._title, self._playing.standing, self._bar, style="bp-table-top bp-class-top")
        self._seating, self._starting = HTML(), Buttons(panel)
        self._waiting = column(self._seating, self._starting, style="bp-card bp-waiting")
        self._tables, self._opening = OpenTables(panel, link, game.name, self._set_up), column()
        self._or_here = fixed(tag("h3", _("Or play on this device"), class_="bp-or-here"))
        pages = self._rules, self._waiting, self._tables, self._or_here, self._opening, self._playing
        self.children = (fixed(widget_stylesheet(_SHEET), "bp-hidden"), self._top, self._warning, *pages)
        line.listen(CHANNEL, link)

    @property
    def way_in(self) -> Action:
        """For the bar of a game at this screen, since the lobby is then out of sight."""
        return Action(_("Join a table"), partial(self._turn_to, Stage.CHOOSING))

    def close(self) -> None:
        self._link.line.stop_listening(self._link)
        super().close()

    # Drawing

    def render(self, is_in_lobby: bool) -> None:
        stage, place = self._stage, self._place()
        is_at_game = stage in (Stage.PLAYING, Stage.ENDED)
        set_visible(self, is_in_lobby or stage is not Stage.ALONE)
        set_visible(self._top, stage is not Stage.ALONE)
        set_visible(self._or_here, is_in_lobby)
        set_visible(self._rules, self._is_reading_rules)
        set_visible(self._opening, stage is Stage.OPENING)
        set_visible(self._waiting, stage in (Stage.GATHERING, Stage.ELSEWHERE))
        set_visible(self._playing, is_at_game and not self._is_reading_rules)
        # Two who open a table at the same moment can still find each other.
        has_choice = stage is Stage.GATHERING and bool(self._tables.notices)
        set_visible(self._tables, has_choice or stage in (Stage.ALONE, Stage.CHOOSING))
        self._tables.render(may_open=not place)
        for setup in self._opening.children if stage is Stage.OPENING else ():
            setup.render()
        self._playing.render(place if is_at_game else None)
        self._render_waiting(place if not is_at_game else None)
        self._title.value = tag("h2", self._heading(place))
        self._warning.value = paragraph(_(_UNSAVED), kind="note") if place and place.is_unsaved else ""
        self._bar.offer(self._bar_actions())

    def _heading(self, place: Place | None) -> str:
        if place and self._stage is not Stage.ELSEWHERE:
            return _("Table {table}", table=place.notice.number)
        return _("Open a table") if self._stage is Stage.OPENING else self._game.title

    def _render_waiting(self, place: Place | None) -> None:
        is_here = self._stage is Stage.GATHERING
        seating = place and (words.gathering(place) if is_here else words.elsewhere(place.notice))
        cut_off = None if self._link.is_in_touch else paragraph(_(OUT_OF_REACH), kind="note")
        self._seating.value = join(seating, cut_off) if seating else ""
        starting = Action(_("Start now, with bots in the free seats"), partial(self._link.ask, "start"))
        self._starting.offer(*[starting] if place and place.may_start and is_here else [])

    def _bar_actions(self) -> list[Action]:
        if self._stage in (Stage.ALONE, Stage.CHOOSING, Stage.OPENING):
            return [Action(pgettext("table", "Go back"), partial(self._turn_to, Stage.ALONE))]
        if self._is_reading_rules:
            return [Action(_("Back to the game"), partial(self._read_rules, False), primary=True)]
        rules = (
            [Action(pgettext("table", "Rules"), partial(self._read_rules, True))]
            if self._playing.area
            else []
        )
        if not self._link.is_in_touch:
            return [*rules, Action(_("Play alone"), self._play_alone)]
        return (
            rules if self._stage is Stage.ENDED else [*rules, Action(pgettext("table", "Leave"), self._leave)]
        )

    # Following the laptop

    def _place(self) -> Place | None:
        """A finished game of another kind is nothing to this table."""
        place = self._link.sight.place
        return None if place and place.notice.game != self._game.name and is_over(place) else place

    def _stage_now(self) -> Stage:
        if not (place := self._place()):
            return self._stage if self._stage in (Stage.CHOOSING, Stage.OPENING) else Stage.ALONE
        if place.notice.game != self._game.name:
            return Stage.ELSEWHERE
        return Stage.ENDED if is_over(place) else Stage.PLAYING if place.snapshot else Stage.GATHERING

    def _hear(self, refusal: str) -> None:
        link, was, stage = self._link, self._stage, self._stage_now()
        moment = stage, link.is_in_touch, link.has_the_move

        def follow() -> None:
            if stage is not was:
                self._turn_to(stage)
            if was in (Stage.GATHERING, Stage.PLAYING) and stage is Stage.ALONE and link.asked != "leave":
                self._panel.say(_("Your table has been cleared away. Choose another, or open your own."))
            elif refusal and stage is not Stage.ELSEWHERE:
                self._panel.say(refusal, "bad")

        if refusal or stage is not was or moment != self._moment:
            self._moment = moment
            self._panel.act(follow)
        else:
            self._panel.refresh()

    def _turn_to(self, stage: Stage) -> None:
        self._stage, self._is_reading_rules = stage, False
        self._take_screen(stage is not Stage.ALONE)

    # Presses

    def _set_up(self) -> None:
        if not self._opening.children:
            setup = self._new_setup()
            setup.seat_classmates(Action(_("Open the table"), partial(self._open, setup), primary=True))
            self._opening.children = (setup,)
        self._turn_to(Stage.OPENING)

    def _open(self, setup: Setup) -> None:
        chosen = {"seats": setup.seats(), "rules": setup.rules(), "options": setup.options()}
        self._link.ask("open", game=self._game.name, **chosen)

    def _read_rules(self, is_reading: bool) -> None:
        """The game goes on meanwhile, and the top of the table still says whose move it is."""
        self._is_reading_rules = is_reading
        if is_reading and self._playing.area:
            self._rules.value = rules_in_play(self._game, self._playing.area.snapshot)

    def _leave(self) -> None:
        leave = partial(self._link.ask, "leave")
        if not self._link.place.snapshot:
            leave()
            return
        self._question.ask(
            _("Leave this game?"),
            paragraph(_("You cannot come back to it. If the others play on, a bot takes your seat.")),
            Action(_("No, keep playing"), lambda: None),
            Action(_("Yes, leave it"), leave),
        )

    def _play_alone(self) -> None:
        """The laptop may be gone for the day. If it comes back, so does the table."""
        self._link.forget()
        self._turn_to(Stage.ALONE)
