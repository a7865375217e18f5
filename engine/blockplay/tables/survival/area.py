"""A game of Survival on the table."""

from functools import partial

from blockplay.base.plain import Codec
from blockplay.play.snapshot import Link
from blockplay.survival.moves import ACCEPT, BUY, DECLINE, ROLLS
from blockplay.survival.scene import MOST_NEWS, ROLL, Scene
from blockplay.survival.sentences import event_sentence
from blockplay.survival.state import Phase
from blockplay.tables.area import PlayArea
from blockplay.tables.survival.chain import ChainColumn
from blockplay.tables.survival.composer import LEVELS, Composer
from blockplay.tables.survival.pictures import turn
from blockplay.tables.survival.pictures.board import board_picture
from blockplay.tables.survival.pictures.scores import game_plots, seat_cards
from blockplay.toolkit.controls import Action, Buttons, Picker
from blockplay.toolkit.layout import column, set_class, set_visible, styled
from blockplay.toolkit.markup import Markup, join
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML


class SurvivalArea(PlayArea[Scene]):
    scene_type = Scene
    codec = Codec()

    def __init__(self, panel: Panel, link: Link) -> None:
        super().__init__(panel, link)
        styled(self, "bp-survival")
        level = self.options.choice("level", LEVELS, "pick")
        self._own_dice = self.options.flag("own_dice", False)
        self._is_mending = False
        self._board, self._seats = styled(HTML(), "bp-board"), HTML()
        self._prompt, self._news = HTML(), HTML()
        self._composer, self._buttons = Composer(panel, level, self._submit), Buttons(panel)
        self._level = Picker(
            panel, {label: level for level, label in LEVELS.items()}, level, self._change_level
        )
        self._chain = ChainColumn(panel)
        asking = column(
            self._prompt, self._composer, self._buttons, styled(self._level, "bp-bar"), style="bp-card"
        )
        self.children = (self._board, column(self._seats, asking, self._news, style="bp-turn"), self._chain)

    def interrupt(self) -> None:
        self._is_mending = False
        self._composer.start_from("")

    def summary(self) -> Markup:
        return game_plots(self.snapshot.scene.rounds, self.snapshot.players)

    def draw(self, scene: Scene, has_moved_on: bool) -> None:
        if has_moved_on:  # Not before: a block that is refused stays in its boxes.
            self.interrupt()
        state, names = scene.state, self.names
        is_writing = bool(self.asked) and (state.phase is Phase.WRITE or self._is_mending)
        active = None if state.phase in (Phase.PICK, Phase.OVER) else state.seat
        self._board.value = board_picture(state, names, scene.before)
        self._seats.value = seat_cards(state, self.snapshot.players, active)
        guidance = turn.guidance(state, names, self._is_mending) if self.asked else None
        self._prompt.value = join(turn.headline(state, names), guidance)
        self._buttons.offer(*self._actions(scene))
        set_class(self._buttons, "bp-block-choices", is_writing and self._composer.level == "pick")
        set_visible(self._level, is_writing)
        self._composer.render(is_writing)
        self._chain.render(state)
        self._news.value = self._chain.opened_block(state, names) or self._recent(scene, is_writing)

    def _actions(self, scene: Scene) -> list[Action]:
        phase = scene.state.phase
        if phase is Phase.OVER or not self.snapshot.is_live:
            return []
        if not self.asked:
            # A button stays while the others move, so that the keyboard keeps its place.
            return [Action("Please wait…", lambda: None, muted=True)]
        if phase is Phase.BUY:
            return [
                Action("Buy it", partial(self.send, BUY), primary=True),
                Action("Don't buy", partial(self.send, DECLINE)),
            ]
        if phase is Phase.WRITE:
            return self._composer.actions("Add the block", scene.choices)
        if self._is_mending:
            return [
                *self._composer.actions("Challenge with this", scene.choices),
                Action("Go back", self.interrupt),
            ]
        if phase is Phase.CHECK:
            return [
                Action("Accept: it is right", partial(self.send, ACCEPT)),
                Action("Challenge it", self._mend),
            ]
        if self._own_dice:
            return [Action(f"We rolled {roll.face}", partial(self.send, roll)) for roll in ROLLS]
        return [Action("Roll the die", partial(self.send, ROLL), primary=True)]

    def _mend(self) -> None:
        self._is_mending = True
        self._composer.start_from(self.snapshot.scene.state.claims[0].text)

    def _submit(self, text: str) -> None:
        self.send(f"{'challenge' if self._is_mending else 'block'} {text}")

    def _change_level(self) -> None:
        self._composer.level = self._level.picked
        self.link.set_option("level", self._level.picked)

    def _recent(self, scene: Scene, is_writing: bool) -> Markup:
        """The news. If a block has just joined the chain, its mistakes come first."""
        marked = turn.marked_claims(scene.claims, scene.state, self.names)
        story = [event_sentence(event, self.names) for event in scene.news]
        return join(marked, turn.news(story, most=2 if is_writing else 4 if marked else MOST_NEWS))
