"""Take block 170's payment apart, check its signature, and try to get a changed one past that check."""

from collections.abc import Callable
from functools import partial

from blockplay.base.dates import day_in_words
from blockplay.base.language import N_, _
from blockplay.chain.hexadecimal import write_hash
from blockplay.toolkit.controls import Action, Buttons, Stepper
from blockplay.toolkit.layout import column, row, styled
from blockplay.toolkit.markup import Markup, filled, join, paragraph, tag, verdict
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.topics.real_bitcoin.first_payment import (
    BLOCK,
    CHANGE,
    EARLIER_BLOCK,
    INPUT,
    PAID,
    PAYMENT,
    SPENT,
    bitcoins,
    check,
    is_in_the_block,
    paying_cleo,
    paying_double,
)
from blockplay.topics.real_bitcoin.pictures.transaction import SHEET, Piece, bytes_figure, coins_picture
from blockplay.topics.real_bitcoin.transactions import Transaction

STEPS = {
    None: N_("The whole transaction"),
    Piece.INPUT: N_("The input"),
    Piece.PAID: N_("The first output"),
    Piece.CHANGE: N_("The second output"),
    Piece.SIGNATURE: N_("The signature"),
}
Meddling = Callable[[Transaction], Transaction]
MEDDLINGS: dict[str, Meddling] = {N_("Pay twice as much"): paying_double, N_("Pay Cleo instead"): paying_cleo}


class RealTransaction(Panel):
    stylesheets = (SHEET,)

    def __init__(self) -> None:
        super().__init__()
        self._meddlings: set[Meddling] = set()
        titles = list(STEPS.values())
        self._stepper = Stepper(
            self,
            len(STEPS) - 1,
            lambda at: _(
                "Step {step} of {steps}: {title}", step=at + 1, steps=len(STEPS), title=_(titles[at])
            ),
        )
        self._story, self._meddle = HTML(), Buttons(self, style="bp-even bp-few")
        self._verdict, self._coins, self._bytes = HTML(), HTML(), HTML()
        self.show(
            self._stepper,
            row(
                column(self._coins, self._story, self._meddle, self._verdict, style="bp-grow"),
                styled(self._bytes, "bp-grow"),
                style="bp-top",
            ),
        )

    def render(self) -> None:
        piece = list(STEPS)[self._stepper.position]
        is_checking = piece is Piece.SIGNATURE
        offered = MEDDLINGS if is_checking else {}
        payment = PAYMENT
        for meddling in self._meddlings.intersection(offered.values()):
            payment = meddling(payment)
        self._story.value = _story(piece)
        self._meddle.offer(
            *(
                Action(_(label), partial(self._toggle, meddling), chosen=meddling in self._meddlings)
                for label, meddling in offered.items()
            )
        )
        self._verdict.value = _checked(payment) if is_checking else ""
        self._coins.value = tag("div", coins_picture(payment, piece), class_="bp-fill")
        self._bytes.value = join(
            paragraph(
                _("Two characters make a byte. Grey ones are counts, settings and short instructions."),
                kind="quiet",
            ),
            bytes_figure(payment, piece),
        )

    def _toggle(self, meddling: Meddling) -> None:
        self._meddlings ^= {meddling}


def _short(digits: str) -> Markup:
    return tag("code", f"{digits[:8]}…")


def _story(piece: Piece | None) -> Markup:
    match piece:
        case None:
            is_in = is_in_the_block(PAYMENT)
            return join(
                paragraph(
                    filled(
                        _("This payment of {day} is just {size} bytes. Their hash is its id: {id}"),
                        day=day_in_words(BLOCK.header.date),
                        size=len(PAYMENT.data),
                        id=_short(PAYMENT.id),
                    )
                ),
                verdict(
                    is_in,
                    _(
                        "That id fits the Merkle root in block {height}'s header. It really is in there.",
                        height=BLOCK.height,
                    )
                    if is_in
                    else _(
                        "That id does not fit the Merkle root in block {height}'s header.",
                        height=BLOCK.height,
                    ),
                ),
            )
        case Piece.INPUT:
            pointing = _(
                "The input holds no amount and no key. It points to an output of an earlier transaction, "
                "by that one's id (whose bytes it stores backwards): {id}"
            )
            return join(
                paragraph(filled(pointing, id=_short(write_hash(INPUT.earlier_id.data)))),
                paragraph(
                    _(
                        "A node looks it up. It is the coinbase of block {height}, which locked "
                        "{amount} new bitcoins to the sender's key.",
                        height=EARLIER_BLOCK,
                        amount=bitcoins(SPENT),
                    )
                ),
            )
        case Piece.PAID:
            return join(
                paragraph(
                    _(
                        "This output locks {amount} bitcoins to the receiver's public key. "
                        "The bytes give that in the smallest unit, as {satoshis:,} satoshis.",
                        amount=bitcoins(PAID),
                        satoshis=PAID.satoshis.number,
                    )
                ),
                paragraph(_("It is a new coin, or UTXO, until a later input spends it. No name is on it.")),
            )
        case Piece.CHANGE:
            return join(
                paragraph(
                    _(
                        "A coin is spent whole, so the other {amount} bitcoins go back as change. "
                        "Look: it is the sender's key again.",
                        amount=bitcoins(CHANGE),
                    )
                ),
                paragraph(
                    _(
                        "Anything left over would be the miner's fee. "
                        "Here that is {spent} − {paid} − {change} = {fee}.",
                        spent=bitcoins(SPENT),
                        paid=bitcoins(PAID),
                        change=bitcoins(CHANGE),
                        fee=bitcoins(SPENT) - bitcoins(PAID, CHANGE),
                    )
                ),
            )
        case Piece.SIGNATURE:
            return paragraph(
                _(
                    "From the details, the signature and the spent coin's key, a node works out a number. "
                    "It must match a number in the signature."
                )
            )


def _checked(payment: Transaction) -> Markup:
    found = check(payment)
    rows = (
        (_("The details' hash"), _short(found.signed_hash.hex())),
        (_("The check works out"), _short(f"{found.leads_to:064x}")),
        (_("The signature says"), _short(f"{found.should_lead_to:064x}")),
    )
    return join(
        verdict(
            found.passes,
            _("The signature fits: the sender's key signed exactly this. Now try to meddle.")
            if found.passes
            else _("The signature does not fit. Every node would refuse this, whoever mined it."),
        ),
        tag(
            "table",
            (tag("tr", tag("th", name, scope="row"), tag("td", each)) for name, each in rows),
            class_="bp-table",
        ),
    )
