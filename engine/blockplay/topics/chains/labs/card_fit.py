"""Does this card fit? The joining rule, one case at a time."""

from functools import partial

from blockplay.base.language import N_, _
from blockplay.dominoes.sentences import REFUSALS
from blockplay.toolkit.clickable import ClickablePicture
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.markup import Markup, join, paragraph, verdict
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.topics.chains.examples import ATTEMPTS
from blockplay.topics.chains.pictures import attempt_frame, attempt_picture

_SCALE = 0.8
_ANSWERS = {N_("It fits"): True, N_("It does not fit"): False}


class CardFit(Panel):
    stylesheets = ("topics/chains/style.css",)

    def __init__(self) -> None:
        super().__init__()
        self._index = 0
        self._said: list[bool] = []
        self._question, self._result = HTML(), HTML()
        self._picture, self._buttons = ClickablePicture(self), Buttons(self, style="bp-even bp-answers")
        self.show(self._question, self._picture, self._buttons, self._result)

    def render(self) -> None:
        attempt, is_judged = ATTEMPTS[self._index], self._is_judged
        frame = attempt_frame(attempt)
        asked = _(
            "Card {number} of {cards}: may the card in the dashed frame lie there?",
            number=self._index + 1,
            cards=len(ATTEMPTS),
        )
        self._question.value = paragraph(asked, kind="big")
        self._picture.draw(attempt_picture(attempt, is_judged), frame, height=frame.height * _SCALE)
        self._result.value = self._feedback() if is_judged else ""
        said = self._said[-1] if is_judged else None
        self._buttons.offer(
            *(
                Action(_(label), partial(self._answer, fits), chosen=fits is said, muted=is_judged)
                for label, fits in _ANSWERS.items()
            ),
            Action(
                _("Start again") if self._is_done else _("Next card"),
                self._go_on,
                primary=is_judged,
                muted=not is_judged,
            ),
        )

    @property
    def _is_judged(self) -> bool:
        return len(self._said) > self._index

    @property
    def _is_done(self) -> bool:
        return len(self._said) == len(ATTEMPTS)

    def _feedback(self) -> Markup:
        were_right = [said == (each.misfit is None) for said, each in zip(self._said, ATTEMPTS, strict=False)]
        misfit, was_right = ATTEMPTS[self._index].misfit, were_right[-1]
        fits = _("It fits: wherever it touches, the colours match and one of the two edges is a top.")
        reason = _("It does not fit. {reason}", reason=_(REFUSALS[misfit])) if misfit else fits
        score = paragraph(
            _("You judged {right} of {cards} rightly.", right=sum(were_right), cards=len(ATTEMPTS))
        )
        return join(
            verdict(was_right, _("Right!") if was_right else _("Look again."), " ", reason),
            score if self._is_done else None,
        )

    def _answer(self, says_it_fits: bool) -> None:
        if not self._is_judged:
            self._said.append(says_it_fits)

    def _go_on(self) -> None:
        if not self._is_judged:
            self.say(_("First say whether this card fits."))
        if self._is_done:
            self._said.clear()
        self._index = len(self._said)
