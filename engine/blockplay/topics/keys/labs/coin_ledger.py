"""Pay in a small ledger, and try five ways to cheat it."""

from functools import partial
from typing import NamedTuple

from blockplay.base.errors import BadInput
from blockplay.base.language import N_, N_pgettext, _, pgettext
from blockplay.chain.keys import KeyPair
from blockplay.toolkit.clickable import ClickablePicture
from blockplay.toolkit.controls import Action, Buttons, Picker, Stepper
from blockplay.toolkit.layout import column, fixed, row, styled
from blockplay.toolkit.markup import Markup, join, paragraph, tag
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.toolkit.svg import NARROW, WIDE
from blockplay.toolkit.verdict import Verdict
from blockplay.topics.keys.ledger import Fault, Ledger, Payment, Refused, signed_payment
from blockplay.topics.keys.pictures.icons import learning_only
from blockplay.topics.keys.pictures.ledger import Purse, coin_in_words, ledger_lines, payment_verdict, purses

NAMES = ("Ada", "Ben", "Cleo")
AMOUNTS = (5, 10, 20, 50, 100)
MOST_LINES = 15


class Cheat(NamedTuple):
    name: str
    how: str

    @property
    def title(self) -> str:
        return pgettext("cheat", self.name)


CHEATS = {
    Fault.REPLAYED: Cheat(
        name=N_pgettext("cheat", "Replay"), how=N_("When a payment has just been accepted, press Send again.")
    ),
    Fault.DOUBLE_SPEND: Cheat(
        name=N_pgettext("cheat", "Double spend"),
        how=N_("Pick a crossed-out coin. Pay it to someone new, with its owner's key."),
    ),
    Fault.OVERSPENT: Cheat(
        name=N_pgettext("cheat", "Overspend"),
        how=N_("Pick an unspent coin. Pay more than it holds, with its owner's key."),
    ),
    Fault.FORGED: Cheat(
        name=N_pgettext("cheat", "Forge"), how=N_("Pick someone's coin, and sign with another person's key.")
    ),
    Fault.ALTERED: Cheat(
        name=N_pgettext("cheat", "Alter"),
        how=N_("Sign with the owner's key. Then change the amount, and send it."),
    ),
}


