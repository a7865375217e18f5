"""Asking first, before something that a child would be sorry for."""

from functools import partial

from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import column, set_visible, styled
from blockplay.toolkit.markup import Markup, tag
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML, Box


class Question(Box):
    """A card that lies over the table. The safe answer comes first, and stands out."""

    def __init__(self, panel: Panel) -> None:
        super().__init__()
        styled(self, "bp-asking")
        # The page can give the keyboard only to a button that it has built already.
        self._words, self._answers = HTML(), Buttons(panel, Action("", self.drop))
        self.children = (column(self._words, self._answers, style="bp-card"),)
        self.drop()

    def ask(self, question: str, detail: Markup, safe: Action, *others: Action) -> None:
        self._words.value = tag("div", tag("h3", question), detail, role="alert")
        answers = safe._replace(primary=True), *others
        self._answers.offer(*(answer._replace(do=partial(self._answer, answer)) for answer in answers))
        set_visible(self, True)
        self._answers.children[0].focus()

    def drop(self) -> None:
        self._answers.offer()
        set_visible(self, False)

    def _answer(self, answer: Action) -> None:
        self.drop()
        answer.do()
