"""Bring Ada's keys back on another phone. There is no box to type in, so no real phrase can be entered."""

from functools import partial
from random import Random

from blockplay.base.errors import BadInput
from blockplay.base.language import _
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import fixed, row
from blockplay.toolkit.markup import Markup, paragraph, verdict
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.topics.keys.addresses import Address
from blockplay.topics.keys.phrases import PHRASE_LENGTH, WORDS, addresses_from, shown
from blockplay.topics.keys.pictures.addresses import wallet_picture


class SeedPhrase(Panel):
    stylesheets = ("topics/keys/phrases.css",)

    def __init__(self) -> None:
        super().__init__()
        phrase = Random().sample(WORDS, PHRASE_LENGTH)
        self._adas = addresses_from(phrase)
        self._pressed: list[str] = []
        self._phone, self._result, self._undoing = HTML(), HTML(), Buttons(self)
        choices = (Action(shown(word), partial(self._add, word)) for word in WORDS)
        warning = _("These are practice words. They make no real wallet, and are far too few to be safe.")
        self.show(
            row(fixed(wallet_picture(_("Ada's phone"), phrase, self._adas, "accent")), self._phone),
            Buttons(self, *choices, style="bp-even bp-words"),
            self._undoing,
            self._result,
            fixed(paragraph(warning, kind="quiet")),
        )

    def render(self) -> None:
        made = addresses_from(self._pressed) if len(self._pressed) == PHRASE_LENGTH else []
        self._phone.value = wallet_picture(_("Another phone"), self._pressed, made, "purple")
        self._result.value = self._judge(made)
        self._undoing.offer(
            Action(_("Take one back"), self._take_back, muted=not self._pressed, repeats=True),
            Action(_("Clear the words"), self._pressed.clear, muted=not self._pressed),
        )

    def _judge(self, made: list[Address]) -> Markup:
        if not made:
            return paragraph(
                _("Press {words} words to give them to the other phone.", words=PHRASE_LENGTH), kind="note"
            )
        if made == self._adas:
            return verdict(
                True,
                _("These are Ada's keys. This phone can spend her coins, whether she or a thief holds it."),
            )
        return verdict(False, _("These are quite different keys. This phone cannot spend Ada's coins."))

    def _add(self, word: str) -> None:
        if len(self._pressed) == PHRASE_LENGTH:
            raise BadInput(
                _("The phrase has its {words} words. Take one back, or clear them.", words=PHRASE_LENGTH)
            )
        self._pressed.append(word)

    def _take_back(self) -> None:
        del self._pressed[-1:]
