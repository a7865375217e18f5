"""Build one block, part by part."""

from functools import partial

from blockplay.base.language import _
from blockplay.survival.blocks import LINK_LENGTH, PARTS, Block, seal
from blockplay.survival.example import NAMES
from blockplay.tables.survival.pictures.blocks import block_picture
from blockplay.toolkit.controls import Action, Buttons, Stepper
from blockplay.toolkit.layout import column, styled
from blockplay.toolkit.markup import Markup, filled, join, paragraph, tag, verdict
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.toolkit.verdict import Verdict
from blockplay.topics.blocks.pictures import writers_desk
from blockplay.topics.blocks.rounds import example_rounds, part_choices

FILLED, HASHED = len(PARTS), len(PARTS) + 1
"""The steps after those that ask for a part."""


class BlockBuilder(Panel):
    stylesheets = ("topics/blocks/style.css",)

    def __init__(self) -> None:
        super().__init__()
        self._rounds = example_rounds()
        self._state = self._rounds[0]
        self._stepper = Stepper(self, HASHED, leads=False)
        self._desk, self._block, self._prompt = HTML(), HTML(), styled(HTML(), "bp-prompt")
        self._choices = Buttons(self, style="bp-even bp-choices")
        self._refusal = Verdict(lambda: self._stepper.position)
        asking = column(self._prompt, self._choices, self._refusal, style="bp-card")
        self.show(self._stepper, column(self._desk, asking, self._block, style="bp-desk"))

    def _choose(self, index: int, value: str) -> None:
        if value == self._state.right_values[index]:
            self._stepper.go_to(index + 1)
        else:
            self._refusal.give(tag("div", verdict(False, self._why_not(index, value)), role="alert"))

    def _another_round(self) -> None:
        self._state = self._rounds[(self._rounds.index(self._state) + 1) % len(self._rounds)]
        self._stepper.go_to(0)

    def render(self) -> None:
        state, step = self._state, self._stepper.position
        block = seal(state.right_values)
        self._desk.value = writers_desk(state, NAMES)
        self._block.value = block_picture(
            block,
            state.round,
            NAMES,
            parts_shown=step,
            hash_shown=step == HASHED,
            marked=PARTS[step : step + 1],
        )
        self._prompt.value = tag("div", self._asked(step, block), role="status")
        self._choices.offer(*self._actions(step))

    def _actions(self, step: int) -> list[Action]:
        if step == FILLED:
            return [Action(_("Hash it"), partial(self._stepper.go_to, HASHED), primary=True)]
        if step == HASHED:
            return [Action(_("Build the next block"), self._another_round, primary=True)]
        return [
            Action(value, partial(self._choose, step, value), primary=True)
            for value in part_choices(self._state, step)
        ]

    def _asked(self, step: int, block: Block) -> Markup:
        number = self._state.round
        if step == FILLED:
            return _prompt(_("The text is complete."), tag("code", block.text))
        if step == HASHED:
            onward = filled(_("The next block must start with {link}."), link=tag("code", block.next_link))
            return _prompt("✓ " + _("Block {number} has its hash.", number=number), onward)
        kind, seat = PARTS[step]
        if seat is None:
            return _prompt(
                _("What is block {number}'s link?", number=number),
                _(
                    "Copy the first {length} characters of block {number}'s hash.",
                    length=LINK_LENGTH,
                    number=number - 1,
                ),
            )
        if kind == "position":
            return _prompt(_("Where is {name} now?", name=NAMES[seat]), _("A position goes after P_."))
        return _prompt(_("How many tokens has {name} now?", name=NAMES[seat]), _("Tokens go after T_."))

    def _why_not(self, index: int, value: str) -> str:
        last, seat = self._state.round - 1, PARTS[index].seat
        is_copied = value == self._state.chain[-1].values[index]
        if seat is None:
            if is_copied:
                return _("That is block {number}'s own link. You need the start of its hash.", number=last)
            return _("That is the end of the hash. You need its start.")
        if is_copied:
            return _(
                "That was true in block {number}. Look at how {name} stands now.",
                number=last,
                name=NAMES[seat],
            )
        return _("That belongs to another player. Look at {name}.", name=NAMES[seat])


def _prompt(question: str, help_text: str) -> Markup:
    return join(paragraph(question, kind="big"), paragraph(help_text))
