import sys
from dataclasses import replace
from random import Random

import pytest

from blockplay.chain import sha256
from blockplay.course.marking.borrowing import PYTHONS_HASHING
from blockplay.course.marking.exercises import Case, Exercise, exercise_for, mark
from support.cells import run_cells

NUMBERS = [3, 1, 2]
LARGEST = Exercise(
    "largest",
    cases=lambda: [Case((NUMBERS,), 3), Case(([-5, -2],), -2, "Mind the sign."), Case((NUMBERS,), 3)],
    hint="Look at each in turn.",
)


def fair(pick):
    chance = Random(1)
    heads = sum(pick(chance) for _ in range(400))
    return None if 160 < heads < 240 else f"{heads} of 400 were heads."


COIN = Exercise("coin", judge=fair)


def test_a_right_function_passes():
    assert mark(LARGEST, max)[:2] == (True, "✓ largest works. It was tried 3 times. Well done!")


def test_a_wrong_function_is_told_which_input_failed():
    assert mark(LARGEST, lambda numbers: max(0, *numbers))[:2] == (
        False,
        "✗ Not yet. This call gives the wrong result.\nlargest([-5, -2])\n"
        "  gave         0\n  should give  -2\nHint: Mind the sign.",
    )


def unwritten(numbers):
    raise NotImplementedError


@pytest.mark.parametrize("exercise", [LARGEST, COIN])
@pytest.mark.parametrize("stub", [unwritten, lambda _: None, lambda _: ...])
def test_an_unfinished_function_gets_a_kind_word(exercise, stub):
    result = mark(exercise, stub)
    assert not result.passed
    assert "returns nothing yet" in result.message


def test_a_function_that_gives_nothing_for_some_inputs_is_wrong_and_not_unfinished():
    message = mark(LARGEST, lambda numbers: -2 if numbers[0] < 0 else None).message
    assert "largest([3, 1, 2])\n  gave         None" in message


def test_an_error_is_told_with_its_line():
    def largest(numbers):
        return numbers[7]

    message = mark(LARGEST, largest).message
    assert "an error.\nlargest([3, 1, 2])\n  It was at the line `return numbers[7]`" in message
    assert "IndexError" in message


def test_an_endless_loop_is_stopped_and_its_printing_cut_short(capsys):
    def largest(numbers):
        while True:
            try:
                print("again")
            except Exception:
                continue

    tracer = sys.gettrace()
    message = mark(replace(LARGEST, seconds=0.2), largest).message
    assert "Does a loop never end?" in message
    assert message.count("  again") == 10
    assert capsys.readouterr().out == ""
    assert sys.gettrace() is tracer


def test_a_function_that_calls_itself_for_ever_is_told_so():
    def coin(chance):
        return coin(chance)

    assert "kept calling itself" in mark(COIN, coin).message


def test_printing_is_not_returning():
    assert "printing is not returning):\n  3" in mark(LARGEST, lambda numbers: print(max(numbers))).message


def test_changing_an_argument_spoils_no_case():
    def largest(numbers):
        numbers.sort()
        return numbers.pop()

    assert mark(LARGEST, largest).passed
    assert "largest([3, 1, 2])" in mark(LARGEST, lambda numbers: numbers.pop()).message
    assert NUMBERS == [3, 1, 2]


def test_a_property_can_judge_and_chance_moves_on_between_calls():
    assert mark(COIN, lambda chance: chance.randrange(2)).passed
    assert "400 of 400 were heads" in mark(COIN, lambda chance: 1).message
    assert "gave  'heads'\n  Is it the right kind" in mark(COIN, lambda chance: "heads").message


def test_a_function_is_known_by_its_own_name_or_by_the_one_that_the_learner_gave_it():
    def coin(chance): ...

    exercises, names = {"coin": COIN, "largest": LARGEST}, {"largest": max, "coin": 7}
    assert exercise_for(coin, exercises, names) is COIN
    assert exercise_for(max, exercises, names) is LARGEST
    assert [exercise_for(other, exercises, names) for other in (min, 7, None)] == [None] * 3


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("return sha256(data)", "the kit's own sha256"),
        *((f"from {name} import new", f"Python's own {name}") for name in PYTHONS_HASHING),
        ("return __import__('_sha2').sha256(data).digest()", "Python's own _sha2"),
        (f"return b'mine'  # With no {PYTHONS_HASHING[0]}.", "works"),
    ],
)
def test_an_exercise_that_rules_out_the_hash_refuses_the_kits_and_pythons(body, said):
    exercise = Exercise("fold", cases=lambda: [Case((b"abc",), b"mine")], ready_made=(sha256,))
    names = run_cells("from blockplay.chain import sha256", f"def fold(data):\n    {body}")
    assert said in mark(exercise, names["fold"]).message
