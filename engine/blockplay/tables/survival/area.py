"""A game of Survival on the table."""

from collections.abc import Callable
from functools import partial

from blockplay.base.text import isolated
from blockplay.play.sitting import Sitting
from blockplay.survival import Move, View, make_bot
from blockplay.survival.bots import SLIP_RATE
from blockplay.survival.legal import legal_moves
from blockplay.survival.moves import ACCEPT, BUY, DECLINE, ROLLS
from blockplay.survival.state import Claim, Phase, State
from blockplay.tables.area import BOT_SECONDS, Moment, PlayArea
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

SLIP_RATES = {"never": 0.0, "sometimes": SLIP_RATE, "often": 0.5}


class SurvivalArea(PlayArea[State, Move, View]):
    def __init__(
        self, panel: Panel, sitting: Sitting[State, Move, View], play: Callable[[Move | str], None]
    ) -> None:
        level = sitting.options.choice("level", LEVELS, "pick")
        slip_rate = SLIP_RATES[sitting.options.choice("slips", SLIP_RATES, "sometimes")]
        self._own_dice = sitting.options.flag("own_dice", False)
        super().__init__(panel, sitting, play)
        styled(self, "bp-survival")
        sitting.bots = {seat: make_bot(sitting.seats[seat], slip_rate) for seat in sitting.bots}
        self._names = [isolated(name) for name in self.match.players]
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

    def waits_for_person(self, state: State) -> bool:
        if state.phase is Phase.PICK:
            return self._own_dice or bool(self.sitting.people)
        return state.seat in self.sitting.people or (self._own_dice and state.phase is Phase.MOVE)

    def pause(self) -> float:
        return BOT_SECONDS

    def interrupt(self) -> None:
        self._is_mending = False
        self._composer.start_from("")

    def summary(self) -> Markup:
        return game_plots(self.match.states, self.match.players)

    def render(self, moment: Moment) -> None:
        state, names = self.match.states[moment.moves], self._names
        is_asking = moment.is_live and state.phase is not Phase.OVER and self.waits_for_person(state)
        is_writing = is_asking and (state.phase is Phase.WRITE or self._is_mending)
        active = None if state.phase in (Phase.PICK, Phase.OVER) else state.seat
        self._board.value = board_picture(state, names, self.match.states[max(moment.moves - 1, 0)])
        self._seats.value = seat_cards(state, self.match.players, active)
        self._prompt.value = join(
            turn.headline(state, names), turn.guidance(state, names, self._is_mending) if is_asking else None
        )
        if is_asking:
            self._buttons.offer(*self._actions(state))
        else:
            # A button stays while the bots move, so that the keyboard keeps its place.
            is_waiting = moment.is_live and state.phase is not Phase.OVER
            self._buttons.offer(*[Action("Please wait…", lambda: None, muted=True)] * is_waiting)
        set_class(self._buttons, "bp-block-choices", is_writing and self._composer.level == "pick")
        set_visible(self._level, is_writing)
        self._composer.render(is_writing)
        self._chain.render(state)
        self._news.value = self._chain.opened_block(state, names) or self._recent(moment, is_writing)

    def _actions(self, state: State) -> list[Action]:
        if state.phase is Phase.BUY:
            return [
                Action("Buy it", partial(self.play, BUY), True),
                Action("Don't buy", partial(self.play, DECLINE)),
            ]
        texts = [move.text for move in legal_moves(state) if move.text]
        if state.phase is Phase.WRITE:
            return self._composer.actions("Add the block", texts)
        if self._is_mending:
            return [*self._composer.actions("Challenge with this", texts), Action("Go back", self.interrupt)]
        if state.phase is Phase.CHECK:
            return [
                Action("Accept: it is right", partial(self.play, ACCEPT)),
                Action("Challenge it", self._mend),
            ]
        if self._own_dice:
            return [Action(f"We rolled {roll.face}", partial(self.play, roll)) for roll in ROLLS]
        return [Action("Roll the die", lambda: self.play(self.match.chance_move()), primary=True)]

    def _mend(self) -> None:
        self._is_mending = True
        self._composer.start_from(self.match.state.claims[0].text)

    def _submit(self, text: str) -> None:
        self.play(f"{'challenge' if self._is_mending else 'block'} {text}")
        self.interrupt()

    def _change_level(self) -> None:
        self._composer.level = self._level.picked
        self.sitting.set_option("level", self._level.picked)

    def _recent(self, moment: Moment, is_writing: bool) -> Markup:
        """The news. If a block has just joined the chain, its mistakes come first."""
        marked = Markup()
        for number in range(moment.news_from, moment.moves):
            before, after, move = (
                self.match.states[number],
                self.match.states[number + 1],
                self.match.moves[number],
            )
            if after.round > before.round:
                last_claim = [Claim(before.seat, move.text)] if move.text else []
                marked = turn.marked_claims([*before.claims, *last_claim], after, self._names)
        story = self.match.story(None, moment.news_from, moment.moves)
        return join(marked, turn.news(story, 2 if is_writing else 4 if marked else 6))
