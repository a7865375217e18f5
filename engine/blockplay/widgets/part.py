"""What one cell of a lesson shows."""

from collections.abc import Callable, Sequence

from ipywidgets import Widget

from blockplay.base.language import _
from blockplay.base.places import worded
from blockplay.course.progress.saving import Progress
from blockplay.course.questions.question import Question
from blockplay.course.topic import Topic
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import fixed, set_visible, styled
from blockplay.toolkit.markup import join, paragraph, tag
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML, Box, discard
from blockplay.widgets.question_cards import Card, ExitCard, Prediction, WrittenCard


class Part(Panel):
    """Predictions, a lab that waits for them, checks, and whatever follows. Any of these may be absent."""

    stylesheets = ("widgets/part.css",)

    def __init__(
        self,
        progress: Progress,
        topic: Topic,
        questions: Sequence[Question],
        lab: Panel | None = None,
        then: Sequence[Widget] = (),
        is_outdated: Callable[[], bool] = lambda: False,
        is_one_try: Callable[[], bool] | None = None,
        *,
        may_skip: bool = False,
    ) -> None:
        """`is_one_try` is given only in a class, where the teacher may change it at any moment."""
        super().__init__()
        self.lab = lab
        self._progress, self._is_outdated = progress, is_outdated
        guesses = [each for each in questions if each.is_guess]
        self.predictions = [
            Prediction(self, progress, topic, each, _label(topic, each, guesses)) for each in guesses
        ]
        for prediction in self.predictions:
            prediction.may_skip = may_skip
        checks = [each for each in questions if not each.is_guess]
        self.checks = [
            _card_for(each)(self, progress, topic, each, _label(topic, each, checks)) for each in checks
        ]
        self._exit_cards = [card for card in self.checks if card.question.role == "exit"]
        self._is_one_try = is_one_try or (lambda: False)
        if is_one_try:
            progress.after_each_sync.add(self._follow_teacher)
        self._is_revealed = False
        self._waiting, self._outcomes, self._warning = HTML(), HTML(), HTML()
        self._stage, self._reveal = styled(Box(), "bp-stage"), Buttons(self)
        set_visible(self, bool(questions or lab or then))
        about_the_lab = (self._waiting, self._stage, self._reveal, self._outcomes)
        self.show(*self.predictions, *about_the_lab, *self.checks, *then, self._warning)

    def render(self) -> None:
        is_one_try = self._is_one_try()
        for exit_card in self._exit_cards:
            exit_card.is_one_try = is_one_try
        for card in (*self.predictions, *self.checks):
            card.render()
        is_open = all(card.is_done for card in self.predictions)
        self._render_lab(is_open)
        self._render_outcomes(is_open)
        self._render_warning()
        if self._is_outdated():  # The cards stay as they are, since the pupil may be in the middle of one.
            how = worded(
                _("Press “Start lesson” to get them."), on_the_page=_("Reload this page to get them.")
            )
            self.say(" ".join([_("Your teacher has changed this lesson's questions."), how]))

    def retire(self) -> None:
        """Make way for a newer run of the same cell: stop the lab's work, and free its widgets."""
        styles, *old = self.children
        self._let_go()
        self.children = (styles, fixed(paragraph(_("This part was opened again."), kind="quiet")))
        for widget in old:
            discard(widget)

    def close(self) -> None:
        self._let_go()
        super().close()

    def _let_go(self) -> None:
        self._progress.after_each_sync.discard(self._follow_teacher)
        if self.lab and not self._stage.children:  # Until the guess is made, it is nobody's child.
            discard(self.lab)

    def _follow_teacher(self) -> None:
        is_one_try = self._is_one_try()
        if any(card.is_one_try != is_one_try for card in self._exit_cards):
            self.refresh()

    def _render_warning(self) -> None:
        """While one shows, it listens: any other part of the lesson may be the one that ends the trouble."""
        warning = self._progress.warning
        self._warning.value = (
            tag("div", paragraph("⚠ ", warning, kind="note"), role="alert") if warning else ""
        )
        self._progress.tell(self._render_warning, is_wanted=bool(warning))

    def _render_lab(self, is_open: bool) -> None:
        # Hiding would not do: a hidden lab, with its answers, is still in the page.
        self._stage.children = (self.lab,) if self.lab and is_open else ()
        set_visible(self._stage, bool(self._stage.children))
        for card in self.checks:
            set_visible(card, is_open or not self.lab)
        waiting = tag(
            "p", _("Guess first, and the lab opens here. A guess is never scored."), class_="bp-locked"
        )
        self._waiting.value = waiting if self.lab and not is_open else ""

    def _render_outcomes(self, is_open: bool) -> None:
        if is_open and self.predictions:
            ask = _("Was I right?") if any(card.record for card in self.predictions) else _("Show the answer")
            label = _("Hide the answer") if self._is_revealed else ask
            self._reveal.offer(Action(label, self._toggle_outcomes))
        else:
            self._reveal.offer()
        outcomes = join(card.outcome() for card in self.predictions) if self._is_revealed else ""
        self._outcomes.value = tag("div", outcomes, class_="bp-column", role="status") if outcomes else ""

    def _toggle_outcomes(self) -> None:
        self._is_revealed = not self._is_revealed


def _card_for(question: Question) -> type[Card]:
    if question.kind == "written":
        return WrittenCard
    return ExitCard if question.role == "exit" else Card


def _label(topic: Topic, question: Question, questions: Sequence[Question]) -> str:
    if question.kind == "written":
        name = _("In your own words")
    elif question.role == "exit":
        name = _("Question") if topic.kind == "test" else _("Exit ticket")
    else:
        name = _("Guess first") if question.is_guess else _("Quick check")
    alike = [each for each in questions if _card_for(each) is _card_for(question)]
    if len(alike) == 1:
        return name
    return _(
        "{heading} · {number} of {total}", heading=name, number=alike.index(question) + 1, total=len(alike)
    )
