"""Writing a block: pick it from a few, fill in its parts, or type all of it."""

from collections.abc import Callable, Sequence
from functools import partial

from ipywidgets import Text

from blockplay.base.errors import IllegalMove
from blockplay.base.language import N_, _, pgettext
from blockplay.survival.blocks import FIRST_VALUES, PARTS, Part, block_text, read_block
from blockplay.survival.sentences import part_name
from blockplay.tables.survival.pictures.claims import spaced
from blockplay.toolkit.controls import Action
from blockplay.toolkit.layout import set_visible, styled
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import Box
from blockplay.toolkit.text_boxes import on_enter, text_box

SHORT_LEVELS = {"pick": N_("Pick it"), "parts": N_("Fill it in"), "type": N_("Type it")}


class Composer(Box):
    """The boxes of the two harder ways. The buttons of all three are the area's, so that the focus stays."""

    def __init__(self, panel: Panel, level: str, submit: Callable[[str], None]) -> None:
        super().__init__()
        styled(self, "bp-column", "bp-mono")
        self.level, self._submit = level, submit
        self._parts = [text_box(_caption(part)) for part in PARTS]
        self._form = styled(Box(self._parts), "bp-block-form")
        self._whole = styled(
            text_box(
                pgettext("survival", "Block"),
                placeholder=_("like {text}", text=spaced(block_text(FIRST_VALUES))),
            ),
            "bp-whole",
        )
        self._in_use: Text | None = None
        on_enter(panel, [*self._parts, self._whole], self._submit_typed)
        self.children = (self._form, self._whole)

    def start_from(self, text: str) -> None:
        """Empty the boxes for a new block, or fill them with the one that is to be mended."""
        self._whole.value = spaced(text)
        for box, value in zip(self._parts, read_block(text) or [""] * len(PARTS), strict=True):
            box.value = value

    def render(self, is_open: bool) -> None:
        first_box = {"parts": self._parts[0], "type": self._whole}.get(self.level) if is_open else None
        set_visible(self._form, first_box is self._parts[0])
        set_visible(self._whole, first_box is self._whole)
        set_visible(self, first_box is not None)
        if first_box and first_box is not self._in_use:
            first_box.focus()
        self._in_use = first_box

    def actions(self, label: str, choices: Sequence[str]) -> list[Action]:
        if self.level == "pick":
            return [Action(spaced(text), partial(self._submit, text)) for text in choices]
        return [Action(label, self._submit_typed, primary=True)]

    def _submit_typed(self) -> None:
        if self._in_use:
            self._submit(self._whole.value if self.level == "type" else self._joined_parts())

    def _joined_parts(self) -> str:
        values = []
        for part, box in zip(PARTS, self._parts, strict=True):
            value = box.value.strip().upper().removeprefix(part.mark)
            if not value:
                raise IllegalMove(_("Fill in {part} first.", part=part_name(part)))
            values.append(part.tidy(value))
        return block_text(values)


def _caption(part: Part) -> str:
    if part.seat is None:
        return pgettext("survival", "Link")
    seat = part.seat + 1
    return _("Position {seat}", seat=seat) if part.kind == "position" else _("Tokens {seat}", seat=seat)
