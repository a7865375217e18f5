"""Check blocks that someone else wrote, and point at the wrong part."""

from functools import partial
from random import Random

from blockplay.base.language import _, pgettext
from blockplay.survival.blocks import PARTS, Part, mistakes, seal
from blockplay.survival.example import NAMES
from blockplay.survival.sentences import mistake_sentence, part_name
from blockplay.survival.slips import with_slip
from blockplay.tables.survival.pictures.blocks import (
    BLOCK_FRAME,
    NARROW_BLOCK_FRAME,
    block_picture,
    part_area,
)
from blockplay.toolkit.clickable import ClickablePicture, Spot
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import column, styled
from blockplay.toolkit.markup import Markup, join, paragraph, tag, verdict
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.toolkit.svg import Area
from blockplay.topics.blocks.pictures import writers_desk
from blockplay.topics.blocks.rounds import example_rounds

SLIP_RATE = 0.75


class SlipSpotter(Panel):
    stylesheets = ("topics/blocks/style.css",)

    def __init__(self, seed: int | None = None) -> None:
        super().__init__()
        self._whims = Random(seed)
        self._rounds = example_rounds()
        self._results: list[bool] = []
        self._deal()
        self._desk, self._prompt, self._result = HTML(), styled(HTML(), "bp-prompt"), HTML()
        self._wide, self._narrow = (styled(ClickablePicture(self), form) for form in ("bp-wide", "bp-narrow"))
        self._buttons = Buttons(self, style="bp-even bp-judging")
        asking = column(self._prompt, self._buttons, self._result, style="bp-card")
        self.show(column(self._desk, self._wide, self._narrow, asking, style="bp-desk"))

    def _deal(self) -> None:
        self._state = self._rounds[len(self._results) % len(self._rounds)]
        values = right = self._state.right_values
        if self._whims.random() < SLIP_RATE:
            values = with_slip(right, self._state, self._whims.randrange(len(PARTS)))
        self._written = seal(values)
        self._mistake = next(iter(mistakes(self._written.text, right)), None)
        self._is_judged = False

    def _judge(self, blamed: Part | None) -> None:
        if not self._is_judged:
            self._is_judged = True
            wrong_part = self._mistake.part if self._mistake else None
            self._results.append(blamed == wrong_part)

    def _go_on(self) -> None:
        if self._is_judged:
            self._deal()
        else:
            self.say(_("First say whether this block is right."))

    def render(self) -> None:
        is_judged = self._is_judged
        self._desk.value = writers_desk(self._state, NAMES)
        self._draw(self._wide, BLOCK_FRAME, narrow=False)
        self._draw(self._narrow, NARROW_BLOCK_FRAME, narrow=True)
        self._prompt.value = self._question()
        self._result.value = tag("div", self._outcome(), role="status") if is_judged else ""
        self._buttons.offer(
            Action(pgettext("block", "It is right"), partial(self._judge, blamed=None), muted=is_judged),
            Action(_("Check another block"), self._go_on, primary=is_judged, muted=not is_judged),
        )

    def _draw(self, holder: ClickablePicture, frame: Area, *, narrow: bool) -> None:
        mistake = self._mistake
        marked = [mistake.part] if self._is_judged and mistake and mistake.part else []
        spots = [
            Spot(
                part_area(part, narrow),
                Action(_("The slip is in {part}", part=part_name(part)), partial(self._judge, part)),
            )
            for part in PARTS
        ]
        drawn = block_picture(self._written, self._state.round, NAMES, marked=marked, narrow=narrow)
        holder.draw(drawn, frame, spots)

    def _question(self) -> Markup:
        return join(
            paragraph(
                _(
                    "{name} wrote block {number}. Is it right?",
                    name=NAMES[self._state.seat],
                    number=self._state.round,
                ),
                kind="big",
            ),
            paragraph(_("If you see a slip, press that part of the block.")),
        )

    def _outcome(self) -> Markup:
        truth = mistake_sentence(self._mistake) if self._mistake else _("Every part of this block is right.")
        return join(
            verdict(
                self._results[-1],
                _("Well checked!") if self._results[-1] else _("Not this time."),
                " ",
                truth,
            ),
            paragraph(
                _(
                    "You have judged {right} of {blocks} rightly.",
                    right=sum(self._results),
                    blocks=len(self._results),
                )
            ),
        )
