"""Asking first, before something that a child would be sorry for."""

from collections.abc import Callable

from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import column, set_visible, styled
from blockplay.toolkit.markup import join, paragraph, tag
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML, Box


class Question(Box):
    """The safe answer comes first, stands out, and gets the keyboard."""

    def __init__(self, panel: Panel) -> None:
        super().__init__()
        styled(self, "bp-asking")
        self._words, self._answers = HTML(), Buttons(panel)
        self.children = (column(self._words, self._answers, style="bp-card"),)
        self.drop()

    def ask(self, question: str, detail: str, no: Action, yes: Action) -> None:
        self._words.value = tag("div", join(tag("h3", question), paragraph(detail)), role="alert")
        self._answers.offer(
            no._replace(do=self._answering(no), primary=True), yes._replace(do=self._answering(yes))
        )
        set_visible(self, True)

    def drop(self) -> None:
        set_visible(self, False)

    def _answering(self, answer: Action) -> Callable[[], None]:
        def do() -> None:
            self.drop()
            answer.do()

        return do
