"""Judge six messages, and see the warning signs in each."""

from functools import partial

from blockplay.base.text import counted
from blockplay.toolkit.controls import Action, Buttons, Stepper
from blockplay.toolkit.layout import column, row
from blockplay.toolkit.markup import Markup, join, paragraph, verdict
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.topics.keys.pictures.scams import phone
from blockplay.topics.keys.scams import MESSAGES, Message


class SpotTheScam(Panel):
    stylesheets = ("topics/keys/scams.css",)

    def __init__(self) -> None:
        super().__init__()
        self._called_scam: dict[Message, bool] = {}
        self._stepper = Stepper(self, len(MESSAGES) - 1, lambda at: f"Message {at + 1} of {len(MESSAGES)}")
        self._phone, self._choices, self._answer = HTML(), Buttons(self), HTML()
        beside = column(self._answer, self._choices, style="bp-grow")
        self.show(self._stepper, row(self._phone, beside, style="bp-top"))

    def render(self) -> None:
        message = MESSAGES[self._stepper.position]
        self._phone.value = phone(message, shows_signs=message in self._called_scam)
        if message not in self._called_scam:
            self._answer.value = paragraph("Is this a scam?", kind="big")
            self._choices.offer(
                Action("Scam", partial(self._judge, message, is_scam=True)),
                Action("Looks safe", partial(self._judge, message, is_scam=False)),
            )
            return
        self._answer.value = self._explain(message)
        if waiting := [at for at, each in enumerate(MESSAGES) if each not in self._called_scam]:
            self._choices.offer(
                Action("Another message", partial(self._stepper.go_to, waiting[0]), primary=True)
            )
        else:
            self._choices.offer(Action("Start again", self._restart))

    def _judge(self, message: Message, *, is_scam: bool) -> None:
        self._called_scam[message] = is_scam

    def _explain(self, message: Message) -> Markup:
        right = [each for each, said in self._called_scam.items() if said == bool(each.signs)]
        truth = (
            f"It is a scam, with {counted(len(message.signs), 'warning sign')}."
            if message.signs
            else "It has no warning signs."
        )
        return join(
            verdict(message in right, "Right. " if message in right else "Look again. ", truth),
            paragraph(message.lesson),
            paragraph(f"You judged {len(right)} of {len(self._called_scam)} rightly.", kind="quiet"),
        )

    def _restart(self) -> None:
        self._called_scam.clear()
        self._stepper.go_to(0)
