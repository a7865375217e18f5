"""Write a ledger that refuses a double spend."""

from random import Random

from blockplay.base.language import N_
from blockplay.course.marking.exercises import Case, Exercise

_Payment = tuple[str, int, str]
_PEOPLE = ("Ada", "Ben", "Cleo", "Dev")
_BANK = "Bank"  # Not translated: the notebook's code has it.
_START: list[_Payment] = [(_BANK, 1, "Ada"), (_BANK, 2, "Cleo")]
_BIKE, _KITE = ("Ada", 1, "Ben"), ("Ada", 1, "Cleo")
_UNSEEN_CASES = 20


def _holders() -> list[Case]:
    return [
        Case((1, [(_BANK, 1, "Ada")]), "Ada"),
        Case((1, _START), "Ada", hint=N_("Look only at the payments of this coin.")),
        Case((1, [*_START, _BIKE]), "Ben", hint=N_("The last payment of a coin counts, not the first.")),
        Case((2, [*_START, _BIKE]), "Cleo", hint=N_("Look only at the payments of this coin.")),
        Case((3, _START), "nobody", hint=N_('A coin that is not in the ledger belongs to "nobody".')),
    ]


def _permissions() -> list[Case]:
    there_and_back = [*_START, _BIKE, ("Ben", 1, "Ada")]
    return [
        Case((_BIKE, _START), expected=True),
        Case((_KITE, [*_START, _BIKE]), expected=False, hint=N_("Ada had this coin once. Who holds it now?")),
        Case((("Ada", 2, "Ben"), _START), expected=False, hint=N_("Ada holds a coin, but is it this one?")),
        Case(
            (("Ben", 1, "Dev"), [*_START, _BIKE]), expected=True, hint=N_("A new holder may pay a coin on.")
        ),
        Case((_KITE, there_and_back), expected=True, hint=N_("A coin that came back may be spent again.")),
        Case(
            (("Ada", 3, "Ben"), _START), expected=False, hint=N_("Nobody holds a coin that does not exist.")
        ),
    ]


def _days() -> list[Case]:
    return [
        Case((_START, [_BIKE]), ["ok"]),
        Case(
            (_START, [_BIKE, _KITE]),
            ["ok", "refused"],
            hint=N_("Add a good payment to the ledger before you judge the next."),
        ),
        Case(
            (_START, [_BIKE, _KITE, ("Cleo", 1, "Dev"), ("Ben", 1, "Dev")]),
            ["ok", "refused", "refused", "ok"],
            hint=N_("Keep a refused payment out of the ledger, and carry on with the rest."),
        ),
        Case(
            (_START, [_BIKE, ("Ben", 1, "Ada"), _KITE]),
            ["ok", "ok", "ok"],
            hint=N_("A coin that came back may be spent again."),
        ),
        Case((_START, []), [], hint=N_("With no payments, the list is empty.")),
    ]


class _Story:
    """A ledger that grows by chance, and knows who holds each coin."""

    def __init__(self, chance: Random) -> None:
        self._chance = chance
        self.holders = {coin: chance.choice(_PEOPLE) for coin in chance.sample(range(1, 100), 3)}
        self.ledger: list[_Payment] = [(_BANK, coin, holder) for coin, holder in self.holders.items()]
        for _attempt in range(chance.randint(4, 12)):
            self.attempt()

    def attempt(self) -> tuple[_Payment, bool]:
        """A payment by someone who has held the coin, and whether they still did."""
        _before, coin, payer = self._chance.choice(self.ledger)
        payee = self._chance.choice([name for name in _PEOPLE if name != payer])
        is_good = self.holders[coin] == payer
        if is_good:
            self.holders[coin] = payee
            self.ledger = [*self.ledger, (payer, coin, payee)]
        return (payer, coin, payee), is_good


def _stories(chance: Random) -> list[_Story]:
    return [_Story(chance) for _ in range(_UNSEEN_CASES)]


def _unseen_holders(chance: Random) -> list[Case]:
    return [
        Case((coin, story.ledger), story.holders.get(coin, "nobody"))
        for story in _stories(chance)
        for coin in (chance.choice(list(story.holders)), chance.randrange(1, 100))
    ]


def _unseen_permissions(chance: Random) -> list[Case]:
    cases = []
    for story in _stories(chance):
        before = story.ledger
        payment, is_good = story.attempt()
        cases.append(Case((payment, before), is_good))
    return cases


def _unseen_days(chance: Random) -> list[Case]:
    cases = []
    for story in _stories(chance):
        before = story.ledger
        attempts = [story.attempt() for _ in range(8)]
        rulings = ["ok" if is_good else "refused" for _, is_good in attempts]
        cases.append(Case((before, [payment for payment, _ in attempts]), rulings))
    return cases


HOLDER_OF = Exercise(
    "holder_of",
    cases=_holders,
    unseen=_unseen_holders,
    hint=N_("Loop with: for payer, number, payee in ledger"),
)
MAY_PAY = Exercise(
    "may_pay",
    cases=_permissions,
    unseen=_unseen_permissions,
    hint=N_("Start with: payer, coin, payee = payment. Then use your holder_of."),
)
KEEP_LEDGER = Exercise(
    "keep_ledger",
    cases=_days,
    unseen=_unseen_days,
    hint=N_("Use your may_pay on each payment, and add the good ones to the ledger."),
)
