import pytest

from blockplay.chain.keys import KeyPair
from blockplay.course.marking.exercises import mark
from blockplay.topics.catalogue import exercises_of
from blockplay.topics.keys import TOPIC
from blockplay.topics.keys.ledger import Ledger, Refused, signed_payment
from support.lessons import questions, solutions

BY_NAME = exercises_of(TOPIC)
RIGHT = solutions("keys")
ADA, BEN = KeyPair(1), KeyPair(2)


def blind_to_negatives(payment, coins, accepted):
    return RIGHT["ruling"](payment | {"amount": abs(payment["amount"])}, coins, accepted)


def spent_before_replay(payment, coins, accepted):
    return RIGHT["ruling"](payment, coins, accepted).replace("replay", "double spend")


@pytest.mark.parametrize(
    ("name", "wrong", "hint"),
    [
        ("balance", lambda coins, spent, owner: sum(value for _, value in coins.values()), "only the coins"),
        ("balance", lambda coins, spent, owner: RIGHT["balance"](coins, set(), owner), "in spent"),
        ("is_replay", lambda payment, accepted: payment in accepted, "new signature"),
        ("is_replay", lambda payment, accepted: RIGHT["is_replay"](payment, accepted[:1]), "every earlier"),
        (
            "is_replay",
            lambda payment, accepted: payment["coin"] in [each["coin"] for each in accepted],
            "double spend",
        ),
        ("ruling", blind_to_negatives, "Paying -5"),
        ("ruling", spent_before_replay, "replay before"),
    ],
)
def test_a_typical_mistake_fails_with_its_own_hint(name, wrong, hint):
    result = mark(BY_NAME[name], wrong)
    assert not result.passed
    assert hint in result.message


def test_the_answers_are_those_of_the_ledger():
    answers = {
        key: question.value for key, question in questions("keys").items() if question.kind == "number"
    }
    mined, payment = Ledger().with_reward(ADA.public), signed_payment(ADA, 1, 20, BEN.public)
    paid = mined.with_payment(payment)
    with pytest.raises(Refused):
        paid.with_payment(payment)
    assert answers == {
        "sent-twice": paid.balance(BEN.public),
        "change": mined.with_payment(signed_payment(ADA, 1, 15, BEN.public)).balance(ADA.public),
        "exit-lost-key": paid.balance(KeyPair.new().public),
    }
