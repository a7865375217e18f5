"""The words of a question card."""

from blockplay.base.language import _, ngettext
from blockplay.base.text import isolated
from blockplay.course.questions.judging import Verdict
from blockplay.course.questions.question import Answer, Question, plain
from blockplay.course.questions.wording import said, shown_answer, worded
from blockplay.toolkit.markup import Markup, filled, join, paragraph, prose, tag, verdict


def heading(question: Question, label: str, *, is_ticked: bool) -> Markup:
    name = _("{heading} · extra", heading=label) if question.extra else label
    badge = tag("div", f"✓ {name}" if is_ticked else name, class_="bp-badge")
    return tag(
        "div", badge, tag("p", prose(worded(question).prompt), class_="bp-prompt"), data_question=question.id
    )


def feedback(question: Question, result: Verdict, tries: int = 0) -> Markup:
    message = said(question, result.message)
    if result.right:
        return verdict(True, tag("strong", _("Right!"), " "), prose(message))
    so_far = ngettext("({count:,} try)", "({count:,} tries)", tries)
    count = tag("span", " ", so_far, class_="bp-quiet") if tries > 1 else None
    return verdict(False, tag("strong", _("Not yet."), " "), prose(message or _("Have another go.")), count)


def guess(question: Question, answer: Answer) -> Markup:
    return paragraph(filled(_("Your guess: {answer}"), answer=_given(question, answer)))


def one_try(question: Question, answer: Answer | None) -> Markup:
    if answer is None:
        return paragraph(_("You have one try, so check your answer first."), kind="quiet")
    saved = paragraph(_("It is saved. Your teacher will go over the answers."), kind="quiet")
    return join(paragraph(filled(_("Your answer: {answer}"), answer=_given(question, answer))), saved)


def outcome(question: Question, answer: Answer, result: Verdict) -> Markup:
    """A prediction beside the truth. A wrong guess is no failure, so it gets no cross."""
    if result.right:
        told = verdict(True, tag("strong", _("Well guessed!"), " "), prose(worded(question).explain))
    else:
        told = truth(question, own_hint=result.message if result.message != question.hint else "")
    return join(guess(question, answer), told)


def truth(question: Question, own_hint: str = "") -> Markup:
    shown = worded(question)
    right = _on_screen(question, shown.written(shown.answer)).rstrip(".")
    answer = tag("strong", _("The answer: {answer}.", answer=right), " ")
    return paragraph(answer, prose(f"{shown.explain} {said(question, own_hint)}".strip()), kind="note")


def saved_writing(model: str) -> Markup:
    compare = (
        [" ", filled(_("Compare it with this: {model_answer}"), model_answer=prose(model))] if model else None
    )
    return paragraph(tag("strong", _("Saved.")), compare, kind="note")


def _given(question: Question, answer: Answer) -> Markup:
    return tag("strong", _on_screen(question, shown_answer(question, answer)))


def _on_screen(question: Question, text: str) -> str:
    return isolated(plain(text) if question.options else text)
