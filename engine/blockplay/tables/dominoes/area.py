"""The Dominoes table itself: the seats, two chains, a hand and the news."""

from collections.abc import Callable
from functools import partial

from blockplay.base.errors import IllegalMove
from blockplay.base.text import isolated
from blockplay.dominoes.cards import NYET
from blockplay.dominoes.chain import Placed
from blockplay.dominoes.legal import to_act
from blockplay.dominoes.moves import PASS, Move
from blockplay.dominoes.state import State, View, rivals
from blockplay.play.game import CHANCE, Seat
from blockplay.tables.area import BOT_SECONDS, Moment, PlayArea
from blockplay.tables.dominoes import prompts
from blockplay.tables.dominoes.board import Board, Cast
from blockplay.tables.dominoes.choice import Choice
from blockplay.tables.dominoes.hand import Hand
from blockplay.tables.dominoes.pictures.news import news
from blockplay.tables.dominoes.pictures.players import PLATE, plate_picture
from blockplay.tables.dominoes.pictures.race import race_plot
from blockplay.tables.dominoes.privacy import Cover, DominoesSitting, Privacy
from blockplay.tables.dominoes.setup import seated_characters
from blockplay.toolkit.clickable import ClickablePicture, Spot
from blockplay.toolkit.controls import Action
from blockplay.toolkit.layout import has_class, row, styled, visible
from blockplay.toolkit.markup import Markup
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML


