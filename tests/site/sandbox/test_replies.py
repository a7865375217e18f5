import json
import pickle
from fractions import Fraction

import pytest

from blockplay.course.marking.trial import Outcome, Trouble
from blockplay.course.marking.values import plain
from blockplay.dominoes import Move
from blockplay.site.sandbox.replies import Unreadable, outcome_in, reply_of


def carried(outcome):
    return outcome_in(reply_of(outcome).encode())


@pytest.mark.parametrize(
    "value",
    [
        None,
        ...,
        True,
        1,
        -(2**300),
        1.0,
        "é\n\ud800",
        b"\x00",
        Fraction(1, 3),
        ["int", "1"],
        {(1, b""): [{2}, ()]},
    ],
    ids=ascii,
)
def test_a_plain_value_keeps_its_type(value):
    assert repr(carried(Outcome(value)).result) == repr(value)


def test_anything_else_comes_out_as_text():
    assert carried(Outcome(Move("end"))).result == "end"
    other = carried(Outcome(plain(1j))).result
    assert (repr(other), other == 1j) == ("1j", False)


def test_a_trouble_is_short_and_inert():
    told = carried(Outcome(trouble=Trouble("\x1b[2J\nAda: passed", "x" * 5000))).trouble
    assert told == ("\\x1b[2J\\nAda: passed", "x" * 200 + "…", "", "", "")


@pytest.mark.parametrize(
    "reply",
    [
        b"",
        b"\xff",
        b'{"passed": true}',
        b"[" * 100_000,
        pickle.dumps(1),
        *(
            json.dumps([result, None]).encode()
            for result in [
                {},
                ["eval", "1"],
                ["int", "g"],
                ["int", "f" * 10_001],
                ["fraction", ["int", "1"], ["int", "0"]],
                ["set", ["list"]],
                ["dict", None],
                ["list", *[None] * 10_001],
                json.loads('["list", ' * 30 + "null" + "]" * 30),
            ]
        ),
    ],
    ids=lambda reply: ascii(reply[:20]),
)
def test_a_reply_of_any_other_shape_or_size_is_refused(reply):
    with pytest.raises(Unreadable):
        outcome_in(reply)
