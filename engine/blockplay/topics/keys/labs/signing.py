"""Sign a payment, alter it on its way, and see the check fail."""

from functools import partial

from blockplay.base.errors import BadInput
from blockplay.base.language import _
from blockplay.chain.keys import KeyPair, verify
from blockplay.chain.messages import message_bytes
from blockplay.toolkit.controls import Action, Buttons, Picker
from blockplay.toolkit.layout import column, fixed, row, set_visible, styled
from blockplay.toolkit.markup import join, verdict
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.toolkit.svg import at_both_widths
from blockplay.toolkit.text_boxes import on_enter, text_box
from blockplay.topics.keys.pictures.icons import learning_only
from blockplay.topics.keys.pictures.signature import signature_picture

MOST_BYTES = 500


class Signing(Panel):
    def __init__(self) -> None:
        super().__init__()
        self._keys = {name: KeyPair.new() for name in ("Ada", "Ben")}
        self._signed, self._signature = "", b""
        self._draft = styled(self.watch(text_box(_("Ada writes"), _("Ada pays Ben 5"))), "bp-grow")
        self._arrived = styled(self.watch(text_box(_("What arrives"))), "bp-grow")
        self._checker = Picker(
            self, {_("{name}'s public key", name=name): name for name in self._keys}, "Ada"
        )
        self._sign_button, self._result = Buttons(self), HTML()
        tricks = Buttons(
            self,
            Action(_("Add a zero"), self._add_zero, repeats=True),
            Action(_("Put it back"), self._put_back),
        )
        self._checking = column(
            row(self._arrived, tricks),
            row(fixed(join(_("Check it with"))), self._checker),
            self._result,
        )
        on_enter(self, [self._draft], self._sign)
        self.show(row(self._draft, self._sign_button), self._checking, fixed(learning_only()))

    def render(self) -> None:
        is_signed = bool(self._signature) and self._draft.value == self._signed
        self._sign_button.offer(Action(_("Sign with Ada's secret key"), self._sign, primary=not is_signed))
        set_visible(self._checking, is_signed)
        if not is_signed:
            return
        arrived, name = self._arrived.value, self._checker.picked
        try:
            fits = verify(self._keys[name].public, message_bytes(arrived, MOST_BYTES), self._signature)
        except BadInput as error:
            self._result.value = verdict(False, str(error))
            return
        if fits:
            finding = _("This is {name}'s signature for exactly these words.", name=name)
        else:
            finding = _("This is not {name}'s signature for exactly these words.", name=name)
        draw = partial(
            signature_picture, self._signed, arrived, self._signature, checked_with=name, fits=fits
        )
        self._result.value = join(at_both_widths(draw), verdict(fits, finding))

    def _sign(self) -> None:
        self._signature = self._keys["Ada"].sign(message_bytes(self._draft.value, MOST_BYTES))
        self._signed = self._draft.value
        self._put_back()

    def _add_zero(self) -> None:
        self._arrived.value += "0"

    def _put_back(self) -> None:
        self._arrived.value = self._signed
