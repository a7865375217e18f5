"""Judge six messages, and see the warning signs in each."""

from functools import partial

from blockplay.base.language import _, ngettext
from blockplay.toolkit.controls import Action, Buttons, Stepper
from blockplay.toolkit.layout import fixed, row, styled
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
        self._stepper = Stepper(
            self,
            len(MESSAGES) - 1,
            lambda at: _("Message {number} of {total}", number=at + 1, total=len(MESSAGES)),
            leads=False,
        )
        self._phone, self._answer = HTML(), styled(HTML(), "bp-grow")
        self._choices = Buttons(self, style="bp-even bp-few")
        self.show(
            self._stepper,
            row(fixed(paragraph(_("Is this a scam?"), kind="big")), self._choices),
            row(self._phone, self._answer, style="bp-top"),
        )

    def render(self) -> None:
        message = MESSAGES[self._stepper.position]
        is_judged = message in self._called_scam
        self._phone.value = phone(message, shows_signs=is_judged)
        self._answer.value = self._explain(message) if is_judged else ""
        self._choices.offer(
            self._call(_("Scam"), message, is_scam=True),
            self._call(_("Looks safe"), message, is_scam=False),
            self._onward(is_judged=is_judged),
        )

    def _call(self, label: str, message: Message, *, is_scam: bool) -> Action:
        """The first call stands."""
        said = self._called_scam.get(message)
        judge = partial(self._called_scam.setdefault, message, is_scam)
        return Action(label, judge, mark="◉" if said is is_scam else "", muted=said is (not is_scam))

    def _onward(self, *, is_judged: bool) -> Action:
        waiting = [at for at, each in enumerate(MESSAGES) if each not in self._called_scam]
        if not waiting:
            return Action(_("Start again"), self._restart)
        following = next((at for at in waiting if at > self._stepper.position), waiting[0])
        return Action(
            _("Another message"),
            partial(self._stepper.go_to, following),
            primary=is_judged,
            muted=not is_judged,
        )

    def _explain(self, message: Message) -> Markup:
        right = [each for each, said in self._called_scam.items() if said == bool(each.signs)]
        truth = (
            ngettext(
                "It is a scam, with {count} warning sign.",
                "It is a scam, with {count} warning signs.",
                len(message.signs),
            )
            if message.signs
            else _("It has no warning signs.")
        )
        return join(
            verdict(message in right, _("Right.") if message in right else _("Look again."), " ", truth),
            paragraph(_(message.lesson)),
            paragraph(
                _("You judged {right} of {judged} rightly.", right=len(right), judged=len(self._called_scam)),
                kind="quiet",
            ),
        )

    def _restart(self) -> None:
        self._called_scam.clear()
        self._stepper.go_to(0)
