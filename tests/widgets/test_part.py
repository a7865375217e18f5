import pytest

from blockplay.widgets import Lesson
from support.driving import press, shown
from support.lessons import answer, new_kernel

pytestmark = pytest.mark.usefixtures("questions", "stand_in_lab")


def in_the_page(widget):
    return [widget, *(each for child in getattr(widget, "children", ()) for each in in_the_page(child))]


def test_a_lab_is_built_at_once_but_stays_out_of_the_page_until_the_guess():
    part = Lesson("hashing").lab("avalanche")
    assert part.lab not in in_the_page(part)
    answer(part.predictions[0], "many")
    assert part.lab not in in_the_page(part)
    answer(part.predictions[0], "1")
    assert "The secret" in shown(part)
    assert "The secret" in shown(new_kernel("hashing").lab("avalanche"))


def test_a_guess_is_marked_only_when_the_learner_asks():
    part = Lesson("hashing").lab("avalanche")
    answer(part.predictions[0], "1")
    assert "Your guess: 1 bit\n" in shown(part)
    assert "128" not in shown(part)
    press(part, "Was I right?")
    assert "The answer: 128 bits." in shown(part)
    assert "stirred into every bit" in shown(part)
