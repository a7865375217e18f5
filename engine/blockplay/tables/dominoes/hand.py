"""A person's side of the table: the prompt, the hand and the buttons of a turn."""

from collections.abc import Callable, Sequence
from functools import partial

from ipywidgets import Widget

from blockplay.base.errors import IllegalMove
from blockplay.base.language import N_, _, pgettext
from blockplay.dominoes.advice import hint
from blockplay.dominoes.moves import END, PASS, SAY_NYET, Move
from blockplay.dominoes.sentences import card_title
from blockplay.tables.dominoes.choice import Choice
from blockplay.tables.dominoes.pictures.hands import hand_picture, hidden_hand_picture
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import column, has_class, styled, visible
from blockplay.toolkit.markup import Markup
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML, Box
from blockplay.toolkit.svg import shortened

_LABELS = {
    "place": N_("Put it here"),
    "attack": N_("Attack it"),
    "defend": N_("Free it"),
    "give": N_("Give it"),
    "play": N_("Play it"),
    "offer": N_("Give it away"),
    "discard": N_("Throw it away"),
    "nyet": N_("Say Nyet!"),
    "pass": N_("Let it happen"),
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
        self._prompt, self._answers = HTML(), Buttons(panel, style="bp-answers")
        self._cards, self._picks = HTML(), Buttons(panel, style="bp-spots bp-fan")
        self._tools = Buttons(panel, style="bp-tools")
        self.children = (
            column(self._prompt, self._answers, style="bp-prompt"),
            styled(Box([self._cards, self._picks]), "bp-clickable", "bp-cards"),
            self._tools,
            cover,
        )

    def add_to_prompt(self, widget: Widget) -> None:
        self.children[0].children = (self._prompt, widget, self._answers)
        # The page can give the keyboard only to a button that it has built already.
        self._answers.offer(Action("", lambda: None))

    def render(self, choice: Choice, prompt: Markup, face_down: int, is_live: bool) -> None:
        """Without a seat in the view, `face_down` cards are drawn, and none can be pressed."""
        self._prompt.value = prompt
        self._answers.offer(*self._answers_to(choice))
        if choice.view.seat is None:
            self._cards.value = hidden_hand_picture(face_down)
        else:
            self._cards.value = hand_picture(choice.hand, raised=choice.held, idle=choice.idle)
        can_press = is_live and not choice.view.outcome
        self._picks.offer(*(self._picks_from(choice) if can_press else ()))
        self._tools.offer(*(self._turn_tools(choice) if can_press else ()))

    def focus_next_step(self) -> None:
        """The keyboard stays near the hand, since the page would scroll to a chain that is out of sight."""
        likely = [each for each in visible(self) if has_class(each, "bp-primary")]
        for button in (likely or list(visible(self._answers))[1:])[:1]:
            button.focus()

    def _picks_from(self, choice: Choice) -> list[Action]:
        idle, suggested = choice.idle, choice.suggested
        wants_a_card = (
            choice.held is None and not (suggested or choice.moves) and len(idle) < len(set(choice.hand))
        )
        return [
            Action(
                _("Your {card}, not playable now", card=card_title(card))
                if card in idle
                else _("Your {card}", card=card_title(card)),
                partial(self._choose, Choice(choice.view, held=index)),
                primary=wants_a_card and card not in idle,
                chosen=index == choice.held,
            )
            for index, card in enumerate(choice.hand)
        ]

    def _answers_to(self, choice: Choice) -> list[Action]:
        """Whatever can be pressed on the table can also be stepped to, for it may be too small to hit."""
        if not (aims := choice.aims):
            return [self._answer(choice, move) for move in choice.moves]
        actions = []
        if len(aims) > 1:
            label = (
                _("Next place")
                if aims[0].verb == "place"
                else pgettext("dominoes", "Next card")
                if aims[0].cells
                else _("Next rival")
            )
            actions.append(Action(label, partial(self._choose, choice.next_aim()), repeats=True))
        if len(choice.pages) > 1:
            is_first_card = len(choice.view.chains[choice.view.turn].cards) == 1
            label = _("Flip the card") if is_first_card else _("More places")
            actions.append(Action(label, partial(self._choose, choice.next_page())))
        return actions + [
            self._answer(choice, aim) for aim in aims if aim == choice.suggested or len(aims) == 1
        ]

    def _answer(self, choice: Choice, move: Move) -> Action:
        label = _(_LABELS[move.verb])
        if move.verb == "play" and move.target is not None:
            label = (
                _("Steal it")
                if move.cells
                else _("On {rival}", rival=shortened(self._names[move.target], 10))
            )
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
            Action(_("Hint"), partial(self._hint, choice), primary=not view.hand, muted=not view.moves),
            Action(
                pgettext("dominoes", "Exchange"),
                partial(self._exchange, choice),
                primary=suggested == exchange,
                muted=exchange not in view.moves,
            ),
            Action(
                _("End turn"), partial(self._play, END), primary=suggested == END, muted=END not in view.moves
            ),
        ]

    def _hint(self, choice: Choice) -> None:
        if choice.view.seat is None:
            raise IllegalMove(_("A hint is for the player whose cards are on show."))
        self._choose(choice.following(hint(choice.view)))

    def _exchange(self, choice: Choice) -> None:
        if choice.held is None:
            raise IllegalMove(
                _("First pick a card. Exchange throws it away and mines another, for one move.")
            )
        self._play(Move("exchange", choice.card))
