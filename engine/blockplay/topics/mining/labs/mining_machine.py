"""Let the computer mine, and plot the tries against the difficulty."""

from blockplay.base.text import counted
from blockplay.chain.mining import Search, hash_with_nonce, with_nonce
from blockplay.toolkit.controls import Action, Buttons, Picker, start_or_stop
from blockplay.toolkit.layout import row
from blockplay.toolkit.markup import Markup, join
from blockplay.toolkit.panel import Job, Panel
from blockplay.toolkit.stock import HTML
from blockplay.toolkit.text_boxes import text_box
from blockplay.topics.mining.pictures.searching import meter, try_picture
from blockplay.topics.mining.pictures.tries import tries_plot
from blockplay.topics.mining.searching import HEX_BITS, Stopwatch, reward_text

LEVELS = range(1, 7)
QUICK_LEVELS = range(1, 5)
BLOCKS_OF_EACH = 5


class MiningMachine(Panel):
    def __init__(self) -> None:
        super().__init__()
        self._stopwatch = Stopwatch()
        self._tries: dict[int, list[int]] = {zeros: [] for zeros in LEVELS}
        self._reward = reward_text("Ada")
        self._name = self.watch(text_box("Who gets the reward?", "Ada"), self._rename)
        self._zeros = Picker(self, {counted(zeros, "zero"): zeros for zeros in LEVELS}, 3, self._start_afresh)
        self._buttons, self._progress, self._plot = Buttons(self), HTML(), HTML()
        self._new_block()
        self.show(row(self._name), self._zeros, self._buttons, self._progress, self._plot)

    def _rename(self) -> None:
        self._reward = reward_text(self._name.value)
        self._start_afresh()

    def _start_afresh(self) -> None:
        self.stop()
        self._new_block()

    def _new_block(self) -> None:
        number = 1 + sum(map(len, self._tries.values()))
        self._search = Search(f"{number}|{self._reward}", "0" * HEX_BITS * self._zeros.picked)

    def _mine(self) -> Job:
        if self._search.found is not None:
            self._new_block()
        for _ in self._stopwatch.run(self._search):
            # Counted before the pause, so that a Stop cannot lose a block that was found.
            if self._search.found is not None:
                self._tries[self._zeros.picked].append(self._search.tries)
            yield None

    def _mine_several(self) -> Job:
        for zeros in QUICK_LEVELS:
            self._zeros.pick(zeros)
            self._new_block()
            for _ in range(BLOCKS_OF_EACH):
                yield from self._mine()

    def render(self) -> None:
        search = self._search
        is_paused = search.tries > 0 and search.found is None
        several = f"Mine {BLOCKS_OF_EACH} of each, up to {QUICK_LEVELS[-1]} zeros"
        self._buttons.offer(
            start_or_stop(self, "Go on" if is_paused else "Mine a block", self._mine),
            Action(several, lambda: self.start(self._mine_several())),
        )
        self._progress.value = join(self._latest_try(), meter(search, self._stopwatch))
        self._plot.value = tries_plot(self._tries)

    def _latest_try(self) -> Markup:
        text, nonce = self._search.text, max(self._search.next_nonce - 1, 0)
        return try_picture(
            text, with_nonce("", nonce), hash_with_nonce(text, nonce), "0" * self._zeros.picked
        )
