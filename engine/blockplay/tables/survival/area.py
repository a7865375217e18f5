"""A game of Survival on the table."""

from functools import partial

from blockplay.base.language import _, pgettext
from blockplay.base.plain import Codec
from blockplay.base.text import isolated
from blockplay.play.snapshot import Link
from blockplay.survival.moves import ACCEPT, BUY, DECLINE, ROLLS
from blockplay.survival.scene import LEVELS, ROLL, Scene
from blockplay.survival.state import Phase, State
from blockplay.tables.area import PlayArea
from blockplay.tables.survival.chain import ChainStrip
from blockplay.tables.survival.composer import SHORT_LEVELS, Composer
from blockplay.tables.survival.pictures import turn
from blockplay.tables.survival.pictures.board import board_picture
from blockplay.tables.survival.pictures.scores import game_plots, seat_cards
from blockplay.toolkit.controls import Action, Buttons, Picker
from blockplay.toolkit.layout import column, row, set_class, set_visible, styled
from blockplay.toolkit.markup import Markup, tag
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.toolkit.svg import shortened


class SurvivalArea(PlayArea[Scene]):
    scene_type = Scene
    codec = Codec()

    def __init__(self, panel: Panel, link: Link) -> None:
        super().__init__(panel, link)
        styled(self, "bp-survival")
        level = self.options.choice("level", LEVELS, "pick")
        self._own_dice = self.options.flag("own_dice", False)
        self._short_names = [isolated(shortened(name, 12)) for name in self.snapshot.players]
        self._is_mending = False
        self._moves_shown: int | None = None
        self._is_fresh = False
        """Whether the table has just seen the last move made, and so acts it out."""
        self._board, self._opened = styled(HTML(), "bp-board"), styled(HTML(), "bp-opened")
        self._seats, self._headline, self._guidance = HTML(), HTML(), styled(HTML(), "bp-guidance")
        self._stage, self._news = styled(HTML(), "bp-on-stage"), styled(HTML(), "bp-log")
        self._composer, self._buttons = Composer(panel, level, self._submit), Buttons(panel, style="bp-moves")
        self._level = Picker(
            panel, {_(words): each for each, words in SHORT_LEVELS.items()}, level, self._change_level
        )
        self._back = Buttons(panel, Action(pgettext("table", "Go back"), partial(self._mend, False)))
        self._tools = row(styled(self._level, "bp-bar"), self._back, style="bp-tools")
        self._chain = ChainStrip(panel)
        doing = column(self._composer, self._buttons, style="bp-doing")
        asking = column(self._headline, self._stage, self._guidance, self._tools, doing, style="bp-card")
        playing = column(self._seats, asking, style="bp-turn")
        self.children = (self._board, playing, self._news, self._chain, self._opened)
        self._start_turn(self.snapshot.scene.state)

    def interrupt(self) -> None:
        """A half-written block stays. The last move comes to rest, or showing it again would replay it."""
        self._moves_shown = None

    def summary(self) -> Markup:
        return game_plots(self.snapshot.scene.rounds, self.snapshot.players)

    def send(self, move: object) -> None:
        self._chain.close_block()  # It lies over the board.
        super().send(move)

    def draw(self, scene: Scene, has_moved_on: bool) -> None:
        state, names, moves = scene.state, self.names, self.snapshot.moves
        if has_moved_on:  # Not before: a block that is refused stays in its boxes.
            self._start_turn(state)
        if moves != self._moves_shown:
            self._is_fresh = self._moves_shown is not None and moves > self._moves_shown
            self._moves_shown = moves
        is_mending = bool(self.asked) and self._is_mending
        is_writing = is_mending or (bool(self.asked) and state.phase is Phase.WRITE)
        active = None if state.phase in (Phase.PICK, Phase.OVER) else state.seat
        own = self.onlooker if self.is_apart else None
        self._board.value = board_picture(state, names, scene.before if self._is_fresh else ())
        self._seats.value = seat_cards(state, self.snapshot.players, active, own)
        self._headline.value = self._acted_out(turn.headline(state, self._short_names, is_mending))
        has_stage = is_mending or not is_writing
        self._stage.value = self._acted_out(turn.stage(state, names, scene.claims)) if has_stage else ""
        self._guidance.value = turn.guidance(state, is_mending) if self.asked else ""
        self._buttons.offer(*self._actions(scene))
        set_class(self, "bp-is-writing", is_writing)
        set_class(self, "bp-is-checking", state.phase is Phase.CHECK and not is_writing)
        set_class(self._buttons, "bp-block-choices", is_writing and self._composer.level == "pick")
        set_visible(self._tools, is_writing)
        set_visible(self._back, is_mending)
        self._composer.render(is_writing)
        self._chain.render(state, self._is_fresh)
        self._opened.value = self._chain.opened_block(state, self._short_names)
        self._news.value = turn.news(scene.news, names)

    def _acted_out(self, markup: Markup) -> Markup:
        """An animation plays when its markup arrives, and markup that has not changed is not sent again."""
        return tag("div", markup, class_="bp-fresh" if self._is_fresh else None)

    def _start_turn(self, state: State) -> None:
        self._is_mending = False
        self._composer.start_from(state.claims[0].text if state.claims else "")

    def _actions(self, scene: Scene) -> list[Action]:
        phase = scene.state.phase
        if phase is Phase.OVER or not self.snapshot.is_live:
            return []
        if not self.asked:
            # A button stays while the others move, so that the keyboard keeps its place.
            return [Action(_("Please wait…"), lambda: None, primary=True, muted=True)]
        if phase is Phase.BUY:
            return [
                Action(_("Buy it"), partial(self.send, BUY), primary=True),
                Action(_("Don't buy"), partial(self.send, DECLINE)),
            ]
        if phase is Phase.WRITE:
            return self._composer.actions(_("Add the block"), scene.choices)
        if self._is_mending:
            return self._composer.actions(_("Challenge with this"), scene.choices)
        if phase is Phase.CHECK:
            return [
                Action(_("Accept: it is right"), partial(self.send, ACCEPT)),
                Action(_("Challenge it"), partial(self._mend, True)),
            ]
        if self._own_dice:
            return [Action(_("We rolled {face}", face=roll.face), partial(self.send, roll)) for roll in ROLLS]
        return [Action(_("Roll the die"), partial(self.send, ROLL), primary=True)]

    def _mend(self, is_mending: bool) -> None:
        self._is_mending = is_mending

    def _submit(self, text: str) -> None:
        self.send(f"{'challenge' if self._is_mending else 'block'} {text}")

    def _change_level(self) -> None:
        self._composer.level = self._level.picked
        self.link.set_option("level", self._level.picked)
