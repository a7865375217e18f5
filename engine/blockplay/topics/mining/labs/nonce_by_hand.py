"""Mine a block one try at a time."""

from functools import partial

from blockplay.base.language import (
    _,
    ngettext,
)
from blockplay.chain.hexadecimal import leading_zeros
from blockplay.chain.mining import hash_with_nonce, with_nonce
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import row, styled
from blockplay.toolkit.markup import Markup, join, paragraph, verdict
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.toolkit.svg import at_both_widths
from blockplay.toolkit.text_boxes import text_box
from blockplay.topics.mining.pictures.searching import try_picture
from blockplay.topics.mining.pictures.tries import landing_picture
from blockplay.topics.mining.searching import reward_text


class NonceByHand(Panel):
    stylesheets = ("topics/mining/style.css",)

    def __init__(self) -> None:
        super().__init__()
        self._name = self.watch(text_box(_("Who gets the reward?"), "Ada"), self._restart)
        self._buttons, self._latest, self._landed = Buttons(self), styled(HTML(), "bp-grow"), HTML()
        self._restart()
        self.show(
            row(self._name, self._buttons),
            row(self._latest, styled(self._landed, "bp-beside"), style="bp-top"),
        )

    def _restart(self) -> None:
        self._hashes: list[str] = []  # First, so that a name that is refused has no tries.
        self._try()

    @property
    def _is_mined(self) -> bool:
        return bool(self._hashes) and leading_zeros(self._hashes[-1]) > 0

    def _try(self) -> None:
        if self._is_mined:
            self.say(_("This block is mined. Type another name to mine a new one."))
        else:
            self._hashes.append(hash_with_nonce(reward_text(self._name.value), len(self._hashes)))

    def _back(self) -> None:
        if len(self._hashes) > 1:
            self._hashes.pop()

    def render(self) -> None:
        nonce = len(self._hashes) - 1
        self._buttons.offer(
            Action(_("Back"), self._back, muted=nonce < 1, repeats=True),
            Action(
                _("Try the next nonce"),
                self._try,
                primary=not self._is_mined,
                muted=self._is_mined,
                repeats=True,
            ),
        )
        if not self._hashes:
            self._latest.value = self._landed.value = ""
            return
        self._landed.value = at_both_widths(partial(landing_picture, self._hashes))
        self._latest.value = join(
            try_picture(reward_text(self._name.value), with_nonce("", nonce), self._hashes[-1], "0"),
            self._told(len(self._hashes)),
        )

    def _told(self, tries: int) -> Markup:
        if self._is_mined:
            mined = ngettext(
                "Mined in {count} try! Tell anyone “nonce {nonce}”, and they can check it with one hash.",
                "Mined in {count} tries! Tell anyone “nonce {nonce}”, and they can check it with one hash.",
                tries,
                nonce=tries - 1,
            )
            return verdict(True, mined)
        so_far = ngettext(
            "{count} try so far. Each ball is a nonce. You need one in bin 0.",
            "{count} tries so far. Each ball is a nonce. You need one in bin 0.",
            tries,
        )
        return paragraph(so_far, kind="quiet")
