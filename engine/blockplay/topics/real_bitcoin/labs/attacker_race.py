"""Be Cleo, the attacker, in one race, block by block."""

from functools import partial
from random import Random

from blockplay.base.language import _, ngettext, numeral
from blockplay.toolkit.controls import Action, Buttons, Picker
from blockplay.toolkit.layout import fixed, row
from blockplay.toolkit.markup import Markup, join, paragraph
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.toolkit.svg import at_both_widths
from blockplay.topics.real_bitcoin.pictures.race import race_picture
from blockplay.topics.real_bitcoin.race import SHARES, Score, race

WAITS = (1, 2, 3, 5)
PATIENCE = 5


class AttackerRace(Panel):
    def __init__(self, seed: int | None = None) -> None:
        super().__init__()
        self._random = Random(seed)
        self._share = Picker(self, {numeral(share, ".0%"): share for share in SHARES}, 0.3, self._reset)
        self._wait = Picker(
            self, {ngettext("{count} block", "{count} blocks", wait): wait for wait in WAITS}, 2, self._reset
        )
        self._buttons, self._track = Buttons(self, style="bp-even bp-few"), HTML()
        self._reset()
        self.show(
            row(fixed(join(_("Cleo's share of all mining"))), self._share),
            row(fixed(join(_("Ben waits for"))), self._wait),
            self._buttons,
            self._track,
        )

    @property
    def _last(self) -> int:
        return len(self._scores) - 1

    def render(self) -> None:
        score, is_over = self._scores[self._position], self._position == self._last
        wins = list(self._results.values()).count(True)
        self._track.value = join(
            at_both_widths(partial(race_picture, score, self._wait.picked)),
            self._describe(score, is_over),
            paragraph(
                ngettext(
                    "Cleo's wins: {wins} of {count} race.",
                    "Cleo's wins: {wins} of {count} races.",
                    len(self._results),
                    wins=wins,
                ),
                kind="quiet",
            ),
        )
        self._buttons.offer(
            Action(
                _("Back"), partial(self._go_to, self._position - 1), muted=self._position == 0, repeats=True
            ),
            Action(
                _("Next block"),
                partial(self._go_to, self._position + 1),
                primary=not is_over,
                muted=is_over,
                repeats=True,
            ),
            Action(_("New race"), self._begin, primary=True)
            if is_over
            else Action(_("Finish the race"), partial(self._go_to, self._last)),
        )

    def _describe(self, score: Score, is_over: bool) -> Markup:
        wait, behind = self._wait.picked, score.honest - score.attacker
        if score.succeeds(wait):
            return paragraph(
                _("Cleo has caught up! Once her chain is ahead, nodes follow it, and her payment is undone."),
                kind="bad",
            )
        if is_over:
            return paragraph(
                _("Cleo is {behind} blocks behind, and gives up. The payment stands.", behind=behind),
                kind="good",
            )
        if score.honest < wait:
            return paragraph(
                ngettext(
                    "Ben has seen {seen} of {count} confirmation, and waits.",
                    "Ben has seen {seen} of {count} confirmations, and waits.",
                    wait,
                    seen=score.honest,
                ),
                kind="note",
            )
        return paragraph(
            ngettext(
                "The guitar is gone. Cleo is {count} block behind, and keeps trying.",
                "The guitar is gone. Cleo is {count} blocks behind, and keeps trying.",
                behind,
            ),
            kind="note",
        )

    def _reset(self) -> None:
        self._results: dict[int, bool] = {}
        self._begin()

    def _begin(self) -> None:
        self._scores: list[Score] = list(race(self._share.picked, self._wait.picked, self._random, PATIENCE))
        self._number, self._position = len(self._results), 0

    def _go_to(self, position: int) -> None:
        self._position = max(0, min(position, self._last))
        if self._position == self._last:
            self._results[self._number] = self._scores[-1].succeeds(self._wait.picked)
