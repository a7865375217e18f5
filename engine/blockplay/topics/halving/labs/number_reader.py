"""Reads a lab's boxes, and asks what a doubtful number means, as a question's card does."""

from collections.abc import Callable
from functools import partial

from ipywidgets import Text

from blockplay.base.errors import BadInput
from blockplay.base.language import _
from blockplay.course.questions.quantities import Unclear
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import set_visible, styled
from blockplay.toolkit.markup import paragraph, tag
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import Box
from blockplay.toolkit.verdict import Verdict
from blockplay.topics.halving.amounts import Amounts, typed_amount


class NumberReader(Box):
    """Answers under the boxes, for as long as `judged` stays the same. The lab calls `render` in its own."""

    def __init__(self, panel: Panel, judged: Callable[[], object]) -> None:
        super().__init__()
        styled(self, "bp-column")
        self._said, self._meanings = Verdict(judged), Buttons(panel)
        self.children = (self._said, self._meanings)
        self._answers: list[Action] = []

    def read(self, boxes: dict[Text, Amounts], use: Callable[..., object]) -> None:
        """Give `use` each box's amount, now or once the learner has said what they mean."""
        self._said.value, self._answers = "", []
        amounts = []
        try:
            for box, wanted in boxes.items():
                amounts.append(typed_amount(box.value, wanted))
            use(*amounts)
        except Unclear as doubt:
            self.say(str(doubt))
            self._answers = [
                Action(_("I mean {meaning}", meaning=each), partial(self._clarify, box, each, boxes, use))
                for each in doubt.meanings
            ]
        except BadInput as refusal:
            self.say(str(refusal), "bad")

    def say(self, message: str, kind: str = "note") -> None:
        self._said.give(tag("div", paragraph(message, kind=kind), role="alert"))

    def render(self) -> None:
        set_visible(self, bool(self._said.value))
        self._meanings.offer(*self._answers if self._said.value else ())

    def _clarify(
        self, box: Text, meaning: str, boxes: dict[Text, Amounts], use: Callable[..., object]
    ) -> None:
        box.value = meaning
        self.read(boxes, use)