class DominoesArea(PlayArea[State, Move, View]):
    """Shows the chain of whoever sits at the screen, and that of one rival. It draws only from views."""

    def __init__(self, panel: Panel, sitting: DominoesSitting, play: Callable[[Move | str], None]) -> None:
        super().__init__(panel, sitting, play)
        styled(self, "bp-dominoes")
        self._names = [isolated(name) for name in self.match.players]
        self._cast = Cast(self._names, seated_characters(sitting))
        self._privacy = Privacy(sitting)
        self._choice: Choice | None = None
        self._moves_shown = -1
        self._wants_focus = False
        self._home = next(iter(sitting.people), 0)
        self._away = rivals(self._home, len(self._names))[0]

        self._plates = [ClickablePicture(panel) for _ in self._names]
        self._boards = [Board(panel, self._cast, self._make) for _ in range(2)]
        self._stage = row(*self._boards, style="bp-boards")
        self._cover, self._news = Cover(panel, sitting, self._privacy, play), HTML()
        self._hand = Hand(panel, self._names, self._cover, self._choose, self._make)
        desk = row(self._hand, self._news, style="bp-desk")
        self.children = (row(*self._plates, style="bp-plates"), self._stage, desk)

    def render(self, moment: Moment) -> None:
        states = self.match.states[: moment.moves + 1]
        choice = self._choice = self._choice_at(moment)
        view = choice.view
        actor = self.match.to_act if moment.is_live and self.waits_for_person(states[-1]) else None
        if moment.moves != self._moves_shown:
            self._follow(view, actor, _since_last_choice(states)[0].turn)
            self._moves_shown = moment.moves

        self._render_plates(choice)
        self._render_boards(choice, states)
        covered = actor if view.seat is None else None
        self._hand.render(choice, self._prompt(choice, actor), view.hand_sizes[self._home], moment.is_live)
        self._cover.render(covered, may_pass=_is_answering(states[-1]))
        self._news.value = news(states, moment.moves - moment.news_from, self._names, view.seat)
        if self._wants_focus:
            self._focus_next_step()

    def summary(self) -> Markup:
        return race_plot(self.match.states, self.match.players)

    def interrupt(self) -> None:
        self._choice = None
        self._privacy.close()

    def check_undo(self, moves: int) -> None:
        self._privacy.check_undo(moves)

    def waits_for_person(self, state: State) -> bool:
        """Alone with bots, a person with no Nyet is not troubled with the question."""
        seat = self.sitting.onlooker
        has_no_say = seat is not None and _is_answering(state) and NYET not in state.hands[seat]
        return super().waits_for_person(state) and not has_no_say

    def automatic_move(self) -> Move:
        return PASS if self.match.to_act in self.sitting.people else super().automatic_move()

    def pause(self) -> float:
        """Bots answer a person at once. No pause depends on who holds a Nyet."""
        state = self.match.state
        if any(event.kind == "skip" for event in state.events):
            return BOT_SECONDS  # A missed turn takes its time, or one turn would run into the next.
        if self.match.to_act == CHANCE or state.turn in self.sitting.people:
            return 0
        return 0 if _is_answering(state) and self.match.moves[-1] == PASS else BOT_SECONDS

    def _choice_at(self, moment: Moment) -> Choice:
        seat = self._privacy.viewer() if moment.is_live else self.sitting.onlooker
        state = self.match.states[moment.moves]
        view = self.match.game.view(state, seat)
        if not (moment.is_live and self.waits_for_person(state)):
            view = view._replace(moves=(), task=None)
        return self._choice if self._choice and self._choice.view == view else Choice(view)

    def _choose(self, choice: Choice) -> None:
        """Pick up a card, and turn to a chain on which it can be used."""
        self._choice, self._wants_focus = choice, True
        moves = [choice.suggested] if choice.suggested else choice.moves
        targets = [move.target for move in moves if move.target is not None]
        if targets and self._away not in targets:
            self._away = targets[0]

    def _make(self, move: Move) -> None:
        if self._privacy.viewer() is None and self.waits_for_person(self.match.state):
            raise IllegalMove("The cards are hidden. Their owner has to show them first.")
        self.play(move)
        self._wants_focus = move.verb == "exchange"

    def _follow(self, view: View, actor: Seat | None, mover: Seat) -> None:
        """Turn to the chains where something is going on. `mover` may just have ended their turn."""
        if actor is not None:
            self._home = actor
        elif view.turn in self.sitting.people:
            self._home = view.turn
        target = view.announced.move.target if view.announced else None
        winner = view.outcome.winner if view.outcome else None
        others = rivals(self._home, len(self._names))
        self._away = next(
            seat for seat in (winner, target, mover, view.turn, self._away, others[0]) if seat in others
        )

    def _look_at(self, seat: Seat) -> None:
        if seat != self._home:
            self._away = seat

    def _render_plates(self, choice: Choice) -> None:
        for seat, (plate, name) in enumerate(zip(self._plates, self._names, strict=True)):
            is_target = any(move.target == seat and move.cells for move in choice.moves)
            character = self._cast.characters[seat]
            picture = plate_picture(
                choice.view, seat, self.match.players[seat], character, is_target=is_target
            )
            is_shown = seat in (self._home, self._away)
            look = Action(f"Look at {name}'s chain", partial(self._look_at, seat), chosen=is_shown)
            plate.draw(picture, PLATE, [Spot(PLATE, look)] if len(self._plates) > 2 else [])

    def _render_boards(self, choice: Choice, states: list[State]) -> None:
        # Two players keep their sides of the table.
        seats = (0, 1) if len(self._names) == 2 else (self._home, self._away)
        for board, seat in zip(self._boards, seats, strict=True):
            board.render(choice, seat, _just_laid(states, seat))

    def _prompt(self, choice: Choice, actor: Seat | None) -> Markup:
        if actor is None:
            return prompts.watching(choice, self._names)
        if choice.view.seat is None:
            return prompts.handing_over(choice.view, actor, self._names, _is_answering(self.match.state))
        return prompts.asking(choice, actor, self._names)

    def _focus_next_step(self) -> None:
        """Take the keyboard from a card that was picked up to where it can go."""
        self._wants_focus = False
        if button := next((each for each in visible(self) if has_class(each, "bp-primary")), None):
            button.focus()


class GrowingGraphArea(DominoesArea):
    """For the lesson on chains: the learner's graph grows beside their cards."""

    def __init__(self, panel: Panel, sitting: DominoesSitting, play: Callable[[Move | str], None]) -> None:
        super().__init__(panel, sitting, play)
        self._graph = styled(Board(panel, self._cast, self._make, as_graph=True), "bp-growing-graph")
        self._stage.children = (self._boards[0], self._graph, self._boards[1])

    def _render_boards(self, choice: Choice, states: list[State]) -> None:
        super()._render_boards(choice, states)
        self._graph.render(Choice(choice.view._replace(moves=())), self._home)


def _is_answering(state: State) -> bool:
    return bool(state.steps) and state.steps[-1].kind == "answer"


def _since_last_choice(states: list[State]) -> list[State]:
    """The state in which a player last chose a move, and all after it."""
    choices = (index for index in reversed(range(len(states) - 1)) if to_act(states[index]) != CHANCE)
    return states[next(choices, 0) :]


def _just_laid(states: list[State], seat: Seat) -> Placed | None:
    events = (event for state in _since_last_choice(states)[1:] for event in state.events)
    was_laid = any(event.kind == "place" and event.seat == seat for event in events)
    return states[-1].chains[seat].cards[-1] if was_laid else None
