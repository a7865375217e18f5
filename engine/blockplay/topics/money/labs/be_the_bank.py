"""Keep the ledger, answer eight visitors, and find what a bank can do."""

from functools import partial

from blockplay.base.language import _, pgettext
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import column, row
from blockplay.toolkit.markup import Markup, join, paragraph, tag
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.topics.money.bank import VISITS, Choice, bank_after
from blockplay.topics.money.pictures.bank import accounts, ledger, powers, speech


class BeTheBank(Panel):
    stylesheets = ("topics/money/style.css",)

    def __init__(self) -> None:
        super().__init__()
        self._choices: list[Choice] = []
        self._visits = 1
        self._counter, self._outcome, self._book = HTML(), HTML(), HTML()
        self._buttons = Buttons(self, style="bp-even bp-halves")
        counter = column(self._counter, self._buttons, self._outcome, style="bp-grow")
        self.show(row(counter, column(self._book, style="bp-grow"), style="bp-top"))

    def render(self) -> None:
        bank, visit = bank_after(self._choices, self._visits), VISITS[self._visits - 1]
        is_answered = len(self._choices) == self._visits
        self._counter.value = join(accounts(bank), speech(visit))
        self._book.value = join(ledger(bank), powers(len(self._choices)))
        self._outcome.value = tag("div", self._told() if is_answered else None, role="status")
        if not is_answered:
            choose, is_alone = self._choices.append, len(visit.choices) == 1
            self._buttons.offer(
                *(
                    Action(pgettext("bank", each.label), partial(choose, each), is_alone)
                    for each in visit.choices
                )
            )
        elif self._visits < len(VISITS):
            self._buttons.offer(Action(_("Next visitor"), self._call_next, primary=True))
        else:
            self._buttons.offer(Action(_("Start again"), self._restart))

    def _told(self) -> Markup:
        moral = _(VISITS[self._visits - 1].moral)
        told = paragraph(tag("strong", _(self._choices[-1].outcome)), " ", moral, kind="note")
        if self._visits < len(VISITS):
            return told
        return join(
            told, paragraph(_("That is a lot of power. Everyone has to trust you with it."), kind="big")
        )

    def _call_next(self) -> None:
        self._visits += 1

    def _restart(self) -> None:
        self._choices.clear()
        self._visits = 1
