"""The chain beside the board. Any block opens."""

from collections.abc import Sequence
from functools import partial

from blockplay.survival.sentences import amount
from blockplay.survival.state import State
from blockplay.tables.survival.pictures.blocks import block_picture, chain_picture
from blockplay.toolkit.clickable import ClickablePicture, Spot
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import styled
from blockplay.toolkit.markup import Markup, join, paragraph, tag
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import Box

SHOWN = 3


class ChainColumn(Box):
    def __init__(self, panel: Panel) -> None:
        super().__init__()
        styled(self, "bp-column", "bp-chain-column")
        self._opened: int | None = None
        self._back = 0
        self._length = 0
        self._picture, self._paging = ClickablePicture(panel), Buttons(panel, style="bp-row bp-bar")
        self.children = (self._picture, self._paging)

    def render(self, state: State) -> None:
        if len(state.chain) != self._length:
            self._length, self._back, self._opened = len(state.chain), 0, None
        end = self._length - self._back
        numbers = range(max(0, end - SHOWN), end)
        drawn = chain_picture(state.chain, numbers, columns=1, chosen=self._opened)
        spots = [Spot(area, self._opening(number)) for number, area in drawn.areas.items()]
        self._picture.draw(drawn.picture, drawn.frame, spots)
        self._paging.offer(
            Action("Older", partial(self._page, 1), muted=not numbers.start),
            Action("Newer", partial(self._page, -1), muted=not self._back),
        )

    def opened_block(self, state: State, names: Sequence[str]) -> Markup:
        if self._opened is None:
            return Markup()
        block, note = state.chain[self._opened], state.notes[self._opened]
        if note is None:
            story = "Every game starts with this block."
        elif note.earner is None:
            story = f"{names[note.creator]} was picked to write it. Nobody was paid."
        else:
            creator, earner = names[note.creator], names[note.earner]
            story = f"{creator} was picked to write it. {earner} earned {amount(note.reward)}."
        return join(
            block_picture(block, self._opened, names),
            paragraph("The exact text: ", tag("code", block.text)),
            paragraph(story, " Press the block again to close it.", kind="quiet"),
        )

    def _opening(self, number: int) -> Action:
        is_open = number == self._opened
        label = f"Close block {number}" if is_open else f"Open block {number}"
        return Action(label, partial(self._open, None if is_open else number))

    def _open(self, number: int | None) -> None:
        self._opened = number

    def _page(self, blocks: int) -> None:
        self._back = max(0, min(self._back + blocks, self._length - SHOWN))
