"""The Dominoes table itself: the seats, two chains, a hand and the news."""

from collections.abc import Collection
from functools import partial

from blockplay.base.errors import IllegalMove
from blockplay.dominoes.moves import PASS, Move
from blockplay.dominoes.scene import CODEC, Scene
from blockplay.dominoes.state import View, rivals
from blockplay.play.game import Seat
from blockplay.play.snapshot import Link
from blockplay.tables.area import PlayArea
from blockplay.tables.dominoes import prompts
from blockplay.tables.dominoes.board import Board, Cast
from blockplay.tables.dominoes.choice import Choice
from blockplay.tables.dominoes.cover import Cover
from blockplay.tables.dominoes.hand import Hand
from blockplay.tables.dominoes.pictures.news import news
from blockplay.tables.dominoes.pictures.players import PLATE, plate_picture
from blockplay.tables.dominoes.pictures.race import race_plot
from blockplay.tables.dominoes.setup import seated_characters
from blockplay.toolkit.clickable import ClickablePicture, Spot
from blockplay.toolkit.controls import Action
from blockplay.toolkit.layout import has_class, row, styled, visible
from blockplay.toolkit.markup import Markup
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML


class DominoesArea(PlayArea[Scene]):
    """Shows the chain of whoever sits at the screen, and that of one rival."""

    scene_type = Scene
    codec = CODEC

    def __init__(self, panel: Panel, link: Link) -> None:
        super().__init__(panel, link)
        styled(self, "bp-dominoes")
        self._cast = Cast(self.names, seated_characters(self.options))
        self._people = {seat: self.snapshot.players[seat] for seat in link.seats if seat is not None}
        self._opened: Seat | None = None
        """On a shared screen, who has asked to see their cards."""
        self._choice: Choice | None = None
        self._moves_shown = -1
        self._wants_focus = False
        self._home = next(iter(self._people), 0)
        self._away = rivals(self._home, len(self.names))[0]

        self._plates = [ClickablePicture(panel) for _ in self.names]
        self._boards = [Board(panel, self._cast, self._make) for _ in range(2)]
        self._stage = row(*self._boards, style="bp-boards")
        self._cover, self._news = Cover(panel, self._people, self._open, partial(self.send, PASS)), HTML()
        self._hand = Hand(panel, self.names, self._cover, self._choose, self._make)
        desk = row(self._hand, self._news, style="bp-desk")
        self.children = (row(*self._plates, style="bp-plates"), self._stage, desk)

    def viewer(self) -> Seat | None:
        """A hand closes as soon as someone else is to act. To ask for it would count as seeing its cards."""
        if self._opened is not None and self._opened not in self.look(None).waits_for:
            self._opened = None
        return self.onlooker if self._opened is None else self._opened

    def draw(self, scene: Scene, has_moved_on: bool) -> None:
        view, actor = scene.view, next(iter(self.asked), None)
        if self._choice is None or self._choice.view != view:
            self._choice = Choice(view)
        if self.snapshot.moves != self._moves_shown:
            self._follow(view, actor, scene.mover)
            self._moves_shown = self.snapshot.moves

        choice = self._choice
        self._render_plates(choice)
        self._render_boards(choice, scene.just_laid)
        prompt = self._prompt(choice, actor, scene.is_question)
        self._hand.render(
            choice, prompt, face_down=view.hand_sizes[self._home], is_live=self.snapshot.is_live
        )
        self._cover.render(actor if view.seat is None else None, may_pass=scene.is_question)
        self._news.value = news(scene, self.names)
        if self._wants_focus:
            self._focus_next_step()

    def summary(self) -> Markup:
        scene = self.snapshot.scene
        return race_plot(scene.stacks_by_round, scene.view.rules.target, self.snapshot.players)

    def interrupt(self) -> None:
        self._choice = self._opened = None

    def _open(self, seat: Seat) -> None:
        self._opened = seat

    def _choose(self, choice: Choice) -> None:
        """Pick up a card, and turn to a chain on which it can be used."""
        self._choice, self._wants_focus = choice, True
        moves = [choice.suggested] if choice.suggested else choice.moves
        targets = [move.target for move in moves if move.target is not None]
        if targets and self._away not in targets:
            self._away = targets[0]

    def _make(self, move: Move) -> None:
        if self.asked and self.snapshot.scene.view.seat is None:
            raise IllegalMove("The cards are hidden. Their owner has to show them first.")
        self.send(move)
        self._wants_focus = move.verb == "exchange"

    def _follow(self, view: View, actor: Seat | None, mover: Seat) -> None:
        """Turn to the chains where something is going on. `mover` may just have ended their turn."""
        if actor is not None:
            self._home = actor
        elif view.turn in self._people:
            self._home = view.turn
        target = view.announced.move.target if view.announced else None
        winner = view.outcome.winner if view.outcome else None
        others = rivals(self._home, len(self.names))
        self._away = next(
            seat for seat in (winner, target, mover, view.turn, self._away, others[0]) if seat in others
        )

    def _look_at(self, seat: Seat) -> None:
        if seat != self._home:
            self._away = seat

    def _render_plates(self, choice: Choice) -> None:
        for seat, (plate, name) in enumerate(zip(self._plates, self.names, strict=True)):
            is_target = any(move.target == seat and move.cells for move in choice.moves)
            character = self._cast.characters[seat]
            picture = plate_picture(
                choice.view, seat, self.snapshot.players[seat], character, is_target=is_target
            )
            is_shown = seat in (self._home, self._away)
            look = Action(f"Look at {name}'s chain", partial(self._look_at, seat), chosen=is_shown)
            plate.draw(picture, PLATE, [Spot(PLATE, look)] if len(self._plates) > 2 else [])

    def _render_boards(self, choice: Choice, just_laid: Collection[Seat]) -> None:
        # Two players keep their sides of the table.
        seats = (0, 1) if len(self.names) == 2 else (self._home, self._away)
        for board, seat in zip(self._boards, seats, strict=True):
            board.render(
                choice, seat, newest=choice.view.chains[seat].cards[-1] if seat in just_laid else None
            )

    def _prompt(self, choice: Choice, actor: Seat | None, is_question: bool) -> Markup:
        if actor is None:
            return prompts.watching(choice, self.names)
        if choice.view.seat is None:
            return prompts.handing_over(choice.view, actor, self.names, is_question)
        return prompts.asking(choice, actor, self.names)

    def _focus_next_step(self) -> None:
        """Take the keyboard from a card that was picked up to where it can go."""
        self._wants_focus = False
        if button := next((each for each in visible(self) if has_class(each, "bp-primary")), None):
            button.focus()
