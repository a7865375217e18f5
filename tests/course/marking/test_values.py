from array import array
from collections import UserString, deque, namedtuple
from decimal import Decimal
from enum import IntEnum, StrEnum
from fractions import Fraction
from unittest.mock import ANY

import numpy as np
import pytest

from blockplay.course.marking.exercises import Case, Exercise, mark

Count, Word = IntEnum("Count", {"TWO": 2}), StrEnum("Word", {"OK": "ok"})


class Agreeable(int):
    def __eq__(self, other):
        return True


def itself():
    items = []
    items.append(items)
    return items


RIGHT = [
    (True, [1, np.int64(1), np.True_, np.array(True), np.array([0, 1]).any()]),
    (2, [np.int64(2), np.uint8(2), np.array(2), Fraction(4, 2), Decimal("2.0"), Count.TWO]),
    (0.4, [0.1 + 0.3, np.float64(0.4), np.float32(0.4), np.longdouble(0.4), Fraction(2, 5), Decimal("0.4")]),
    (1.0, [1, np.int64(1), Fraction(1)]),
    ("ok", [np.str_("ok"), np.array("ok"), Word.OK, UserString("ok")]),
    (
        b"a\0",
        [bytearray(b"a\0"), memoryview(b"a\0"), np.bytes_(b"a\0"), np.uint8([97, 0]), array("B", b"a\0")],
    ),
    (
        [1, 2],
        [(1, 2), range(1, 3), deque([1, 2]), np.array([1, 2]), np.uint8([1, 2]), [np.int8(1), Fraction(2)]],
    ),
    ([1, 2], [iter([1, 2]), (n for n in (1, 2)), map(int, "12"), namedtuple("Pair", "a b")(1, 2)]),
    ([1, 2], [{1: 0, 2: 0}.keys(), {"a": 1, "b": 2}.values(), array("i", [1, 2])]),
    ([True, False], [np.array([True, False]), [np.True_, np.False_], [1, 0]]),
    ([(1, "a")], [{1: "a"}.items(), zip([1], "a", strict=True)]),
    ([], [np.array([]), (), iter(())]),
]
WRONG = [
    (True, [0, 2, -1, np.False_, "True", np.array([True]), [True], None, ANY]),
    (False, [1, 0.0, "", [], np.array([])]),
    (1, [True, np.True_, 1.0, np.float64(1), "1", np.array([1]), Fraction(3, 2), Agreeable(3), ANY]),
    (2**60 + 1, [float(2**60), np.int64(2**60), Decimal(2**60)]),
    (0.5, ["0.5", 0.50001, float("nan"), Decimal("NaN"), np.array([0.5]), 10**400, ANY]),
    (1.0, [True, np.True_]),
    ("ok", [b"ok", ["o", "k"], "OK", np.array(["ok"]), ANY]),
    (b"ab", ["ab", [97, 98], np.array([97, 98]), np.array([25185], dtype="<u2")]),
    (
        [1, 2],
        [[1], [1, 2, 3], [2, 1], {1, 2}, {1: 0, 2: 0}, b"\1\2", np.array([[1, 2]]), np.array([1.0, 2.0])],
    ),
    ([1, 2], [range(10**30), [0] * 20_000, (0,) * 20_000, itself(), [ANY, ANY]]),
    ([True, False], [[0, 1], np.array([1, 1])]),
    ([], ["", b"", {}, None, 0]),
]


def marked(result, expected, **options):
    return mark(Exercise("f", cases=lambda: [Case((), expected)], **options), lambda: result)


@pytest.mark.parametrize(("expected", "results"), RIGHT, ids=[repr(each) for each, _ in RIGHT])
def test_any_type_with_the_right_meaning_is_taken(expected, results):
    assert [result for result in results if not marked(result, expected).passed] == []


@pytest.mark.parametrize(("expected", "results"), WRONG, ids=[repr(each) for each, _ in WRONG])
def test_nothing_with_another_meaning_is_taken(expected, results):
    assert [result for result in results if marked(result, expected).passed] == []


@pytest.mark.parametrize(
    ("result", "expected", "note"),
    [
        (2.0, 2, "an int"),
        ({1}, [1], "order"),
        (True, 1, "a number,"),
    ],
)
def test_a_result_that_looks_right_is_told_what_it_lacks(result, expected, note):
    assert note in marked(result, expected).message


def test_an_exercise_may_take_a_set_or_an_exact_float():
    assert marked({np.int64(2), 1}, [1, 2], tidy=sorted).passed
    assert marked(np.sum([]), 0, takes_floats=True).passed
    assert not marked(2.000000001, 2, takes_floats=True).passed
