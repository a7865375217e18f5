"""A person's side of the table: the prompt, the hand and the buttons of a turn."""

from collections.abc import Callable, Sequence
from functools import partial

from blockplay.base.errors import IllegalMove
from blockplay.dominoes.advice import hint
from blockplay.dominoes.moves import END, PASS, SAY_NYET, Move
from blockplay.dominoes.sentences import card_title
from blockplay.tables.dominoes.choice import Choice
from blockplay.tables.dominoes.pictures.hands import hand_area, hand_frame, hand_picture, hidden_hand_picture
from blockplay.toolkit.clickable import ClickablePicture, Spot
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import column, row, set_visible, styled
from blockplay.toolkit.markup import Markup
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML, Box
from blockplay.toolkit.svg import shortened

HEIGHT = 146
_LABELS = {
    "play": "Play it",
    "offer": "Give it away",
    "discard": "Throw it away",
    "nyet": "Say Nyet!",
    "pass": "Let it happen",
}


class Hand(Box):
    """`choose` is told of each card that is picked up, and `play` of each move."""

    def __init__(
        self,
        panel: Panel,
        names: Sequence[str],
        cover: Box,
        choose: Callable[[Choice], None],
        play: Callable[[Move], None],
    ) -> None:
        super().__init__()
        styled(self, "bp-hand")
        self._names, self._choose, self._play = names, choose, play
        self._prompt, self._answers = styled(HTML(), "bp-grow"), Buttons(panel)
        self._cards, self._tools = ClickablePicture(panel), Buttons(panel, style="bp-column bp-tools")
        self._holder = column(self._cards, style="bp-cards")
        self.children = (
            row(self._prompt, self._answers, style="bp-prompt"),
            self._holder,
            self._tools,
            cover,
        )

    def render(self, choice: Choice, prompt: Markup, face_down: int, is_live: bool) -> None:
        """Without a seat in the view, `face_down` cards are drawn, and none can be pressed."""
        self._prompt.value = prompt
        self._answers.offer(*self._answers_to(choice))
        if choice.view.seat is None:
            self._cards.draw(hidden_hand_picture(face_down), hand_frame(face_down), height=HEIGHT)
        else:
            picture = hand_picture(choice.hand, raised=choice.held, idle=choice.idle)
            spots = self._spots(choice) if is_live else []
            self._cards.draw(picture, hand_frame(len(choice.hand)), spots, height=HEIGHT)
        is_over = choice.view.outcome is not None
        self._tools.offer(*(self._turn_tools(choice) if is_live and not is_over else ()))
        set_visible(self._holder, not is_over)

    def _spots(self, choice: Choice) -> list[Spot]:
        idle, suggested = choice.idle, choice.suggested
        wants_a_card = choice.held is None and suggested is None and len(idle) < len(set(choice.hand))
        return [
            Spot(
                hand_area(index, is_raised=index == choice.held),
                Action(
                    f"Your {card_title(card)}, not playable now"
                    if card in idle
                    else f"Your {card_title(card)}",
                    partial(self._choose, Choice(choice.view, held=index)),
                    primary=wants_a_card and card not in idle,
                    chosen=index == choice.held,
                ),
            )
            for index, card in enumerate(choice.hand)
        ]

    def _answers_to(self, choice: Choice) -> list[Action]:
        if len(choice.pages) > 1:
            is_first_card = len(choice.view.chains[choice.view.turn].cards) == 1
            label = "Flip the card" if is_first_card else "More places"
            return [Action(label, partial(self._choose, choice.next_page()))]
        return [self._answer(choice, move) for move in choice.moves if not move.cells]

    def _answer(self, choice: Choice, move: Move) -> Action:
        label = _LABELS[move.verb]
        if move.target is not None:
            label = f"On {shortened(self._names[move.target], 12)}"
        usual = move != PASS or SAY_NYET not in choice.moves
        is_primary = move == choice.suggested if choice.suggested else usual
        return Action(label, partial(self._play, move), primary=is_primary)

    def _turn_tools(self, choice: Choice) -> list[Action]:
        """They never move or change their meaning, so a double click does no harm.

        While the hand is closed, the keyboard rests on Hint, where a second Enter opens nothing.
        """
        view, suggested = choice.view, choice.suggested
        exchange = Move("exchange", choice.card)
        return [
            Action("Hint", partial(self._hint, choice), primary=not view.hand, muted=not view.moves),
            Action(
                "Exchange",
                partial(self._exchange, choice),
                primary=suggested == exchange,
                muted=exchange not in view.moves,
            ),
            Action(
                "End turn", partial(self._play, END), primary=suggested == END, muted=END not in view.moves
            ),
        ]

    def _hint(self, choice: Choice) -> None:
        if choice.view.seat is None:
            raise IllegalMove("A hint is for the player whose cards are on show.")
        self._choose(choice.following(hint(choice.view)))

    def _exchange(self, choice: Choice) -> None:
        if choice.held is None:
            raise IllegalMove("First pick a card. Exchange throws it away and mines another, for one move.")
        self._play(Move("exchange", choice.card))
