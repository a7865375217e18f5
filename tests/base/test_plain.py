import json
from collections.abc import Sequence
from enum import Enum
from fractions import Fraction
from typing import NamedTuple

from blockplay.base.plain import Codec, Spelling


class Side(Enum):
    HEADS = 1
    TAILS = 2


class Toss(NamedTuple):
    side: Side
    stake: Fraction | int
    place: tuple[str, complex]


class Evening(NamedTuple):
    tosses: Sequence[Toss]
    best: Toss | None
    seats: frozenset[int]


CODEC = Codec(
    {complex: Spelling(tuple[float, float], lambda z: (z.real, z.imag), lambda pair: complex(*pair))}
)
TOSS = Toss(Side.TAILS, Fraction(1, 3), ("corner", 1 + 2j))


def test_a_record_is_written_by_its_fields_names():
    assert CODEC.write(TOSS) == {"side": "TAILS", "stake": "1/3", "place": ["corner", [1.0, 2.0]]}


def test_records_come_back_whole_through_json():
    for evening in (
        Evening((TOSS, TOSS._replace(stake=2)), TOSS, frozenset({1})),
        Evening((), None, frozenset()),
    ):
        assert CODEC.read(Evening, json.loads(json.dumps(CODEC.write(evening)))) == evening


def test_a_set_does_not_tell_in_which_order_it_was_made():
    assert CODEC.write(frozenset([8, 0])) == CODEC.write(frozenset([0, 8])) == [0, 8]
