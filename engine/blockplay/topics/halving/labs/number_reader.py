"""Reads a lab's boxes, and asks what a doubtful number means, as a question's card does."""

from collections.abc import Callable
from functools import partial

from ipywidgets import Text

from blockplay.course.questions.quantities import Unclear
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import set_visible, styled
from blockplay.toolkit.markup import paragraph, tag
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML, Box
from blockplay.topics.halving.amounts import Amounts, typed_amount


class NumberReader(Box):
    """Shows only while it has something to ask. The lab calls `render` in its own."""

    def __init__(self, panel: Panel) -> None:
        super().__init__()
        styled(self, "bp-column")
        self._said, self._meanings = HTML(), Buttons(panel)
        self.children = (self._said, self._meanings)
        self._question = ""
        self._answers: list[Action] = []

    def read(self, boxes: dict[Text, Amounts], use: Callable[..., object]) -> None:
        """Give `use` each box's amount, now or once the learner has said what they mean."""
        amounts = []
        for box, wanted in boxes.items():
            try:
                amounts.append(typed_amount(box.value, wanted))
            except Unclear as doubt:
                self._question = str(doubt)
                self._answers = [
                    Action(f"I mean {each}", partial(self._clarify, box, each, boxes, use))
                    for each in doubt.meanings
                ]
                return
        use(*amounts)

    def render(self) -> None:
        """A question lasts until the next press, as the panel's own messages do."""
        set_visible(self, bool(self._question))
        self._said.value = tag("div", paragraph(self._question, kind="note"), role="alert")
        self._meanings.offer(*self._answers)
        self._question, self._answers = "", []

    def _clarify(
        self, box: Text, meaning: str, boxes: dict[Text, Amounts], use: Callable[..., object]
    ) -> None:
        box.value = meaning
        self.read(boxes, use)
