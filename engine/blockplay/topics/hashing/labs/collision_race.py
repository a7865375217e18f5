"""Let the computer hunt for collisions in longer and longer short hashes."""

import math
from random import Random

from blockplay.base.language import _, ngettext, pgettext
from blockplay.toolkit.controls import Buttons, Picker, start_or_stop
from blockplay.toolkit.layout import fixed, row, styled
from blockplay.toolkit.markup import Markup, join, paragraph, tag, verdict
from blockplay.toolkit.panel import Job, Panel
from blockplay.toolkit.stock import HTML
from blockplay.topics.hashing.collisions import FULL_DIGITS, Hunt, expected_tries, years_to_collide
from blockplay.topics.hashing.pictures.collisions import collision_table, race_table

LENGTHS = range(2, 9)
A_BILLION = 10**9


class CollisionRace(Panel):
    stylesheets = ("topics/hashing/style.css",)

    def __init__(self, seed: int | None = None) -> None:
        super().__init__()
        self._chance = Random(seed)
        self._tries: dict[int, list[int]] = {digits: [] for digits in LENGTHS}
        self._length = Picker(self, {str(digits): digits for digits in LENGTHS}, LENGTHS[0], self._line_up)
        self._button, self._status, self._results = Buttons(self), HTML(), HTML()
        self._line_up()
        choices = row(fixed(_("Digits that must match:")), styled(self._length, "bp-lengths"), self._button)
        self.show(choices, self._status, self._results, fixed(_whole_hash()))

    def _line_up(self) -> None:
        self.stop()
        self._hunt = Hunt(self._length.picked)
        self._word = f"race{self._chance.randrange(10_000)}"

    def _go(self) -> Job:
        if self._hunt.collision:
            self._line_up()
        return self._racing(self._hunt)

    def _racing(self, hunt: Hunt) -> Job:
        yield from hunt.search(self._word)
        self._tries[hunt.digits].append(hunt.tries)

    def render(self) -> None:
        hunt = self._hunt
        is_paused = hunt.tries > 0 and not hunt.collision
        label = _("Go on") if is_paused else pgettext("collisions", "Race")
        self._button.offer(start_or_stop(self, label, self._go))
        self._results.value = race_table(self._tries)
        if hunt.collision:
            found = verdict(True, _("A collision, after {texts:,} texts.", texts=hunt.tries))
            self._status.value = join(found, collision_table(hunt.collision))
        elif hunt.tries or self.running:
            usual = round(expected_tries(hunt.digits))
            bar = tag("progress", value=hunt.tries, max=usual, aria_label=_("Tries, against the average"))
            so_far = ngettext(
                "{count:,} text so far. The average is {usual:,}.",
                "{count:,} texts so far. The average is {usual:,}.",
                hunt.tries,
                usual=usual,
            )
            self._status.value = paragraph(bar, " ", so_far)
        else:
            self._status.value = ""


def _whole_hash() -> Markup:
    tries, years = expected_tries(FULL_DIGITS), years_to_collide(FULL_DIGITS, A_BILLION * A_BILLION)
    return paragraph(
        _(
            "For all {digits} digits, the tries to expect are a number {length} digits long. "
            "A billion computers, each trying a billion texts a second, would need about {years:,.0f} years.",
            digits=FULL_DIGITS,
            length=math.floor(math.log10(tries)) + 1,
            years=float(f"{years:.2g}"),
        ),
        kind="note",
    )
