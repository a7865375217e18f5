"""Check a real block's header, or any that is pasted, step by step."""

from dataclasses import replace
from functools import partial

from blockplay.base.errors import BadInput
from blockplay.base.language import N_, _, ngettext, numeral
from blockplay.chain.headers import Header
from blockplay.chain.hexadecimal import leading_zeros
from blockplay.toolkit.controls import Action, Buttons, Picker, Stepper
from blockplay.toolkit.header_pictures import bytes_picture, hashing_picture, header_verdict, target_picture
from blockplay.toolkit.layout import fixed, row, set_visible, styled
from blockplay.toolkit.markup import Markup, join, paragraph, tag
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.toolkit.svg import at_both_widths
from blockplay.toolkit.text_boxes import text_box
from blockplay.topics.real_bitcoin.byte_order import check_byte_order
from blockplay.topics.real_bitcoin.landmarks import LANDMARKS
from blockplay.topics.real_bitcoin.pictures.header import parts_table

STEPS = (N_("Read its six parts"), N_("Hash it twice"), N_("Compare with the target"))
CHANGES = {"time": N_("Add a second to the time"), "nonce": N_("Add 1 to the nonce")}


class HeaderCheck(Panel):
    def __init__(self) -> None:
        super().__init__()
        self._changed: set[str] = set()
        blocks: dict[str, int | None] = {numeral(height): height for height in LANDMARKS}
        self._block = Picker(self, blocks | {_("Paste a header"): None}, 0, self._changed.clear)
        self._pasted = styled(
            self.watch(text_box(_("A header: 160 characters"), lines=3), self._changed.clear), "bp-mono"
        )
        self._stepper = Stepper(
            self,
            len(STEPS) - 1,
            lambda at: _(
                "Step {step} of {steps}: {title}", step=at + 1, steps=len(STEPS), title=_(STEPS[at])
            ),
        )
        self._bytes, self._step, self._changes = HTML(), HTML(), Buttons(self)
        self.show(
            row(fixed(join(_("Block"))), self._block),
            self._pasted,
            self._changes,
            self._stepper,
            self._bytes,
            self._step,
        )

    def render(self) -> None:
        height = self._block.picked
        set_visible(self._pasted, height is None)
        self._changes.offer(
            *(
                Action(_(label), partial(self._toggle, part), chosen=part in self._changed)
                for part, label in CHANGES.items()
            )
        )
        try:
            header = self._header()
        except BadInput as error:
            self._bytes.value = paragraph(str(error), kind="bad") if self._pasted.value.strip() else ""
            self._step.value = ""
            return
        self._bytes.value = join(tag("h3", self._title()), at_both_widths(partial(bytes_picture, header)))
        self._step.value = self._describe(header)

    def _title(self) -> str:
        height = self._block.picked
        if height is None:
            return _("Your header (changed by you)") if self._changed else _("Your header")
        story = _(LANDMARKS[height].story)
        if self._changed:
            return _("Block {height:,}: {story} (changed by you)", height=height, story=story)
        return _("Block {height:,}: {story}", height=height, story=story)

    def _header(self) -> Header:
        height = self._block.picked
        if height is None:
            header = Header.from_hex(self._pasted.value)
            check_byte_order(header)
        else:
            header = LANDMARKS[height].header
        return replace(header, **{part: (getattr(header, part) + 1) % 2**32 for part in self._changed})

    def _describe(self, header: Header) -> Markup:
        if self._stepper.position == 0:
            return join(
                parts_table(header),
                paragraph(_("Each part is stored with its bytes from last to first."), kind="quiet"),
            )
        if self._stepper.position == 1:
            return at_both_widths(partial(hashing_picture, header))
        zeros = leading_zeros(header.hash)
        return join(
            at_both_widths(partial(target_picture, header)),
            paragraph(
                ngettext("The hash starts with {count} zero.", "The hash starts with {count} zeros.", zeros)
            ),
            header_verdict(header),
        )

    def _toggle(self, part: str) -> None:
        self._changed.symmetric_difference_update({part})
