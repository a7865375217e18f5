import pytest

from blockplay.base.language import speaking
from blockplay.topics.halving.labs.eras import Eras
from blockplay.topics.halving.labs.own_coin import OwnCoin
from support.driving import field, fill, labels, press, shown


@pytest.fixture(autouse=True)
def in_spanish(spanish):
    with speaking(spanish):
        yield


def words_of(lab):
    return " ".join(shown(lab).split())


@pytest.mark.parametrize(
    "typed",
    ["210 000", "210\xa0000", "210000", "210,000", "210 mil", "doscientos diez mil", "210 000 bloques"],
)
def test_a_block_is_looked_up_however_its_number_is_written(typed):
    lab = Eras()
    fill(lab, "Número de bloque", typed, enter=True)
    assert "El bloque 210 000 paga 25 bitcoins." in words_of(lab)


@pytest.mark.parametrize("typed", ["0,5", "0.5", "1/2", "un medio", "media moneda", "0,5 monedas"])
def test_a_reward_may_be_half_a_coin(typed):
    lab = OwnCoin()
    fill(lab, "Recompensa inicial", typed, enter=True)
    assert "empieza en 0.5, y baja a la mitad cada 210 000 bloques" in words_of(lab)


def test_a_doubtful_number_is_asked_about_and_either_answer_is_taken():
    for place, reward in enumerate(["1 500", "1.5"]):
        lab = OwnCoin()
        fill(lab, "Recompensa inicial", "1,500", enter=True)
        press(lab, [each for each in labels(lab) if each.startswith("Quiero decir")][place])
        assert f"empieza en {reward}, " in words_of(lab)


@pytest.mark.parametrize(("button", "reward"), [("÷", "0.78125"), ("×", "3200")])
def test_the_lab_never_asks_about_its_own_numbers(button, reward):
    lab = OwnCoin()
    press(lab, next(each for each in labels(lab) if button in each), times=6)
    assert field(lab, "Recompensa inicial").value == reward