class CoinLedger(Panel):
    stylesheets = ("topics/keys/ledger.css",)

    def __init__(self) -> None:
        super().__init__()
        self._keys = {name: KeyPair.new() for name in NAMES}
        self._names = {keys.public: name for name, keys in self._keys.items()}
        self._pages = [Ledger().with_reward(self._keys["Ada"].public)]
        self._coin = 1
        self._signed: Payment | None = None
        self._tried: set[Fault] = set()
        self._purses, self._stepper = ClickablePicture(self), Stepper(self, 0, leads=False)
        self._receiver = Picker(
            self,
            {pgettext("pay", "to {name}", name=name): keys.public for name, keys in self._keys.items()},
            self._keys["Ben"].public,
        )
        self._amount = Picker(self, {str(amount): amount for amount in AMOUNTS}, 20)
        self._send_button = Buttons(self)
        self._slip, self._task = styled(HTML(), "bp-ledger-slip"), styled(HTML(), "bp-ledger-task")
        self._lines = HTML()
        self._verdict = Verdict(
            lambda: (self._ledger, self._coin, self._amount.picked, self._receiver.picked, self._signed)
        )
        signers = Buttons(
            self,
            *(
                Action(pgettext("sign with", "{name}'s key", name=name), partial(self._sign, name))
                for name in NAMES
            ),
        )
        miners = Buttons(
            self, *(Action(_("{name} mines", name=name), partial(self._mine, name)) for name in NAMES)
        )
        form = column(
            row(fixed(join(_("Pay"))), styled(self._amount, "bp-even")),
            row(styled(self._receiver, "bp-even")),
            row(fixed(join(_("Sign with"))), styled(signers, "bp-even", "bp-signers")),
            row(self._send_button, self._slip, style="bp-top"),
            style="bp-card bp-ledger-form",
        )
        self.show(
            self._task,
            row(styled(miners, "bp-even", "bp-few"), self._stepper),
            row(form, column(self._purses, self._verdict, style="bp-beside"), style="bp-top"),
            self._lines,
            fixed(learning_only()),
        )

    @property
    def _ledger(self) -> Ledger:
        return self._pages[self._stepper.position]

    def render(self) -> None:
        ledger = self._ledger
        self._coin = min(self._coin, len(ledger.coins))
        people = [Purse(name, public=keys.public, holders=[name]) for name, keys in self._keys.items()]
        wide, narrow = (purses(ledger, people, width, self._coin) for width in (WIDE, NARROW))
        self._purses.draw_both(wide, narrow, {number: self._picking(number) for number in ledger.coins})
        self._send_button.offer(
            Action(_("Send"), self._submit, primary=bool(self._signed), muted=not self._signed)
        )
        self._slip.value = self._describe_payment()
        self._task.value = self._describe_task()
        self._lines.value = ledger_lines(ledger, self._names)

    def _picking(self, number: int) -> Action:
        coin = self._ledger.coins[number]
        label = coin_in_words(coin, self._names, is_spent=number in self._ledger.spends)
        return Action(label, partial(setattr, self, "_coin", number), chosen=number == self._coin)

    def _as_written(self, signed: Payment) -> Payment:
        """What the form says now, under a signature that may be for something else."""
        return signed._replace(coin=self._coin, amount=self._amount.picked, receiver=self._receiver.picked)

    def _describe_payment(self) -> Markup:
        amount, name = self._amount.picked, self._names[self._receiver.picked]
        order = tag(
            "b", _("Pay {amount} of coin {coin} to {name}.", amount=amount, coin=self._coin, name=name), " "
        )
        if self._signed is None:
            return join(order, _("Not signed yet."))
        signer = self._names[self._signed.signer]
        if self._as_written(self._signed) == self._signed:
            return join(order, _("Signed with {name}'s key.", name=signer))
        return join(order, _("Signed with {name}'s key, then changed.", name=signer))

    def _describe_task(self) -> Markup:
        ticks = " ".join(
            f"{'☑' if fault in self._tried else '☐'}\u00a0{cheat.title}\u2003"
            for fault, cheat in CHEATS.items()
        )
        return join(paragraph(_("Cheats tried:"), "\u2003", ticks), self._advice())

    def _advice(self) -> Markup:
        if not self._ledger.spends:
            return paragraph(
                _("First pay honestly: sign with the key of the coin's owner, then press Send."), kind="note"
            )
        for fault, cheat in CHEATS.items():
            if fault not in self._tried:
                return paragraph(f"{cheat.title}: {_(cheat.how)}", kind="note")
        return paragraph(_("You tried all five, and the ledger stopped them all."), kind="good")

    def _sign(self, name: str) -> None:
        self._signed = signed_payment(
            self._keys[name], self._coin, self._amount.picked, self._receiver.picked
        )

    def _submit(self) -> None:
        if self._signed is None:
            raise BadInput(_("Sign the payment first: press one of the keys."))
        try:
            self._turn_to(self._ledger.with_payment(self._as_written(self._signed)))
        except Refused as refusal:
            self._tried.add(refusal.fault)
            self._verdict.give(payment_verdict(refusal.fault))
        else:
            self._verdict.give(payment_verdict(None))

    def _mine(self, name: str) -> None:
        self._turn_to(self._ledger.with_reward(self._keys[name].public))

    def _turn_to(self, page: Ledger) -> None:
        if len(page.entries) > MOST_LINES:
            raise BadInput(_("This small ledger is full. Press First or Back, and go on from there."))
        self._pages[self._stepper.position + 1 :] = [page]
        self._stepper.reset(len(self._pages) - 1, len(self._pages) - 1)
