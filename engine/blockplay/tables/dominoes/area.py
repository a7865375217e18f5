"""The Dominoes table itself: the seats, two chains, a hand and the news."""

from collections.abc import Collection, Sequence
from functools import partial

from ipywidgets import Widget

from blockplay.base.errors import IllegalMove
from blockplay.base.language import _, pgettext
from blockplay.dominoes.legal import answers
from blockplay.dominoes.moves import PASS, SAY_NYET, Move
from blockplay.dominoes.scene import CODEC, Scene, seated_characters
from blockplay.dominoes.sentences import describe
from blockplay.play.game import Seat
from blockplay.play.snapshot import REDO, UNDO, Link
from blockplay.tables.area import PlayArea
from blockplay.tables.dominoes import prompts
from blockplay.tables.dominoes.board import Board, Cast
from blockplay.tables.dominoes.choice import Choice
from blockplay.tables.dominoes.cover import Cover
from blockplay.tables.dominoes.hand import Hand
from blockplay.tables.dominoes.pictures.news import news
from blockplay.tables.dominoes.pictures.players import PLATE, plate_picture
from blockplay.tables.dominoes.pictures.race import race_plot
from blockplay.tables.dominoes.sharing import SharedScreen
from blockplay.tables.dominoes.spotlight import Spotlight
from blockplay.toolkit.clickable import ClickablePicture, Spot
from blockplay.toolkit.controls import Action
from blockplay.toolkit.layout import set_class, styled
from blockplay.toolkit.markup import Markup, tag
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML, Box


