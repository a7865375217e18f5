"""Lesson 7's exercises: the checks that a ledger makes once a signature fits."""

from blockplay.course.marking.exercises import Case, Exercise

_COINS = {1: ("Ada", 50), 2: ("Ben", 20), 3: ("Ada", 30), 4: ("Ada", 50)}


def _payment(coin: int, amount: int, to: str, signature: str = "9f") -> dict[str, int | str]:
    return {"coin": coin, "amount": amount, "to": to, "signature": signature}


_PAID = _payment(1, 20, "Ben")


def _balances() -> list[Case]:
    return [
        Case(({1: ("Ada", 50)}, set(), "Ada"), 50),
        Case((_COINS, set(), "Ben"), 20, "Count only the coins of this owner."),
        Case((_COINS, set(), "Ada"), 130, "Add up all of the owner's coins, even two of the same value."),
        Case((_COINS, {1}, "Ada"), 80, "Leave out a coin whose number is in spent."),
        Case((_COINS, {1}, "Cleo"), 0, "Someone with no coins has 0."),
    ]


def _replays() -> list[Case]:
    return [
        Case((_PAID, []), False),
        Case((_PAID, [_PAID]), True),
        Case(
            (_PAID, [_payment(2, 5, "Ada", "c4"), _PAID, _payment(3, 5, "Ben", "07")]),
            True,
            "Look at every earlier payment.",
        ),
        Case(
            (_payment(1, 20, "Ben", "3a"), [_PAID]),
            True,
            "Signing again gives a new signature for the same payment.",
        ),
        Case(
            (_payment(3, 20, "Ben", "3a"), [_PAID]),
            False,
            "Paying the same again from another coin is honest.",
        ),
        Case(
            (_payment(1, 20, "Cleo", "3a"), [_PAID]),
            False,
            "Another receiver makes it a double spend, not a replay.",
        ),
        Case(
            (_payment(1, 10, "Ben", "3a"), [_PAID]),
            False,
            "Another amount makes it a double spend, not a replay.",
        ),
    ]


def _rulings() -> list[Case]:
    def case(payment: dict[str, int | str], ruling: str, hint: str = "") -> Case:
        return Case((payment, _COINS, [_PAID]), ruling, hint)

    return [
        case(_payment(3, 10, "Cleo", "c4"), "ok"),
        case(_PAID, "replay", "Look for a replay before you look for a double spend."),
        case(_payment(1, 20, "Cleo", "c4"), "double spend", "An earlier payment spent this coin."),
        case(
            _payment(3, 31, "Ben", "c4"),
            "bad amount",
            "Compare with this one coin, not with the owner's balance.",
        ),
        case(_payment(3, 30, "Ben", "c4"), "ok", "A coin can be paid away whole."),
        case(
            _payment(3, -5, "Ben", "c4"),
            "bad amount",
            "Paying -5 would give more change than the coin holds.",
        ),
        case(_payment(3, 0, "Ben", "c4"), "bad amount", "A payment is for 1 or more."),
    ]


BALANCE = Exercise(
    "balance", "Add up a balance", _balances, hint="Loop with: for number, (who, value) in coins.items()"
)
IS_REPLAY = Exercise(
    "is_replay",
    "Spot a replay",
    _replays,
    hint='Compare "coin", "amount" and "to" with each earlier payment.',
)
RULING = Exercise(
    "ruling", "Be the ledger", _rulings, hint='The value of the coin is coins[payment["coin"]][1].'
)
