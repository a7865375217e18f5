"""Does this card fit? The joining rule, one case at a time."""

from functools import partial

from blockplay.dominoes.sentences import REFUSALS
from blockplay.toolkit.clickable import ClickablePicture
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.markup import Markup, join, paragraph, verdict
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.topics.chains.examples import ATTEMPTS
from blockplay.topics.chains.pictures import attempt_frame, attempt_picture

_SCALE = 0.8


class CardFit(Panel):
    def __init__(self) -> None:
        super().__init__()
        self._index = 0
        self._were_right: list[bool] = []
        self._question, self._result = HTML(), HTML()
        self._picture, self._buttons = ClickablePicture(self), Buttons(self)
        self.show(self._question, self._picture, self._buttons, self._result)

    def render(self) -> None:
        attempt, is_judged = ATTEMPTS[self._index], len(self._were_right) > self._index
        frame = attempt_frame(attempt)
        asked = f"Card {self._index + 1} of {len(ATTEMPTS)}: may the card in the dashed frame lie there?"
        self._question.value = paragraph(asked, kind="big")
        self._picture.draw(attempt_picture(attempt, is_judged), frame, height=frame.height * _SCALE)
        self._result.value = self._feedback() if is_judged else ""
        if not is_judged:
            yes, no = partial(self._answer, says_it_fits=True), partial(self._answer, says_it_fits=False)
            self._buttons.offer(Action("It fits", yes), Action("It does not fit", no))
        else:
            self._buttons.offer(
                Action("Start again" if self._is_done else "Next card", self._go_on, primary=True)
            )

    @property
    def _is_done(self) -> bool:
        return len(self._were_right) == len(ATTEMPTS)

    def _feedback(self) -> Markup:
        misfit, was_right = ATTEMPTS[self._index].misfit, self._were_right[-1]
        fits = "It fits: wherever it touches, the colours match and one of the two edges is a top."
        reason = f"It does not fit. {REFUSALS[misfit]}" if misfit else fits
        score = paragraph(f"You judged {sum(self._were_right)} of {len(ATTEMPTS)} rightly.")
        return join(
            verdict(was_right, "Right! " if was_right else "Look again. ", reason),
            score if self._is_done else None,
        )

    def _answer(self, says_it_fits: bool) -> None:
        fits = ATTEMPTS[self._index].misfit is None
        self._were_right.append(says_it_fits == fits)

    def _go_on(self) -> None:
        if self._is_done:
            self._were_right.clear()
        self._index = len(self._were_right)
