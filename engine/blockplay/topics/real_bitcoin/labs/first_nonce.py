"""Find block 0's nonce again, from a start close by."""

from collections import Counter
from dataclasses import replace
from functools import partial

from blockplay.base.language import _, ngettext
from blockplay.chain.headers import nonce_tries
from blockplay.chain.hexadecimal import leading_zeros
from blockplay.toolkit.controls import Action, Buttons, start_or_stop
from blockplay.toolkit.header_pictures import target_picture
from blockplay.toolkit.markup import Markup, join, paragraph, verdict
from blockplay.toolkit.panel import Job, Panel
from blockplay.toolkit.stock import HTML
from blockplay.toolkit.svg import at_both_widths
from blockplay.topics.real_bitcoin.landmarks import LANDMARKS, NEAR_FIRST_NONCE
from blockplay.topics.real_bitcoin.pictures.nonce_search import zeros_picture


class FirstNonce(Panel):
    def __init__(self) -> None:
        super().__init__()
        self._buttons, self._progress = Buttons(self, style="bp-even bp-few"), HTML()
        self._restart()
        self.show(self._buttons, self._progress)

    def render(self) -> None:
        latest = self._latest
        self._progress.value = join(
            paragraph(
                _("Try {number:,}: the nonce {nonce:,}", number=self._tally.total(), nonce=latest.nonce),
                kind="big",
            ),
            at_both_widths(partial(target_picture, latest)),
            at_both_widths(partial(zeros_picture, self._tally, leading_zeros(f"{latest.target:064x}"))),
            self._outcome(),
        )
        is_found = latest.meets_target
        self._buttons.offer(
            Action(_("Start again"), self._restart)
            if is_found
            else start_or_stop(self, _("Search"), self._search),
            Action(
                _("Try the next nonce"),
                self.stop if is_found else self._try_one,
                muted=is_found,
                repeats=True,
            ),
        )

    def _outcome(self) -> Markup:
        if not self._latest.meets_target:
            return paragraph(
                _(
                    "Too high. We began at {nonce:,}, because we know the answer is near.",
                    nonce=NEAR_FIRST_NONCE,
                ),
                kind="quiet",
            )
        return verdict(
            True,
            ngettext("Found after {count:,} try!", "Found after {count:,} tries!", self._tally.total()),
            " ",
            _(
                "This is the real hash of block 0. "
                "With no head start, such a hash takes {tries:,} tries on average.",
                tries=self._latest.work,
            ),
        )

    def _restart(self) -> None:
        self._tries = nonce_tries(replace(LANDMARKS[0].header, nonce=0), NEAR_FIRST_NONCE)
        self._tally: Counter[int] = Counter()
        self._try_one()

    def _try_one(self) -> None:
        self._latest = next(self._tries)
        self._tally[leading_zeros(self._latest.hash)] += 1

    def _search(self) -> Job:
        while not self._latest.meets_target:
            self._try_one()
            yield None
