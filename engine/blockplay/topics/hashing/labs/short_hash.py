"""Race by hand to find two texts with the same short hash."""

from blockplay.base.errors import BadInput
from blockplay.base.language import _, ngettext
from blockplay.chain.messages import message_bytes
from blockplay.toolkit.controls import Action, Buttons, Picker
from blockplay.toolkit.layout import row, styled
from blockplay.toolkit.markup import Markup, filled, join, paragraph, tag, verdict
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.toolkit.text_boxes import on_enter, text_box
from blockplay.topics.hashing.collisions import Hunt, expected_tries, short_hashes
from blockplay.topics.hashing.pictures.characters import spelled_out
from blockplay.topics.hashing.pictures.collisions import boxes, collision_table
from blockplay.topics.hashing.spelling import MAX_SHORT_BYTES

LENGTHS = (1, 2)


class ShortHash(Panel):
    stylesheets = ("topics/hashing/style.css",)

    def __init__(self) -> None:
        super().__init__()
        sizes = {
            ngettext(
                "{count} digit: {boxes} boxes",
                "{count} digits: {boxes} boxes",
                digits,
                boxes=short_hashes(digits),
            ): digits
            for digits in LENGTHS
        }
        self._size = styled(Picker(self, sizes, 1, self._restart), "bp-even", "bp-sizes")
        self._box = text_box(_("Your text"), placeholder=_("any word, then Enter"))
        on_enter(self, [self._box], self._drop)
        buttons = Buttons(
            self, Action(_("Drop it in"), self._drop, primary=True), Action(_("New race"), self._restart)
        )
        self._status, self._boxes = styled(HTML(), "bp-grow"), HTML()
        self._restart()
        self.show(self._size, row(self._box, buttons), row(self._boxes, self._status, style="bp-top bp-race"))

    def _restart(self) -> None:
        self._hunt = Hunt(self._size.picked)

    def _drop(self) -> None:
        if not message_bytes(self._box.value, MAX_SHORT_BYTES):
            raise BadInput(_("Type a word first."))
        if self._hunt.collision:
            self._restart()
        if not self._hunt.add(self._box.value):
            self.say(_("You have tried that one. A collision needs two different texts."))
        self._box.value = ""

    def render(self) -> None:
        self._boxes.value = boxes(self._hunt)
        self._status.value = _status(self._hunt)


def _status(hunt: Hunt) -> Markup:
    if hunt.collision:
        usual = _("On average it takes about {texts:.0f}.", texts=expected_tries(hunt.digits))
        return join(
            verdict(
                True, tag("strong", _("A collision, after {texts} texts!", texts=hunt.tries), " "), usual
            ),
            collision_table(hunt.collision),
        )
    if not hunt.tries:
        return paragraph(_("Each text goes into the box that matches the start of its hash."))
    text, start = spelled_out(hunt.boxes[hunt.latest_box]), tag("code", hunt.latest_box)
    return paragraph(
        filled(_("The hash of {text} starts with {digits}."), text=text, digits=start),
        " ",
        _(
            "The next new text has {used} in {boxes} chances to land on another.",
            used=hunt.tries,
            boxes=short_hashes(hunt.digits),
        ),
    )
