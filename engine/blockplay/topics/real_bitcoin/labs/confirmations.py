"""How many confirmations are enough? The paper's formula, the exact chance and a simulation, side by side."""

from functools import partial
from random import Random

from blockplay.base.language import _, ngettext, numeral
from blockplay.chain.race import confirmations_needed, paper_chance
from blockplay.toolkit.controls import Buttons, Picker, start_or_stop
from blockplay.toolkit.layout import fixed, row
from blockplay.toolkit.markup import Markup, filled, join, paragraph, tag
from blockplay.toolkit.panel import Job, Panel
from blockplay.toolkit.stock import HTML
from blockplay.toolkit.svg import at_both_widths
from blockplay.topics.real_bitcoin.pictures.chances import three_ways_picture, waits_picture
from blockplay.topics.real_bitcoin.race import SHARES, simulated_success

WAITS = (1, 2, 3, 5, 6, 10)
RACES = 5_000
ONE_IN = 1_000
FEW_WINS = 100


class Confirmations(Panel):
    def __init__(self, seed: int | None = None) -> None:
        super().__init__()
        self._random = Random(seed)
        self._races = self._successes = 0
        self._share = Picker(self, {numeral(share, ".0%"): share for share in SHARES}, 0.3, self._reset)
        self._wait = Picker(
            self, {ngettext("{count} block", "{count} blocks", wait): wait for wait in WAITS}, 5, self._reset
        )
        self._waits, self._button, self._three_ways = HTML(), Buttons(self), HTML()
        self.show(
            row(fixed(join(_("The attacker's share of all mining"))), self._share),
            row(fixed(join(_("The seller waits for"))), self._wait),
            self._waits,
            self._button,
            self._three_ways,
        )

    def render(self) -> None:
        share, wait = self._share.picked, self._wait.picked
        self._waits.value = join(
            tag("h3", _("Of 100 races, how many does the attacker win?")),
            at_both_widths(partial(waits_picture, share, WAITS, wait)),
            self._advice(share),
        )
        simulate = _("Go on") if self._races % RACES else _("Simulate {races:,} races", races=RACES)
        self._button.offer(start_or_stop(self, simulate, self._simulate))
        self._three_ways.value = join(
            at_both_widths(partial(three_ways_picture, share, wait, self._successes, self._races)),
            self._caution(),
        )

    def _caution(self) -> Markup | None:
        if self.running or not self._races or self._successes >= FEW_WINS:
            return None
        return paragraph(
            ngettext(
                "With only {count} win, luck moves the last bar a lot. Simulate again to add more races.",
                "With only {count} wins, luck moves the last bar a lot. Simulate again to add more races.",
                self._successes,
            )
        )

    def _advice(self, share: float) -> Markup:
        exact = confirmations_needed(share, risk=1 / ONE_IN)
        paper = confirmations_needed(share, risk=1 / ONE_IN, chance=paper_chance)
        if exact is None:
            return paragraph(
                _("With more than half of all mining, the attacker always catches up. No wait is enough."),
                kind="bad",
            )
        advice = _(
            "For a risk below 1 in {races:,}, wait for {confirmations}. The paper's formula says {paper}."
        )
        wait = tag("b", ngettext("{count} confirmation", "{count} confirmations", exact))
        return paragraph(filled(advice, races=ONE_IN, confirmations=wait, paper=paper), kind="note")

    def _reset(self) -> None:
        self.stop()
        self._races = self._successes = 0

    def _simulate(self) -> Job:
        for _race in range(self._races % RACES, RACES):
            if simulated_success(self._share.picked, self._wait.picked, self._random):
                self._successes += 1
            self._races += 1
            yield None
