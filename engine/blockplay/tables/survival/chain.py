"""The chain beside the board. Any block opens."""

from collections.abc import Sequence
from functools import partial

from blockplay.base.language import _, pgettext
from blockplay.survival.sentences import amount
from blockplay.survival.state import Did, State
from blockplay.tables.survival.pictures.blocks import block_picture, chain_picture
from blockplay.toolkit.clickable import ClickablePicture, Spot
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import styled
from blockplay.toolkit.markup import Markup, filled, join, paragraph, tag
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import Box

SHOWN = 2


class ChainStrip(Box):
    def __init__(self, panel: Panel) -> None:
        super().__init__()
        styled(self, "bp-chain-strip")
        self._opened: int | None = None
        self._back = 0
        self._length = 0
        self._is_untouched = True
        self._picture, self._paging = ClickablePicture(panel), Buttons(panel, style="bp-row bp-bar")
        self.children = (self._picture, self._paging)

    def render(self, state: State, is_fresh: bool) -> None:
        """A block lands if the move that added it `is_fresh`."""
        if len(state.chain) != self._length:
            self._length, self._back, self._opened, self._is_untouched = len(state.chain), 0, None, True
        end = self._length - self._back
        numbers = range(max(0, end - SHOWN), end)
        drawn = chain_picture(state.chain, numbers, columns=SHOWN, chosen=self._opened)
        spots = [Spot(area, self._opening(number)) for number, area in drawn.areas.items()]
        lands = is_fresh and self._is_untouched and any(event.did is Did.SEAL for event in state.events)
        self._picture.draw(
            tag("div", drawn.picture, class_="bp-fresh" if lands else None), drawn.frame, spots
        )
        self._paging.offer(
            Action(
                pgettext("survival", "Older"), partial(self._page, 1), muted=not numbers.start, repeats=True
            ),
            Action(
                pgettext("survival", "Newer"), partial(self._page, -1), muted=not self._back, repeats=True
            ),
        )

    def close_block(self) -> None:
        self._opened = None

    def opened_block(self, state: State, names: Sequence[str]) -> Markup:
        if self._opened is None:
            return Markup()
        block, note = state.chain[self._opened], state.notes[self._opened]
        if note is None:
            story = _("Every game starts with this block.")
        elif note.earner is None:
            story = _("{creator} was picked to write it. Nobody was paid.", creator=names[note.creator])
        else:
            creator, earner = names[note.creator], names[note.earner]
            story = _(
                "{creator} was picked to write it. {earner} earned {reward}.",
                creator=creator,
                earner=earner,
                reward=amount(note.reward),
            )
        return join(
            block_picture(block, self._opened, names, narrow=True),
            paragraph(filled(_("The exact text: {text}"), text=tag("code", block.text))),
            paragraph(story, " ", _("Press the block again to close it."), kind="quiet"),
        )

    def _opening(self, number: int) -> Action:
        is_open = number == self._opened
        label = (
            _("Close block {number}", number=number) if is_open else _("Open block {number}", number=number)
        )
        return Action(label, partial(self._open, None if is_open else number))

    def _open(self, number: int | None) -> None:
        self._opened, self._is_untouched = number, False

    def _page(self, blocks: int) -> None:
        self._is_untouched = False
        self._back = max(0, min(self._back + blocks, self._length - SHOWN))
