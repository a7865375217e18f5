"""Mine a block one try at a time."""

from blockplay.base.text import counted
from blockplay.chain.hexadecimal import leading_zeros
from blockplay.chain.mining import hash_with_nonce, with_nonce
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import row
from blockplay.toolkit.markup import join, paragraph, verdict
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.toolkit.text_boxes import text_box
from blockplay.topics.mining.pictures.searching import try_picture
from blockplay.topics.mining.pictures.tries import landing_picture
from blockplay.topics.mining.searching import reward_text


class NonceByHand(Panel):
    def __init__(self) -> None:
        super().__init__()
        self._name = self.watch(text_box("Who gets the reward?", "Ada"), self._restart)
        self._buttons, self._pictures = Buttons(self), HTML()
        self._restart()
        self.show(row(self._name, self._buttons), self._pictures)

    def _restart(self) -> None:
        self._text = reward_text(self._name.value)
        self._hashes = [hash_with_nonce(self._text, 0)]

    @property
    def _is_mined(self) -> bool:
        return leading_zeros(self._hashes[-1]) > 0

    def _try(self) -> None:
        if self._is_mined:
            self.say("This block is mined. Type another name to mine a new one.")
        else:
            self._hashes.append(hash_with_nonce(self._text, len(self._hashes)))

    def _back(self) -> None:
        if len(self._hashes) > 1:
            self._hashes.pop()

    def render(self) -> None:
        nonce = len(self._hashes) - 1
        self._buttons.offer(
            Action("Back", self._back, muted=nonce == 0),
            Action("Try the next nonce", self._try, primary=not self._is_mined, muted=self._is_mined),
        )
        tries = counted(len(self._hashes), "try", "tries")
        self._pictures.value = join(
            try_picture(self._text, with_nonce("", nonce), self._hashes[-1], "0"),
            landing_picture(self._hashes),
            verdict(
                True, f"Mined in {tries}! Tell anyone “nonce {nonce}”, and they can check it with one hash."
            )
            if self._is_mined
            else paragraph(f"{tries} so far. Each ball is a nonce. You need one in bin 0.", kind="quiet"),
        )
