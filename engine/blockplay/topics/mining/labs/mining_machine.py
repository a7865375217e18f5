"""Let the computer mine, and plot the tries against the difficulty."""

from collections.abc import Sequence
from functools import partial

from blockplay.base.language import (
    _,
    ngettext,
)
from blockplay.chain.mining import Search, hash_with_nonce, with_nonce
from blockplay.toolkit.controls import Action, Buttons, Picker, start_or_stop
from blockplay.toolkit.layout import row, styled
from blockplay.toolkit.markup import Markup, join, paragraph
from blockplay.toolkit.panel import Job, Panel
from blockplay.toolkit.stock import HTML
from blockplay.toolkit.svg import at_both_widths
from blockplay.toolkit.text_boxes import text_box
from blockplay.topics.mining.pictures.searching import meter, try_picture
from blockplay.topics.mining.pictures.tries import tries_plot
from blockplay.topics.mining.searching import HEX_BITS, Stopwatch, reward_text

LEVELS = range(1, 7)
QUICK_LEVELS = range(1, 5)
BLOCKS_OF_EACH = 5


class MiningMachine(Panel):
    stylesheets = ("topics/mining/style.css",)

    def __init__(self) -> None:
        super().__init__()
        self._stopwatch = Stopwatch()
        self._tries: dict[int, list[int]] = {zeros: [] for zeros in LEVELS}
        self._name = self.watch(text_box(_("Who gets the reward?"), "Ada"), self._start_afresh)
        levels = {ngettext("{count} zero", "{count} zeros", zeros): zeros for zeros in LEVELS}
        self._zeros = Picker(self, levels, 3, self._start_afresh)
        self._buttons = Buttons(self, style="bp-even bp-few")
        self._progress, self._plot = styled(HTML(), "bp-grow"), HTML()
        self._start_afresh()
        self.show(
            row(self._name, self._zeros),
            self._buttons,
            row(self._progress, styled(self._plot, "bp-beside"), style="bp-top"),
        )

    def _start_afresh(self) -> None:
        self.stop()
        self._to_mine: list[int] = []
        """The zeros of each block that was asked for and is not yet found. It outlasts a Stop."""
        self._search: Search | None = None  # It stays so if the name is refused.
        self._search = self._new_block()

    def _new_block(self) -> Search:
        number = 1 + sum(map(len, self._tries.values()))
        return Search(f"{number}|{reward_text(self._name.value)}", "0" * HEX_BITS * self._zeros.picked)

    def _mine(self, blocks: Sequence[int]) -> Job:
        """Mine these blocks, unless some are still waiting."""
        self._search = self._search or self._new_block()
        self._to_mine = self._to_mine or list(blocks)
        while self._to_mine:
            if self._search.found is not None or self._zeros.picked != self._to_mine[0]:
                self._zeros.pick(self._to_mine[0])
                self._search = self._new_block()
            for _step in self._stopwatch.run(self._search):
                # Counted before the pause, so that a Stop cannot lose a block that was found.
                if self._search.found is not None:
                    self._tries[self._to_mine.pop(0)].append(self._search.tries)
                yield None

    def _mine_several(self) -> None:
        if len(self._to_mine) == 1:  # A single block gives way, but a batch goes on.
            self._to_mine.clear()
        self.start(self._mine(sorted([*QUICK_LEVELS] * BLOCKS_OF_EACH)))

    def render(self) -> None:
        self._buttons.offer(
            start_or_stop(
                self,
                _("Go on") if self._to_mine else _("Mine a block"),
                partial(self._mine, [self._zeros.picked]),
            ),
            Action(
                _(
                    "Mine {blocks} of each, up to {zeros} zeros",
                    blocks=BLOCKS_OF_EACH,
                    zeros=QUICK_LEVELS[-1],
                ),
                self._mine_several,
            ),
        )
        self._progress.value = self._describe(self._search) if self._search else ""
        self._plot.value = at_both_widths(partial(tries_plot, self._tries))

    def _describe(self, search: Search) -> Markup:
        text, nonce, waiting = search.text, max(search.next_nonce - 1, 0), len(self._to_mine)
        return join(
            try_picture(text, with_nonce("", nonce), hash_with_nonce(text, nonce), "0" * self._zeros.picked),
            meter(search, self._stopwatch),
            paragraph(ngettext("{count} block to go.", "{count} blocks to go.", waiting), kind="quiet")
            if waiting > 1
            else None,
        )
