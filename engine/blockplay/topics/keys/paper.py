"""The worksheet's stand-ins for the labs: payments, stories, messages and addresses to judge."""

from functools import reduce
from random import Random

from blockplay.base.language import N_, _, pgettext
from blockplay.chain.keys import KeyPair, verify
from blockplay.toolkit.paper_task import Blank, Cell, Task, capital_yes_or_no, code
from blockplay.topics.keys.addresses import address_of, public_keys, with_slip
from blockplay.topics.keys.ledger import REWARD, Ledger, Refused, signed_payment
from blockplay.topics.keys.pictures.trail import trail_picture
from blockplay.topics.keys.scams import MESSAGES
from blockplay.topics.keys.stories import STORIES, Cast, Order
from blockplay.topics.keys.tracing import clues, names_after

_ENDINGS = {
    N_("A lost key"): N_("Ada loses her only key. She makes a new one, and signs with that."),
    N_("A backup"): N_("Ada loses her phone. She makes her key again from her seed phrase, and signs."),
    N_("A copied key"): N_("Ben takes a photo of Ada's secret key, and signs with it."),
    N_("A company's key"): N_("Ada's coin is now locked to a company's key. She signs with her own."),
}


def signing_task() -> Task:
    keys = {name: KeyPair.new() for name in ("Ada", "Ben")}
    signed = _("Ada pays Ben 5")
    signature = keys["Ada"].sign(signed.encode())
    arrivals = [
        (signed, "Ada"),
        (_("Ada pays Ben 50"), "Ada"),
        (_("Ada pays Cleo 5"), "Ada"),
        (signed, "Ben"),
    ]
    rows: list[list[Cell]] = [
        [
            text,
            _("{name}'s public key", name=name),
            capital_yes_or_no(verify(keys[name].public, text.encode(), signature)),
        ]
        for text, name in arrivals
    ]
    return Task(
        instruction=_(
            "Ada signs “{message}”. A signature fits only the exact words that were signed, "
            "and only the signer's public key. Each message below arrives with that same signature.",
            message=signed,
        ),
        headings=[_("What arrives"), _("Checked with"), _("Does it fit?")],
        rows=rows,
    )


def lost_key_task() -> Task:
    cast = Cast()
    rows: list[list[Cell]] = []
    for title, steps in STORIES.items():
        ending = reduce(cast.after, steps, cast.opening())
        rows.append([_(_ENDINGS[title]), capital_yes_or_no(ending.fault is None)])
    return Task(
        instruction=_(
            "Each story starts with a coin that is locked to Ada's public key. "
            "The ledger never asks who is paying. It asks only whether the signature fits the coin's key."
        ),
        headings=[_("Story"), _("Can the coin be spent this way?")],
        rows=rows,
    )


def follow_a_coin_task() -> Task:
    return Task(
        instruction=_(
            "Follow the clues through this made-up ledger. The exchange's list of customers has leaked, "
            "and it says that the coin which it paid out went to Ada."
        ),
        headings=[_("Clue"), _("Address")],
        rows=[[clue.question, Blank(f"{clue.answer}. {clue.finding}")] for clue in clues()],
        picture=trail_picture(names_after(0)),
    )


def addresses_task() -> Task:
    bens, thiefs = map(address_of, public_keys().values())
    rows: list[list[Cell]] = [
        [
            code(str(each)),
            code(each.due_checksum),
            capital_yes_or_no(each.is_sound),
            capital_yes_or_no(each == bens),
        ]
        for each in (with_slip(bens, Random(1)), bens, thiefs)
    ]
    return Task(
        instruction=_(
            "Ben's address is {address}. A wallet works out the checksum of the middle part. "
            "It pays only if the address ends with that checksum.",
            address=str(bens),
        ),
        headings=[
            _("Ada pays to"),
            _("The wallet works out"),
            _("Does it pay?"),
            _("Does Ben get the coin?"),
        ],
        rows=rows,
    )


def coin_ledger_task() -> Task:
    keys = {name: KeyPair.new() for name in ("Ada", "Ben", "Cleo")}
    orders = [
        Order(signer="Ben", owner="Ada", amount=20, receiver="Ben"),
        Order(signer="Ada", owner="Ada", amount=80, receiver="Ben"),
        Order(signer="Ada", owner="Ada", amount=20, receiver="Ben"),
        Order(signer="Ada", owner="Ada", amount=20, receiver="Cleo"),
    ]
    ledger = Ledger().with_reward(keys["Ada"].public)
    rows: list[list[Cell]] = []
    for order in orders:
        payment = signed_payment(
            keys[order.signer], coin=1, amount=order.amount, receiver=keys[order.receiver].public
        )
        try:
            ledger = ledger.with_payment(payment)
            change = ledger.balance(keys[order.owner].public)
            result = _("Yes. {name}'s change is {amount}.", name=order.owner, amount=change)
        except Refused as refusal:
            result = str(refusal)
        asked = _("{amount} of coin 1 to {name}", amount=order.amount, name=order.receiver)
        rows.append([asked, _("{name}'s secret key", name=order.signer), Blank(result)])
    return Task(
        instruction=_(
            "Coin 1 is worth {value}. It is locked to Ada's public key, which all can see, "
            "so only her secret key can sign it away. "
            "A coin is spent once, and what is left comes back as a new coin: the change.",
            value=REWARD,
        ),
        headings=[
            _("Payment, in this order"),
            _("Signed with"),
            _("Does the ledger take it? If not, why not?"),
        ],
        rows=rows,
    )


def spot_the_scam_task() -> Task:
    rows: list[list[Cell]] = [
        [_(each.sender), each.text, Blank(_("scam") if each.signs else pgettext("message", "fine"))]
        for each in MESSAGES
    ]
    return Task(
        instruction=_("Scam or fine? Underline each warning sign."),
        headings=[pgettext("message", "From"), _("Message"), pgettext("message", "It is")],
        rows=rows,
    )
