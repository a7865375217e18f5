"""The worksheet's stand-ins for the labs."""

from itertools import count

from blockplay.base.language import _, pgettext
from blockplay.chain.mining import hash_with_nonce
from blockplay.toolkit.paper_task import Blank, Cell, Task, code, yes_or_no
from blockplay.topics.money.bank import Bank, Line, Overspent
from blockplay.topics.money.headline import MESSAGE
from blockplay.topics.money.market import GOODS, Market
from blockplay.topics.money.trip import FOR_THE_BIKE


def copy_a_coin_task() -> Task:
    rows: list[list[Cell]] = []
    for way, is_picture in (
        (_("She hands over a metal coin"), False),
        (_("She sends a picture of a coin"), True),
    ):
        market = Market(is_picture).after_paying("Ben")
        keeps_it = market.ada_has_coin
        rows.append([way, yes_or_no(keeps_it), Blank(len(GOODS) if keeps_it else 1)])
    return Task(
        instruction=_("Ada has one coin. A bike, a kite and a drum cost one coin each, from three sellers."),
        headings=[
            _("How she pays for the bike"),
            _("Does she still have it?"),
            _("How many of the three can she buy?"),
        ],
        rows=rows,
    )


def be_the_bank_task() -> Task:
    bank, names = Bank(), ("Ada", "Ben", "Cleo")
    rows: list[list[Cell]] = [[_("At the start"), "", *map(bank.balance, names)]]
    for payer, payee, amount in (
        ("Ada", "Ben", 1),
        ("Ada", "Cleo", 1),
        ("Cleo", "Ben", 2),
        ("Cleo", "Ada", 2),
    ):
        line = Line(payer, payee, amount, "")
        try:
            bank, is_allowed = bank.after(line), True
        except Overspent:
            is_allowed = False
        rows.append([line.told, yes_or_no(is_allowed), *(Blank(bank.balance(each)) for each in names)])
    return Task(
        instruction=_("You are the bank. Allow only what the payer can afford. Write what each has then."),
        headings=[_("Payment, in this order"), _("Allowed?"), *names],
        rows=rows,
    )


def follow_a_payment_task() -> Task:
    def hashed(guess: int) -> str:
        return hash_with_nonce(f"{FOR_THE_BIKE.words}|", guess)[:6]

    lucky = next(guess for guess in count(5) if hashed(guess).startswith("0"))
    guesses = range(lucky - 4, lucky + 2)
    return Task(
        instruction=_(
            "To add Ada's payment to the ledger, a computer must win a guessing game. Each guess gives "
            "a jumble called a hash. Here a guess is lucky if its hash starts with 0. Find the lucky one."
        ),
        headings=[pgettext("miner's guess", "Guess"), *guesses],
        rows=[
            [_("The hash starts"), *(code(hashed(guess)) for guess in guesses)],
            [_("Lucky?"), *(yes_or_no(hashed(guess).startswith("0")) for guess in guesses)],
        ],
    )


def first_message_task() -> Task:
    word = MESSAGE.split()[-1]
    start = MESSAGE.removesuffix(word).decode()
    key = ", ".join(
        _("{byte} is {letter}", byte=f"{byte:02x}", letter=chr(byte))
        for byte in range(ord("a"), ord("t") + 1)
    )
    return Task(
        instruction=_(
            "The message is a newspaper's headline: “{start}…”. A bailout is a rescue with money. "
            "Read the last word. In hex, {key}.",
            start=start,
            key=key,
        ),
        headings=[_("Byte"), *(code(f"{byte:02x}") for byte in word)],
        rows=[[pgettext("alphabet", "Letter"), *(Blank(chr(byte)) for byte in word)]],
    )
