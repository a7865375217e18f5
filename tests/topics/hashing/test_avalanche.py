from itertools import islice
from random import Random

import pytest

from blockplay.chain.sha256 import sha256
from blockplay.topics.hashing.avalanche import (
    USUAL_FLIPS,
    Spread,
    chance_of_heads,
    change_one_letter,
    compare,
    one_letter_changes,
)


@pytest.mark.parametrize("text", ["a", "Pay Ada 5", "123", "🙂"])
def test_exactly_one_character_is_changed(text):
    chance = Random(2)
    for _ in range(100):
        assert sum(old != new for old, new in zip(text, change_one_letter(text, chance), strict=True)) == 1


def test_an_empty_text_gains_a_letter():
    assert len(change_one_letter("", Random(1))) == 1


def test_flips_are_the_bits_that_differ():
    bits = [f"{int.from_bytes(sha256(text)):0256b}" for text in (b"cat", b"hat")]
    assert compare("cat", "hat").flips == sum(one != other for one, other in zip(*bits, strict=True))
    assert compare("cat", "cat").flips == 0


def test_many_changes_spread_like_coin_tosses():
    spread = Spread(change.flips for change in islice(one_letter_changes("hello", Random(3)), 1000))
    assert spread.mean == pytest.approx(128, abs=1)
    assert spread.usual_share == pytest.approx(sum(map(chance_of_heads, USUAL_FLIPS)), abs=0.02)