class DominoesArea(PlayArea[Scene]):
    """Shows the chain of whoever sits at the screen, and that of one rival."""

    scene_type = Scene
    codec = CODEC

    def __init__(self, panel: Panel, link: Link) -> None:
        super().__init__(panel, link)
        styled(self, "bp-dominoes")
        self._cast = Cast(self.names, seated_characters(self.options))
        self._people = {seat: self.snapshot.players[seat] for seat in link.seats if seat is not None}
        self._screen = SharedScreen(link, partial(self.look, None))
        self._choice = Choice(self.snapshot.scene.view)
        self._moves_shown = -1
        self._wants_focus = False
        self._spotlight = Spotlight(self._people, len(self.names))
        self._chains = self._before = self.snapshot.scene.view.chains
        """What differs between the two is drawn in motion."""
        self._drawn_after_move: object = None

        self._plates = [ClickablePicture(panel) for _name in self.names]
        self._boards = [Board(panel, self._cast, self._make) for _ in range(2)]
        self._stage = styled(Box(self._boards), "bp-boards")
        self._cover = Cover(panel, self._people, self._screen.open, self._screen.let_pass)
        self._hand = Hand(panel, self.names, self._cover, self._choose, self._make)
        self._news = styled(HTML(), "bp-news-desk")
        self.children = (styled(Box(self._plates), "bp-plates"), self._stage, self._hand, self._news)

    def sit_apart(self, countdown: Widget) -> None:
        super().sit_apart(countdown)
        self._hand.add_to_prompt(countdown)

    def viewer(self) -> Seat | None:
        opened = self._screen.viewer()
        return self.onlooker if opened is None else opened

    def send(self, move: object) -> None:
        super().send(move)
        if move in (UNDO, REDO):
            self._screen.finish(str(move))

    def draw(self, scene: Scene, has_moved_on: bool) -> None:
        view, asked = scene.view, self._screen.may_look(self.snapshot)
        if self._screen.before_opened(self.snapshot):
            view = view._replace(task="answer", moves=answers(view.hand))
        set_class(self, "bp-just-opened", self._moves_shown < 0)
        set_class(self, "bp-ended", self.snapshot.is_live and view.outcome is not None)
        if self._choice.view != view:
            self._choice = self._choice.carried_to(view) if self.is_apart else Choice(view)
            # The time to answer is too short for scrolling, or for finding the way by keyboard.
            self._wants_focus |= self.is_apart and view.task == "answer"
        choice = self._choice
        if self.snapshot.moves != self._moves_shown:
            self._moves_shown, self._before, self._chains = self.snapshot.moves, self._chains, view.chains
            self._spotlight.follow(scene, next(iter(asked), None), self._before)
            self._drawn_after_move = self._way_drawn()
        elif self._way_drawn() != self._drawn_after_move:
            self._before = self._chains  # A picture that is drawn anew would play its motion again.

        self._render_plates(choice)
        self._render_boards(choice, scene.just_laid)
        prompt = self._prompt(choice, asked)
        self._hand.render(
            choice, prompt, face_down=view.hand_sizes[self._spotlight.home], is_live=self.snapshot.is_live
        )
        self._cover.render(scene, asked if view.seat is None else ())
        self._news.value = news(scene, self.names)
        if self._wants_focus:
            self._wants_focus = False
            self._hand.focus_next_step()

    def summary(self) -> Markup:
        scene = self.snapshot.scene
        return race_plot(scene.stacks_by_round, scene.view.rules.target, self.snapshot.players)

    def interrupt(self) -> None:
        self._screen.opened, self._before = None, self._chains
        self._choice = Choice(self.snapshot.scene.view)

    def _way_drawn(self) -> object:
        """All that decides, besides the position, how the chains are drawn."""
        return (
            self._choice,
            self._spotlight.away,
            self._spotlight.front,
            [board.mode for board in self._boards],
        )

    def _choose(self, choice: Choice) -> None:
        """Pick up a card, and turn to a chain on which it can be used."""
        self._wants_focus = bool(choice.hint) or choice.held != self._choice.held
        self._choice = choice
        self._spotlight.turn_to_one_of([choice.suggested] if choice.suggested else choice.moves)

    def _make(self, move: Move) -> None:
        if self.asked and self.snapshot.scene.view.seat is None:
            raise IllegalMove(_("The cards are hidden. Their owner has to show them first."))
        if move in (SAY_NYET, PASS) and self._screen.before_opened(self.snapshot):
            self._screen.answer_early(move)
        else:
            self.send(move)
        self._wants_focus = move.verb == "exchange"

    def _render_plates(self, choice: Choice) -> None:
        """A press shows a seat's chain, unless the card in hand is one that is played on a rival."""
        for seat, (plate, name) in enumerate(zip(self._plates, self.names, strict=True)):
            aims = [move for move in choice.moves if move.target == seat]
            looking = partial(self._spotlight.turn_to, seat)
            action = Action(
                _("Look at {name}'s chain", name=name), looking, chosen=seat == self._spotlight.front
            )
            if aims and not aims[0].cells:
                action = Action(describe(aims[0], choice.view, self.names), partial(self._make, aims[0]))
            player, character = self.snapshot.players[seat], self._cast.characters[seat]
            picture = plate_picture(choice.view, seat, player, character, is_target=bool(aims))
            if self.is_apart and seat == self.onlooker:
                picture = tag("div", picture, class_="bp-mine", data_you=pgettext("seat", "You"))
            plate.draw(picture, PLATE, [Spot(PLATE, action)], height=PLATE.height * 1.1)

    def _seats_shown(self) -> tuple[Seat, Seat]:
        """Two players keep their sides of the table."""
        return (0, 1) if len(self.names) == 2 else (self._spotlight.home, self._spotlight.away)

    def _render_boards(self, choice: Choice, just_laid: Collection[Seat]) -> None:
        for board, seat in zip(self._boards, self._seats_shown(), strict=True):
            newest = choice.view.chains[seat].cards[-1] if seat in just_laid else None
            board.render(choice, seat, newest, self._before[seat])
            set_class(board, "bp-wide", seat != self._spotlight.front)

    def _prompt(self, choice: Choice, asked: Sequence[Seat]) -> Markup:
        view = choice.view
        if not asked:
            return prompts.watching(choice, self.names)
        if view.seat is None:
            if self.snapshot.scene.answerers:
                return prompts.asking_the_table(view, self.names)
            return prompts.handing_over(asked[0], self.names)
        earlier = self._screen.before_opened(self.snapshot)
        if earlier and SAY_NYET in choice.moves and not choice.hint:
            return prompts.out_of_turn(choice, earlier, self.names)
        return prompts.asking(choice, view.seat, self.names)
