"""One question on screen."""

from contextlib import suppress
from functools import partial

from blockplay.base.language import N_, _
from blockplay.course.progress.saving import Progress
from blockplay.course.progress.tries import Record
from blockplay.course.questions.judging import Verdict, given_now, judge
from blockplay.course.questions.quantities import Unclear
from blockplay.course.questions.question import Answer, Question, bare
from blockplay.course.questions.wording import in_english_words, in_spoken_words, worded
from blockplay.course.topic import Topic
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import set_class, set_visible, styled
from blockplay.toolkit.markup import Markup, join, paragraph, prose, tag
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML, Box
from blockplay.toolkit.verdict import Verdict as Feedback
from blockplay.widgets.inputs import input_for
from blockplay.widgets.pictures import questions as pictures


class Card(Box):
    """A check that marks itself. Once it is right, other answers can be tried out and are not recorded."""

    submit_label = N_("Check")
    is_one_try = False
    """A teacher can set this for the exit ticket."""

    def __init__(
        self, panel: Panel, progress: Progress, topic: Topic, question: Question, label: str
    ) -> None:
        super().__init__()
        styled(self, "bp-card", "bp-question", f"bp-{question.role}", f"bp-{question.kind}-question")
        self.question = question
        self._progress, self._topic, self._label = progress, topic, label
        self._input = input_for(panel, worded(question), self._submit)
        self._heading, self._feedback = HTML(), styled(Feedback(lambda: self._answer), "bp-feedback")
        self._buttons, self._meanings = Buttons(panel), Buttons(panel)
        self._form = styled(Box([self._input.widget, self._buttons]), "bp-form")
        self.children = (self._heading, self._form, self._feedback, self._meanings)
        self._doubt: Unclear | None = None
        self._tried_out: Verdict | None = None
        self._submitted: Answer = ""
        if self.record:
            self._input.put(in_spoken_words(question, bare(self.record.latest)))
            if not question.options and not self.verdict:  # An earlier kit took it, and this one asks.
                self._submit()

    @property
    def _answer(self) -> Answer:
        return in_english_words(self.question, self._input.answer)

    @property
    def record(self) -> Record | None:
        return self._progress.work.record(self._topic, self.question)

    @property
    def verdict(self) -> Verdict | None:
        """On the saved answer. None if there is none, or if it no longer fits the question."""
        with suppress(Unclear):
            return judge(self.question, self.record.latest) if self.record else None
        return None

    @property
    def is_done(self) -> bool:
        return bool(self.verdict and self.verdict.right)

    def render(self) -> None:
        if self._answer != self._submitted:
            self._doubt = self._tried_out = None
        is_done = self.is_done
        is_ticked = is_done and not self.question.is_guess
        self._heading.value = pictures.heading(self.question, self._label, is_ticked=is_ticked)
        set_class(self, "bp-done", is_done)
        self._input.render()
        self._buttons.offer(
            Action(_(self.submit_label), self._submit, primary=not is_done), *self._other_ways()
        )
        meanings = self._doubt.meanings if self._doubt else ()
        self._meanings.offer(
            *(Action(_("I mean {answer}", answer=each), partial(self._clarify, each)) for each in meanings)
        )
        said = paragraph(str(self._doubt), kind="note") if self._doubt else self._response()
        self._feedback.give(tag("div", said, role="status") if said else "")

    def _other_ways(self) -> list[Action]:
        return []

    def _response(self) -> Markup:
        if not self.record:
            return Markup()
        if self.verdict and self._answer != bare(self.record.latest):
            kept = paragraph(_("Your right answer is saved already."), kind="quiet") if self.is_done else None
            return join(pictures.feedback(self.question, self._tried_out) if self._tried_out else None, kept)
        changed = paragraph(_("This question has changed since you answered it."), kind="quiet")
        return join(
            pictures.feedback(self.question, self.verdict, self.record.tries) if self.verdict else None,
            changed if self.record.stamp != self.question.stamp else None,
        )

    def _submit(self) -> None:
        answer = self._submitted = self._answer
        self._doubt = self._tried_out = None
        saved = self.record.latest if self.record and self.verdict and self.verdict.right else None
        try:
            # A right answer that is still in the box after a change of language is not read anew.
            answer = saved if saved and bare(saved) == answer else given_now(self.question, answer)
            self._accept(answer, judge(self.question, answer))
        except Unclear as doubt:
            self._doubt = doubt

    def _accept(self, answer: Answer, verdict: Verdict) -> None:
        self._progress.sync()
        has_changed = self.record is not None and self.record.stamp != self.question.stamp
        if self.is_done and not (has_changed and verdict.right):
            self._tried_out = verdict
        else:
            self._progress.answer(self._topic, self.question, answer)

    def _clarify(self, meaning: str) -> None:
        self._input.put(meaning)
        self._submit()


class ExitCard(Card):
    """While the teacher allows one try, it takes one answer, and says nothing about right or wrong."""

    @property
    def is_done(self) -> bool:
        return super().is_done and not self.is_one_try

    def render(self) -> None:
        self.submit_label = N_("Lock in my answer") if self.is_one_try else Card.submit_label
        super().render()
        set_visible(self._form, not self._is_used_up)

    @property
    def _is_used_up(self) -> bool:
        return self.is_one_try and self.record is not None and self.record.stamp == self.question.stamp

    def _response(self) -> Markup:
        if not self.is_one_try:
            return super()._response()
        return pictures.one_try(
            self.question, self.record.latest if self.record and self._is_used_up else None
        )

    def _accept(self, answer: Answer, verdict: Verdict) -> None:
        self._progress.sync()  # Another tab may have had the try.
        if not self._is_used_up:
            super()._accept(answer, verdict)


class WrittenCard(Card):
    """For a teacher to read. It can be changed at any time, and nothing calls it right or wrong."""

    submit_label = N_("Save my answer")

    def _response(self) -> Markup:
        if not self.record:
            return paragraph(
                _("The computer does not mark this. Save it when you have finished."), kind="quiet"
            )
        if self._answer != bare(self.record.latest):
            return paragraph(_("Your changes are not saved yet."), kind="quiet")
        is_for_marks = self.is_one_try or self._topic.kind == "project"
        return pictures.saved_writing("" if is_for_marks else worded(self.question).explain)

    def _accept(self, answer: Answer, verdict: Verdict) -> None:
        self._progress.answer(self._topic, self.question, answer)


class Prediction(Card):
    """A guess. It is made once, and its card says nothing about right or wrong."""

    submit_label = N_("Lock in my guess")
    may_skip = False
    _is_skipped = False

    @property
    def is_done(self) -> bool:
        return self._is_skipped or self.verdict is not None

    def render(self) -> None:
        super().render()
        set_visible(self._form, not self.is_done)

    def outcome(self) -> Markup:
        prompt = tag("p", prose(worded(self.question).prompt), class_="bp-prompt")
        if self.record and self.verdict:
            told = pictures.outcome(self.question, self.record.latest, self.verdict)
        else:
            told = pictures.truth(self.question)
        return tag("div", prompt, told, class_="bp-card bp-question bp-predict")

    def _other_ways(self) -> list[Action]:
        return [Action(_("Skip this guess"), self._skip)] if self.may_skip else []

    def _skip(self) -> None:
        self._is_skipped = True

    def _response(self) -> Markup:
        if self.record and self.verdict:
            return pictures.guess(self.question, self.record.latest)
        return paragraph(_("You skipped this guess."), kind="quiet") if self._is_skipped else Markup()
