from random import Random

import pytest

from blockplay.chain.keys import KeyPair
from blockplay.topics.keys.ledger import REWARD, Fault, Ledger, Payment, Refused, signed_payment

ADA, BEN, CLEO = EVERYONE = KeyPair(11), KeyPair(22), KeyPair(33)
MINED = Ledger().with_reward(ADA.public)
TO_BEN = signed_payment(ADA, 1, 20, BEN.public)


def fault(ledger, payment):
    with pytest.raises(Refused) as refusal:
        ledger.with_payment(payment)
    assert str(refusal.value) == refusal.value.fault.value
    return refusal.value.fault


def balances(ledger):
    return [ledger.balance(keys.public) for keys in EVERYONE]


def test_a_payment_spends_the_whole_coin_and_gives_change():
    ledger = MINED.with_payment(TO_BEN)
    assert balances(ledger) == [30, 20, 0]
    assert ledger.unspent(ADA.public) == [(3, 30, ADA.public)]
    assert balances(MINED) == [50, 0, 0]


def test_paying_all_of_a_coin_leaves_no_empty_coin():
    assert list(MINED.with_payment(signed_payment(ADA, 1, 50, BEN.public)).coins) == [1, 2]


def test_ben_cannot_sign_for_adas_coin():
    assert fault(MINED, signed_payment(BEN, 1, 20, BEN.public)) is Fault.FORGED


def test_nor_can_he_by_showing_her_public_key():
    unsigned = Payment(coin=1, amount=20, receiver=BEN.public, signer=ADA.public)
    assert fault(MINED, unsigned) is Fault.ALTERED
    assert fault(MINED, unsigned._replace(signature=BEN.sign(unsigned.message))) is Fault.ALTERED


@pytest.mark.parametrize("change", [{"amount": 21}, {"receiver": CLEO.public}, {"coin": 2}])
def test_every_field_is_signed(change):
    assert fault(MINED.with_reward(ADA.public), TO_BEN._replace(**change)) is Fault.ALTERED


def test_a_payment_counts_once_even_with_a_fresh_signature():
    ledger = MINED.with_payment(TO_BEN)
    assert fault(ledger, TO_BEN) is Fault.REPLAYED
    assert fault(ledger, signed_payment(ADA, 1, 20, BEN.public)) is Fault.REPLAYED


def test_of_two_payments_from_one_coin_the_first_to_arrive_wins():
    to_cleo = signed_payment(ADA, 1, 20, CLEO.public)
    assert fault(MINED.with_payment(TO_BEN), to_cleo) is Fault.DOUBLE_SPEND
    assert fault(MINED.with_payment(to_cleo), TO_BEN) is Fault.DOUBLE_SPEND


@pytest.mark.parametrize(
    ("coin", "amount", "expected"),
    [(1, 51, Fault.OVERSPENT), (1, 0, Fault.NO_AMOUNT), (1, -5, Fault.NO_AMOUNT), (2, 5, Fault.NO_COIN)],
)
def test_a_good_signature_cannot_make_value(coin, amount, expected):
    assert fault(MINED, signed_payment(ADA, coin, amount, BEN.public)) is expected


@pytest.mark.slow
def test_whatever_people_try_the_ledger_holds_just_what_was_mined():
    random, ledger, accepted = Random(4), MINED.with_reward(BEN.public), 0
    for _ in range(14):
        coin = random.choice(list(ledger.coins.values()))
        owner = next(keys for keys in EVERYONE if keys.public == coin.owner)
        payment = signed_payment(owner, coin.number, random.randint(-3, 40), random.choice(EVERYONE).public)
        try:
            ledger, accepted = ledger.with_payment(payment), accepted + 1
        except Refused:
            continue
        assert sum(balances(ledger)) == 2 * REWARD
    assert 2 < accepted < 14
