"""Turn the real bytes of block 0 into the letters of its message."""

from blockplay.base.language import _
from blockplay.toolkit.controls import Action, Buttons, start_or_stop
from blockplay.toolkit.layout import column, row, styled
from blockplay.toolkit.markup import Markup, filled, join, paragraph, tag
from blockplay.toolkit.panel import Job, Panel
from blockplay.toolkit.stock import HTML
from blockplay.topics.money.headline import MESSAGE
from blockplay.topics.money.pictures.headline import bytes_grid, newspaper

_LETTERS_A_FRAME, _FRAME_SECONDS = 4, 0.1


class FirstMessage(Panel):
    stylesheets = ("topics/money/style.css",)

    def __init__(self) -> None:
        super().__init__()
        self._read = 0
        self._paper, self._grid = HTML(), styled(HTML(), "bp-grow")
        self._buttons = Buttons(self, style="bp-even bp-halves")
        self.show(row(column(self._buttons, self._paper, style="bp-grow"), self._grid, style="bp-top"))

    def render(self) -> None:
        self._grid.value = bytes_grid(self._read)
        self._paper.value = join(newspaper(self._read), self._caption())
        if self._read == len(MESSAGE):
            self._buttons.offer(Action(_("Start again"), self._restart))
        else:
            one = Action(_("Read one byte"), lambda: self._advance(1), primary=not self._read, repeats=True)
            rest = start_or_stop(self, _("Read the rest"), self._read_on)._replace(primary=not one.primary)
            self._buttons.offer(one, rest)

    def _caption(self) -> Markup:
        if not self._read:
            return paragraph(_("The marked bytes are the message."), kind="quiet")
        if self._read == len(MESSAGE):
            return paragraph(
                _(
                    "It is a newspaper's headline. The Chancellor looks after the British government's "
                    "money, and a bailout is a rescue with money."
                ),
                kind="note",
            )
        byte = MESSAGE[self._read - 1]
        told = (
            _("The byte {byte} stands for a space.")
            if chr(byte) == " "
            else _("The byte {byte} stands for “{letter}”.")
        )
        return paragraph(filled(told, byte=tag("code", f"{byte:02x}"), letter=chr(byte)), kind="quiet")

    def _advance(self, letters: int) -> None:
        self._read = min(self._read + letters, len(MESSAGE))

    def _read_on(self) -> Job:
        while self._read < len(MESSAGE):
            self._advance(_LETTERS_A_FRAME)
            yield _FRAME_SECONDS

    def _restart(self) -> None:
        self.stop()
        self._read = 0
