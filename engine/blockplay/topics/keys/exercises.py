"""Write the checks that a ledger makes once a signature fits."""

from collections.abc import Iterator, Sequence
from random import Random

from blockplay.base.language import N_
from blockplay.course.marking.exercises import Case, Exercise

_Payment = dict[str, int | str]
_PEOPLE = "Ada", "Ben", "Cleo"
# Not translated: a learner's function returns these.
_RULINGS = _OK, _REPLAY, _DOUBLE_SPEND, _BAD_AMOUNT = "ok", "replay", "double spend", "bad amount"
_COINS = {1: ("Ada", 50), 2: ("Ben", 20), 3: ("Ada", 30), 4: ("Ada", 50)}


def _payment(*, coin: int, amount: int, to: str, signature: str = "9f") -> _Payment:
    return {"coin": coin, "amount": amount, "to": to, "signature": signature}


_PAID = _payment(coin=1, amount=20, to="Ben")


def _balances() -> list[Case]:
    return [
        Case(({1: ("Ada", 50)}, set(), "Ada"), 50),
        Case((_COINS, set(), "Ben"), 20, hint=N_("Count only the coins of this owner.")),
        Case(
            (_COINS, set(), "Ada"),
            130,
            hint=N_("Add up all of the owner's coins, even two of the same value."),
        ),
        Case((_COINS, {1}, "Ada"), 80, hint=N_("Leave out a coin whose number is in spent.")),
        Case((_COINS, {1}, "Cleo"), 0, hint=N_("Someone with no coins has 0.")),
    ]


def _replays() -> list[Case]:
    before = _payment(coin=2, amount=5, to="Ada", signature="c4")
    after = _payment(coin=3, amount=5, to="Ben", signature="07")

    def signed_again(**changes: int | str) -> tuple[_Payment, list[_Payment]]:
        return _PAID | changes | {"signature": "3a"}, [_PAID]

    return [
        Case((_PAID, []), expected=False),
        Case((_PAID, [_PAID]), expected=True),
        Case((_PAID, [before, _PAID, after]), expected=True, hint=N_("Look at every earlier payment.")),
        Case(
            signed_again(),
            expected=True,
            hint=N_("Signing again gives a new signature for the same payment."),
        ),
        Case(
            signed_again(coin=3),
            expected=False,
            hint=N_("Paying the same again from another coin is honest."),
        ),
        Case(
            signed_again(to="Cleo"),
            expected=False,
            hint=N_("Another receiver makes it a double spend, not a replay."),
        ),
        Case(
            signed_again(amount=10),
            expected=False,
            hint=N_("Another amount makes it a double spend, not a replay."),
        ),
    ]


def _rulings() -> list[Case]:
    def paying(
        amount: int, *, coin: int = 3, to: str = "Ben", earlier: Sequence[_Payment] = (_PAID,)
    ) -> tuple[object, ...]:
        return _payment(coin=coin, amount=amount, to=to, signature="c4"), _COINS, list(earlier)

    three = _PAID, _payment(coin=4, amount=5, to="Ben", signature="07"), _payment(coin=2, amount=5, to="Ada")
    return [
        Case(paying(10, to="Cleo"), _OK),
        Case(
            (_PAID, _COINS, [_PAID]),
            _REPLAY,
            hint=N_("Look for a replay before you look for a double spend."),
        ),
        Case(paying(20, coin=1, to="Cleo"), _DOUBLE_SPEND, hint=N_("An earlier payment spent this coin.")),
        Case(paying(31), _BAD_AMOUNT, hint=N_("Compare with this one coin, not with the owner's balance.")),
        Case(paying(30), _OK, hint=N_("A coin can be paid away whole.")),
        Case(paying(-5), _BAD_AMOUNT, hint=N_("Paying -5 would give more change than the coin holds.")),
        Case(paying(0), _BAD_AMOUNT, hint=N_("A payment is for 1 or more.")),
        Case(paying(1), _OK, hint=N_("A payment of exactly 1 is fine.")),
        Case(
            paying(51, coin=1),
            _DOUBLE_SPEND,
            hint=N_("Look for a double spend before you look at the amount."),
        ),
        Case(paying(5, coin=3, earlier=three), _OK, hint=N_("None of the earlier payments spent this coin.")),
        Case(paying(7, coin=4, earlier=three), _DOUBLE_SPEND, hint=N_("Look at every earlier payment.")),
        Case(
            paying(5, coin=4, earlier=three), _REPLAY, hint=N_("A new signature does not make a new payment.")
        ),
    ]


def _any_coins(chance: Random) -> dict[int, tuple[str, int]]:
    return {
        number: (chance.choice(_PEOPLE), chance.randint(2, 99)) for number in chance.sample(range(1, 99), 6)
    }


def _any_balances(chance: Random) -> Iterator[Case]:
    for owner in _PEOPLE * 7:
        coins = _any_coins(chance)
        spent = set(chance.sample(list(coins), 2))
        unspent = (coins[number] for number in coins.keys() - spent)
        yield Case((coins, spent, owner), sum(value for who, value in unspent if who == owner))


def _any_rulings(chance: Random) -> Iterator[Case]:
    """Each payment is made to deserve its ruling."""
    for ruling in chance.choices(_RULINGS, k=30):
        coins = _any_coins(chance)
        *earlier, fresh = (
            _payment(coin=coin, amount=chance.randint(1, value), to=chance.choice(_PEOPLE))
            for coin, (_owner, value) in coins.items()
        )
        again = chance.choice(earlier)
        changes: list[_Payment] = [{"to": "Dev"}, {"amount": int(again["amount"]) + 1}]
        payment = {
            _OK: fresh,
            _REPLAY: again,
            _DOUBLE_SPEND: again | chance.choice(changes),
            _BAD_AMOUNT: fresh | {"amount": chance.choice([0, -3, coins[int(fresh["coin"])][1] + 1])},
        }[ruling]
        yield Case((payment | {"signature": chance.randbytes(1).hex()}, coins, earlier), ruling)


def _any_replays(chance: Random) -> Iterator[Case]:
    for case in _any_rulings(chance):
        payment, _, earlier = case.arguments
        yield Case((payment, earlier), case.expected == _REPLAY)


BALANCE = Exercise(
    "balance",
    cases=_balances,
    unseen=_any_balances,
    hint=N_("Loop with: for number, (who, value) in coins.items()"),
    takes_floats=True,
)
IS_REPLAY = Exercise(
    "is_replay",
    cases=_replays,
    unseen=_any_replays,
    hint=N_('Compare "coin", "amount" and "to" with each earlier payment.'),
)
RULING = Exercise(
    "ruling",
    cases=_rulings,
    unseen=_any_rulings,
    hint=N_('The value of the coin is coins[payment["coin"]][1].'),
)
