"""A bank's ledger, and the visitors who ask its keeper to use their powers."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from blockplay.base.errors import BadInput
from blockplay.base.language import N_, N_pgettext, _
from blockplay.topics.money.people import BANK, BOSS, OFFICER, THIEF, called

CUSTOMERS = ("Ada", "Ben", "Cleo", THIEF)
_TO_START = N_pgettext("ledger", "to start")


class Overspent(BadInput):
    """The payer has too few coins."""


class Line(NamedTuple):
    payer: str
    payee: str
    amount: int
    note: str

    @property
    def told(self) -> str:
        return _(
            "{payer} pays {payee} {amount}",
            payer=called(self.payer),
            payee=called(self.payee),
            amount=self.amount,
        )


class Bank(NamedTuple):
    lines: tuple[Line, ...] = (Line(BANK, "Ada", 1, _TO_START), Line(BANK, "Cleo", 3, _TO_START))
    locked_out: str = ""
    frozen: str = ""
    watched: str = ""

    def balance(self, name: str) -> int:
        return sum(line.amount * ((line.payee == name) - (line.payer == name)) for line in self.lines)

    @property
    def coins(self) -> int:
        return sum(map(self.balance, CUSTOMERS))

    def after(self, line: Line) -> "Bank":
        """Only the bank itself can pay coins that it does not have."""
        if line.payer != BANK and line.amount > self.balance(line.payer):
            raise Overspent(
                _("{name} has only {coins}.", name=called(line.payer), coins=self.balance(line.payer))
            )
        return self._replace(lines=(*self.lines, line))


Deed = Callable[[Bank], Bank]


def _nothing(bank: Bank) -> Bank:
    return bank


def _write(payer: str, payee: str, amount: int, note: str) -> Deed:
    return lambda bank: bank.after(Line(payer, payee, amount, note))


class Choice(NamedTuple):
    label: str
    outcome: str
    deed: Deed = _nothing


class Visit(NamedTuple):
    visitor: str
    says: str
    choices: tuple[Choice, ...]
    power: str
    moral: str
    beforehand: Deed = _nothing


VISITS = (
    Visit(
        "Ada",
        N_("Please pay Ben my one coin, for his bike."),
        (
            Choice(
                N_pgettext("bank", "Write it down"),
                N_("Now Ada has 0, and Ben has 1."),
                _write("Ada", "Ben", 1, N_pgettext("ledger", "bike")),
            ),
        ),
        N_("Move money"),
        N_("Nothing travelled. The new line in the ledger is the payment."),
    ),
    Visit(
        "Ada",
        N_("Now pay Cleo with the same coin, for her kite."),
        (
            Choice(
                N_pgettext("bank", "Write it down"),
                N_("It does not add up: Ada has 0 left."),
                _write("Ada", "Cleo", 1, N_pgettext("ledger", "kite")),
            ),
            Choice(N_pgettext("bank", "Say no"), N_("Well spotted: Ada has 0 left.")),
        ),
        N_("Stop a double spend"),
        N_("The ledger shows that her coin is spent, so the double spend fails."),
    ),
    Visit(
        "Cleo",
        N_("Help! A thief got into my account, and took 2 coins."),
        (
            Choice(
                N_pgettext("bank", "Undo the theft"),
                N_("Cleo has her coins back."),
                _write(THIEF, "Cleo", 2, N_pgettext("ledger", "undone")),
            ),
            Choice(N_pgettext("bank", "Do nothing"), N_("The thief keeps Cleo's coins.")),
        ),
        N_("Undo a payment"),
        N_("A bank can put a theft or a mistake right, if it chooses to."),
        beforehand=_write("Cleo", THIEF, 2, N_pgettext("ledger", "stolen")),
    ),
    Visit(
        "Ben",
        N_("I have lost my password, and I can't reach my coin."),
        (
            Choice(
                N_pgettext("bank", "Let him back in"),
                N_("Ben has a new password."),
                lambda bank: bank._replace(locked_out=""),
            ),
            Choice(N_pgettext("bank", "Do nothing"), N_("Ben stays locked out.")),
        ),
        N_("Reset a password"),
        N_("With a bank, a lost password need not mean lost money."),
        beforehand=lambda bank: bank._replace(locked_out="Ben"),
    ),
    Visit(
        OFFICER,
        N_("Freeze the thief's account, so that nothing can leave it."),
        (
            Choice(
                N_pgettext("bank", "Freeze it"),
                N_("The account is frozen."),
                lambda bank: bank._replace(frozen=THIEF),
            ),
            Choice(N_pgettext("bank", "Leave it open"), N_("The thief can go on using it.")),
        ),
        N_("Freeze an account"),
        N_("Freezing can stop a criminal. It works just as well on someone who did nothing wrong."),
    ),
    Visit(
        BOSS,
        N_("Cleo wants to buy Ada's comic, but it makes fun of our bank. Refuse the payment!"),
        (
            Choice(N_pgettext("bank", "Refuse it"), N_("Cleo had the money, and still could not pay.")),
            Choice(
                N_pgettext("bank", "Let it through"),
                N_("Ada is paid, because you allowed it."),
                _write("Cleo", "Ada", 1, N_pgettext("ledger", "comic")),
            ),
        ),
        N_("Refuse a payment"),
        N_("Every payment needs the bank's yes."),
    ),
    Visit(
        BOSS,
        N_("I wonder what Ada does with her money. Have a look."),
        (
            Choice(
                N_pgettext("bank", "Look"),
                N_("Her lines are marked in the ledger."),
                lambda bank: bank._replace(watched="Ada"),
            ),
            Choice(
                N_pgettext("bank", "Don't look"),
                N_("You kept out of it, but it is all there in your ledger."),
            ),
        ),
        N_("See everything"),
        N_("Seeing every payment helps a bank to spot thieves. It also shows how people live."),
    ),
    Visit(
        "Cleo",
        N_("Will you lend me 5 coins, to open a kite shop?"),
        (
            Choice(
                N_pgettext("bank", "Make 5 new coins"),
                N_("One line made 5 new coins, and Cleo owes them back."),
                _write(BANK, "Cleo", 5, N_pgettext("ledger", "loan")),
            ),
            Choice(
                N_pgettext("bank", "Say no"),
                N_("There is no shop. One line would have made new coins for it."),
            ),
        ),
        N_("Create money"),
        N_("New money can start a shop. Too much of it can make each coin buy less."),
    ),
)


def bank_after(choices: list[Choice], visits: int) -> Bank:
    """The bank once so many visitors have come in. The last may still be waiting for an answer."""
    bank = Bank()
    for number, visit in enumerate(VISITS[:visits]):
        bank = visit.beforehand(bank)
        if number < len(choices):
            with suppress(Overspent):  # The choice's outcome tells of it.
                bank = choices[number].deed(bank)
    return bank
