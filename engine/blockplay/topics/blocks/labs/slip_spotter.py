"""Check blocks that someone else wrote, and point at the wrong part."""

from functools import partial
from random import Random

from blockplay.survival.blocks import PARTS, Part, mistakes, seal
from blockplay.survival.example import NAMES
from blockplay.survival.sentences import mistake_sentence, part_name
from blockplay.survival.slips import with_slip
from blockplay.tables.survival.pictures.blocks import BLOCK_FRAME, block_picture, part_area
from blockplay.toolkit.clickable import ClickablePicture, Spot
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import column, row
from blockplay.toolkit.markup import Markup, join, paragraph, tag, verdict
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.topics.blocks.pictures import writers_desk
from blockplay.topics.blocks.rounds import example_rounds

SLIP_RATE = 0.75


class SlipSpotter(Panel):
    def __init__(self, seed: int | None = None) -> None:
        super().__init__()
        self._whims = Random(seed)
        self._rounds = example_rounds()
        self._results: list[bool] = []
        self._deal()
        self._desk, self._prompt = HTML(), HTML()
        self._block, self._buttons = ClickablePicture(self), Buttons(self)
        asking = column(self._prompt, self._buttons, style="bp-card bp-grow")
        self.show(row(column(self._desk, self._block), asking, style="bp-top"))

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

    def render(self) -> None:
        state, mistake = self._state, self._mistake
        marked = [mistake.part] if self._is_judged and mistake and mistake.part else []
        spots = [
            Spot(part_area(part), Action(f"The slip is in {part_name(part)}", partial(self._judge, part)))
            for part in PARTS
        ]
        self._desk.value = writers_desk(state, NAMES)
        self._block.draw(block_picture(self._written, state.round, NAMES, marked=marked), BLOCK_FRAME, spots)
        self._prompt.value = tag(
            "div", self._outcome() if self._is_judged else self._question(), role="status"
        )
        if self._is_judged:
            self._buttons.offer(Action("Check another block", self._deal, primary=True))
        else:
            self._buttons.offer(Action("It is right", partial(self._judge, blamed=None)))

    def _question(self) -> Markup:
        return join(
            paragraph(f"{NAMES[self._state.seat]} wrote block {self._state.round}. Is it right?", kind="big"),
            paragraph("If you see a slip, press that part of the block."),
        )

    def _outcome(self) -> Markup:
        truth = mistake_sentence(self._mistake) if self._mistake else "Every part of this block is right."
        return join(
            verdict(self._results[-1], "Well checked! " if self._results[-1] else "Not this time. ", truth),
            paragraph(f"You have judged {sum(self._results)} of {len(self._results)} rightly."),
        )
