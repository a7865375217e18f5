"""Change one letter and see which bits of the hash flip. Then do it a thousand times."""

from collections.abc import Iterable
from functools import partial
from itertools import islice
from random import Random

from blockplay.base.errors import BadInput
from blockplay.base.language import _, ngettext, pgettext
from blockplay.chain.messages import message_bytes
from blockplay.chain.sha256 import HASH_BITS
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import column, row, styled
from blockplay.toolkit.markup import Markup, join, paragraph, tag
from blockplay.toolkit.panel import Job, Panel
from blockplay.toolkit.stock import HTML
from blockplay.toolkit.text_boxes import text_box
from blockplay.topics.hashing.avalanche import USUAL_FLIPS, Comparison, Spread, compare, one_letter_changes
from blockplay.topics.hashing.pictures.avalanche import flipped_bits, spread_plot
from blockplay.topics.hashing.spelling import MAX_SHORT_BYTES

BATCHES = (100, 10_000)


class Avalanche(Panel):
    stylesheets = ("topics/hashing/style.css",)

    def __init__(self, seed: int | None = None) -> None:
        super().__init__()
        self._chance = Random(seed)
        self._first = self.watch(
            styled(
                text_box(_("First text"), pgettext("texts one letter apart", "Meet me at the oak")), "bp-grow"
            )
        )
        self._second = self.watch(
            styled(
                text_box(_("Second text"), pgettext("texts one letter apart", "Meet me at the oar")),
                "bp-grow",
            )
        )
        self._spread = Spread()
        self._plotted = self._batch = self._left = 0
        self._buttons = Buttons(self, style="bp-even")
        self._pair, self._summary, self._plot = HTML(), HTML(), HTML()
        results = row(column(self._pair, self._summary), self._plot, style="bp-top bp-avalanche")
        self.show(row(self._first, self._second), self._buttons, results)

    def _change_one(self) -> None:
        change = next(one_letter_changes(_short(self._first.value), self._chance))
        self._second.value = change.second
        self._spread[change.flips] += 1

    def _begin(self, tries: int) -> None:
        """A batch that was stopped goes on with the tries that it has left."""
        changes = one_letter_changes(_short(self._first.value), self._chance)
        if tries != self._batch or not self._left:
            self._batch = self._left = tries
        self.start(self._counting(islice(changes, self._left)))

    def _forget(self) -> None:
        self.stop()
        self._spread.clear()
        self._left = 0

    def _counting(self, changes: Iterable[Comparison]) -> Job:
        for change in changes:
            self._spread[change.flips] += 1
            self._left -= 1
            yield None

    def render(self) -> None:
        self._buttons.offer(
            Action(_("Change one letter"), self._change_one, primary=not self.running, repeats=True),
            *map(self._batch_button, BATCHES),
            Action(_("Start again"), self._forget, muted=not self._spread),
        )
        self._summary.value = self._summed_up() if self._spread else ""
        if self._plotted != self._spread.total():
            self._plotted = self._spread.total()
            self._plot.value = spread_plot(self._spread) if self._spread else ""
        try:
            self._pair.value = _side_by_side(compare(_short(self._first.value), _short(self._second.value)))
        except BadInput:
            self._pair.value = ""
            raise

    def _batch_button(self, tries: int) -> Action:
        if self.running and tries == self._batch:
            return Action(_("Stop"), self.stop, primary=True)
        if tries == self._batch and self._left:
            label = ngettext("Go on: {count:,} left", "Go on: {count:,} left", self._left)
        else:
            label = _("Try {changes:,} changes", changes=tries)
        return Action(label, partial(self._begin, tries))

    def _summed_up(self) -> Markup:
        spread = self._spread
        average = ngettext(
            "{count:,} try: on average {mean:.1f} bits flipped.",
            "{count:,} tries: on average {mean:.1f} bits flipped.",
            spread.total(),
            mean=spread.mean,
        )
        bar = tag("progress", value=self._batch - self._left, max=self._batch, aria_label=_("Tries so far"))
        return join(
            paragraph(tag("strong", average)),
            paragraph(
                _(
                    "Fewest: {fewest}. Most: {most}. From {low} to {high}: {share:.0%} of the tries.",
                    fewest=min(spread),
                    most=max(spread),
                    low=USUAL_FLIPS[0],
                    high=USUAL_FLIPS[-1],
                    share=spread.usual_share,
                )
            ),
            bar if self._left else None,
        )


def _short(text: str) -> str:
    return message_bytes(text, MAX_SHORT_BYTES).decode()


def _side_by_side(comparison: Comparison) -> Markup:
    if comparison.first == comparison.second:
        verdict = _("The same text always gives the same hash.")
    else:
        verdict = _(
            "{flips} of the {bits} bits flipped. That is {share:.0%}.",
            flips=comparison.flips,
            bits=HASH_BITS,
            share=comparison.flips / HASH_BITS,
        )
    return join(flipped_bits(comparison), paragraph(verdict, kind="big"))
