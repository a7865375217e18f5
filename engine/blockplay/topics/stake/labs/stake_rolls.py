"""Roll for the block's creator, by hand and then by the thousand, beside the exact odds."""

from functools import partial

from blockplay.base.language import _, ngettext
from blockplay.play.dice import new_seed
from blockplay.play.game import Seat
from blockplay.survival.board import FACES
from blockplay.survival.example import NAMES
from blockplay.survival.stake import odds
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import column, fixed, row
from blockplay.toolkit.markup import Markup, paragraph, tag
from blockplay.toolkit.panel import Job, Panel
from blockplay.toolkit.stock import HTML
from blockplay.topics.stake.labs.holders import Holders
from blockplay.topics.stake.lottery import expected_band, pick_counts, rolled, running_shares
from blockplay.topics.stake.pictures import settling, tally

BY_HAND, FEW, MOST = 10, 100, 10_000
PAUSE_SECONDS = 0.25


class StakeRolls(Panel):
    stylesheets = ("topics/stake/style.css",)

    def __init__(self, seed: int | None = None) -> None:
        super().__init__()
        self._seed = new_seed() if seed is None else seed
        self._faces: list[int] = []
        self._earlier: list[int] = []
        """How many rolls there were before each press, for Back."""
        self._goal = 0
        self._holders, self._buttons = (
            Holders(self, frozenset({0})),
            Buttons(self, style="bp-even bp-rolling"),
        )
        own = Buttons(
            self, *(Action(str(face), partial(self._add, face)) for face in FACES), style="bp-even bp-faces"
        )
        self._tally, self._status, self._plot = HTML(), HTML(), HTML()
        own_die = row(fixed(paragraph(_("Or roll a real die, and press what it shows:"))), own)
        results = row(column(self._tally, self._status), self._plot, style="bp-rolled")
        self.show(self._holders, self._buttons, own_die, results)

    def _add(self, face: int | None = None) -> None:
        self.stop()
        count = len(self._faces)
        if count < MOST:
            self._earlier.append(count)
            self._faces += [face] if face else rolled(self._seed, range(count, count + 1))

    def _begin(self, goal: int) -> None:
        if len(self._faces) < goal:
            self._earlier.append(len(self._faces))
            self._goal = goal
            self.start(self._rolling())

    def _rolling(self) -> Job:
        """The rolls double at every step, slowly enough to watch the share settle."""
        while (count := len(self._faces)) < self._goal:
            self._faces += rolled(self._seed, range(count, min(self._goal, max(BY_HAND, 2 * count))))
            yield PAUSE_SECONDS if len(self._faces) < self._goal else None

    def _back(self) -> None:
        self.stop()
        del self._faces[self._earlier.pop() if self._earlier else 0 :]

    def _start_again(self) -> None:
        self.stop()
        self._seed, self._faces, self._earlier = self._seed + 1, [], []

    def render(self) -> None:
        faces, holders = self._faces, self._holders.seats
        count, counts, followed = len(faces), pick_counts(faces, holders), min(holders, default=0)
        self._buttons.offer(
            Action(_("Roll once"), self._add, primary=count < BY_HAND, muted=count == MOST, repeats=True),
            self._batch_button(FEW, is_next=BY_HAND <= count < FEW),
            self._batch_button(MOST, is_next=FEW <= count < MOST),
            Action(_("Back"), self._back, muted=not faces, repeats=True),
            Action(_("Start again"), self._start_again, muted=not faces),
        )
        self._tally.value = tally(faces, counts, holders)
        self._status.value = tag("div", self._summed_up(followed, counts[followed]), role="status")
        shares = running_shares(faces, holders, followed)
        self._plot.value = (
            settling(shares, odds(holders)[followed], followed, MOST) if count >= BY_HAND else ""
        )

    def _batch_button(self, goal: int, *, is_next: bool) -> Action:
        if self.running and goal == self._goal:
            return Action(_("Stop"), self.stop, primary=True)
        is_reached = len(self._faces) >= goal
        return Action(
            _("Roll up to {rolls:,}", rolls=goal),
            partial(self._begin, goal),
            primary=is_next,
            muted=is_reached,
        )

    def _summed_up(self, seat: Seat, picks: int) -> Markup:
        count = len(self._faces)
        rolls = tag("b", ngettext("{count:,} roll.", "{count:,} rolls.", count), " ")
        if count < BY_HAND:
            return paragraph(
                rolls,
                ngettext(
                    "Roll {count} more, one at a time.", "Roll {count} more, one at a time.", BY_HAND - count
                ),
            )
        low, high = expected_band(odds(self._holders.seats)[seat], count)
        share = picks / count
        places = {"name": NAMES[seat], "share": share, "low": low, "high": high}
        if low <= share <= high:
            return paragraph(
                rolls,
                _(
                    "{name}'s share is {share:.1%}, inside the usual band of {low:.1%} to {high:.1%}.",
                    **places,
                ),
            )
        return paragraph(
            rolls,
            _(
                "{name}'s share is {share:.1%}, outside the usual band of {low:.1%} to {high:.1%}. "
                "That happens about one time in 20.",
                **places,
            ),
        )
