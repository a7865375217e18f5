"""A made-up public ledger, and the clues that lead from a bike to the rest of Ada's payments."""

from typing import NamedTuple

from blockplay.base.language import N_pgettext, _, pgettext

COINS = {
    **{"x2fq": 20, "m7tz": 20, "b4ke": 5, "r9wd": 15},
    **{"h3vn": 30, "q8js": 20, "t6pa": 10, "k5yc": 10},
    **{"d2ug": 22, "w7ne": 3},
}
"""Each address holds one coin, of this value. The addresses are cut short, and there are no fees."""

EXCHANGE, BIKE_SHOP, DOCTOR = "x2fq", "b4ke", "d2ug"
KNOWN = {
    EXCHANGE: N_pgettext("owner of an address", "Exchange"),
    BIKE_SHOP: N_pgettext("owner of an address", "Ben's shop"),
    DOCTOR: N_pgettext("owner of an address", "A doctor"),
}
"""Businesses whose addresses are no secret."""


class Transaction(NamedTuple):
    spent: tuple[str, ...]
    made: tuple[str, ...]


LEDGER = (
    Transaction(spent=(EXCHANGE,), made=("m7tz",)),
    Transaction(spent=("h3vn",), made=("q8js", "t6pa")),
    Transaction(spent=("m7tz",), made=(BIKE_SHOP, "r9wd")),
    Transaction(spent=("t6pa",), made=("k5yc",)),
    Transaction(spent=("r9wd", "k5yc"), made=(DOCTOR, "w7ne")),
)


class Clue(NamedTuple):
    question: str
    answer: str
    hint: str
    finding: str
    names: dict[str, str]
    """What it tells of who owns which address."""


def _making(address: str) -> Transaction:
    return next(each for each in LEDGER if address in each.made)


def _spending(address: str) -> Transaction:
    return next(each for each in LEDGER if address in each.spent)


def clues() -> tuple[Clue, ...]:
    [buyer] = _making(BIKE_SHOP).spent
    [source] = _making(buyer).spent
    [change] = set(_making(BIKE_SHOP).made) - {BIKE_SHOP}
    [partner] = set(_spending(change).spent) - {change}
    [payee] = KNOWN.keys() & _spending(change).made
    return (
        Clue(
            question=_(
                "Ben's shop got {amount} for a bike. Which address paid for it?", amount=COINS[BIKE_SHOP]
            ),
            answer=buyer,
            hint=_("Start at Ben's shop, and go up its arrow."),
            finding=_("The buyer paid from {address}.", address=buyer),
            names={buyer: pgettext("owner of an address", "The buyer")},
        ),
        Clue(
            question=_("Which address did the buyer get that coin from?"),
            answer=source,
            hint=_("Start at the buyer, and go up one more arrow."),
            finding=_(
                "That coin came from an exchange, which asked for its customer's name. "
                "Its list of customers has leaked: the buyer is Ada."
            ),
            names={buyer: "Ada"},
        ),
        Clue(
            question=_("The bike cost less than Ada's coin was worth. Which address got her change?"),
            answer=change,
            hint=_("Her payment made two coins. Ben's shop got one of them."),
            finding=_(
                "The other {amount} went to {address}. That is very likely her change.",
                amount=COINS[change],
                address=change,
            ),
            names={change: pgettext("owner of an address", "Likely Ada")},
        ),
        Clue(
            question=_("Later, her change was spent together with another coin. Which address held that?"),
            answer=partner,
            hint=_("Go down from her change to the dot. Which other line comes down to that dot?"),
            finding=_(
                "Coins that are spent together usually have one owner. So {address} is likely hers too.",
                address=partner,
            ),
            names={partner: pgettext("owner of an address", "Likely Ada")},
        ),
        Clue(
            question=_("Which business was paid with those two coins?"),
            answer=payee,
            hint=_("Go down from those two coins, and look for a name."),
            finding=_("It looks as if Ada paid a doctor. She told nobody, and you needed no secret key."),
            names={},
        ),
    )


def names_after(solved: int) -> dict[str, str]:
    known = {address: pgettext("owner of an address", name) for address, name in KNOWN.items()}
    return known | {address: name for clue in clues()[:solved] for address, name in clue.names.items()}
