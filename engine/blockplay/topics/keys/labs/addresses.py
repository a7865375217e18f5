"""Make an address from a public key, and see what its checksum catches and what it misses."""

from functools import partial
from random import Random

from blockplay.base.errors import BadInput
from blockplay.base.language import _
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import fixed
from blockplay.toolkit.markup import Markup, paragraph, verdict
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.toolkit.svg import at_both_widths
from blockplay.toolkit.text_boxes import text_box
from blockplay.topics.keys.addresses import Address, address_of, public_keys, read_address, with_slip
from blockplay.topics.keys.pictures.addresses import address_picture


class Addresses(Panel):
    def __init__(self) -> None:
        super().__init__()
        publics, random = public_keys(), Random()
        self._bens = address_of(publics["Ben"])
        self._typed = self.watch(text_box(_("Ada pays to"), str(self._bens)))
        self._result = HTML()
        tricks = Buttons(
            self,
            Action(_("Make a slip"), lambda: self._write(with_slip(self._bens, random)), repeats=True),
            Action(_("Let a thief swap it"), partial(self._write, address_of(publics["thief"]))),
            Action(_("Put it back"), partial(self._write, self._bens)),
        )
        warning = _("This is a practice address. No real wallet accepts it.")
        self.show(
            fixed(at_both_widths(partial(address_picture, publics["Ben"]))),
            self._typed,
            tricks,
            self._result,
            fixed(paragraph(warning, kind="quiet")),
        )

    def render(self) -> None:
        try:
            self._result.value = self._judge(read_address(self._typed.value))
        except BadInput as error:
            self._result.value = verdict(False, str(error))

    def _judge(self, address: Address) -> Markup:
        if not address.is_sound:
            return verdict(
                False,
                _(
                    "The checksum of {body} is {due}, and not {typed}. "
                    "There is a slip, so Ada's wallet will not pay.",
                    body=address.body,
                    due=address.due_checksum,
                    typed=address.checksum,
                ),
            )
        if address == self._bens:
            return verdict(True, _("The checksum fits. Ada's wallet pays, and Ben gets the coin."))
        return paragraph(
            "▲ ",
            _("The checksum fits, so Ada's wallet pays. But this is not Ben's address, and he gets nothing."),
            kind="note",
        )

    def _write(self, address: Address) -> None:
        self._typed.value = str(address)
