from fractions import Fraction
from itertools import islice

import pytest

from blockplay.chain.sha256 import sha256
from blockplay.topics.hashing.collisions import Hunt, expected_tries


@pytest.mark.parametrize("digits", [1, 2])
def test_the_expected_tries_agree_with_the_exact_sum(digits):
    boxes, no_match_yet, exact = 16**digits, Fraction(1), 0
    for filled in range(boxes + 1):
        exact += no_match_yet
        no_match_yet *= Fraction(boxes - filled, boxes)
    assert expected_tries(digits) == pytest.approx(float(exact), abs=0.001)


def test_a_text_does_not_collide_with_itself():
    hunt = Hunt(1)
    assert [hunt.add("cat"), hunt.add("cat")] == [True, False]
    assert (hunt.tries, hunt.collision) == (1, None)


def test_a_search_that_is_stopped_goes_on_to_the_same_collision():
    straight, stopped = Hunt(3), Hunt(3)
    assert len(list(straight.search("owl"))) == straight.tries
    list(islice(stopped.search("owl"), 5))
    list(stopped.search("owl"))
    assert (stopped.collision, stopped.tries) == (straight.collision, straight.tries)
    first, second = (sha256(text.encode()).hex() for text in straight.collision)
    assert first[:3] == second[:3] and first != second
