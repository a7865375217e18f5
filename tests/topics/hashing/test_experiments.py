from fractions import Fraction
from itertools import islice
from random import Random

import pytest

from blockplay.base.errors import BadInput
from blockplay.chain.sha256 import maj, rotr, sha256
from blockplay.chain.spelling import is_invisible, message_bytes, two_spellings
from blockplay.topics.hashing.avalanche import (
    USUAL_FLIPS,
    Spread,
    chance_of_heads,
    change_one_letter,
    compare,
    one_letter_changes,
)
from blockplay.topics.hashing.collisions import Hunt, expected_tries
from blockplay.topics.hashing.tour import Stage, Tour, mixes, ripple, schedule_sources


def test_the_two_spellings_of_an_accent_hash_differently():
    assert two_spellings("café") == two_spellings("cafe\u0301") == ("\u00e9", "e\u0301")
    assert [sha256(message_bytes(text)).hex()[:8] for text in two_spellings("é")] == ["4a99557e", "bf12767b"]
    assert two_spellings("cafe 🙂 한") is None


def test_the_limit_counts_bytes_and_not_characters():
    assert len(message_bytes("é" * 50_000)) == 100_000
    with pytest.raises(BadInput, match=r"100,001 bytes long.*100,000"):
        message_bytes("é" * 50_000 + "!")


def test_half_an_emoji_is_refused():
    with pytest.raises(BadInput, match="half of an emoji"):
        message_bytes("\ud83d")


def test_characters_without_ink_are_known():
    assert all(map(is_invisible, " \n\t\x00\u00a0\u200b\u202e\ufe0f"))
    assert not any(map(is_invisible, "a.é\u0301🙂"))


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


def test_a_tour_visits_every_word_and_round_of_every_block():
    tour = Tour(b"x" * 56)
    stages = [stop.stage for stop in tour.stops]
    assert (stages.count(Stage.SCHEDULE), stages.count(Stage.ROUND)) == (2 * 48, 2 * 64)
    assert (tour.hash, tour.zeros) == (sha256(b"x" * 56), 63)
    added = [tour.added_at(place) for place in (55, 56, 57, 119, 120)]
    assert added == [Stage.BYTES, Stage.END_MARK, Stage.ZEROS, Stage.ZEROS, Stage.LENGTH]


def test_the_sources_of_a_word_make_that_word():
    words = Tour(b"abc").blocks[0].words
    for t in range(16, 64):
        oldest, x, middle, y = (words[source] for source in schedule_sources(t))
        stirred = (rotr(x, 7) ^ rotr(x, 18) ^ x >> 3) + (rotr(y, 17) ^ rotr(y, 19) ^ y >> 10)
        assert words[t] == (oldest + middle + stirred) % 2**32


def test_the_mixes_of_a_round_are_those_of_the_standard():
    [step] = Tour(b"abc").blocks
    for t in range(64):
        a, b, c, *_ = step.states[t]
        assert mixes(step, t)[1] == ((rotr(a, 2) ^ rotr(a, 13) ^ rotr(a, 22)) + maj(a, b, c)) % 2**32


def test_one_flipped_bit_reaches_about_half_of_the_bits_within_eight_rounds():
    flips = ripple(Tour(b"abc").blocks[0])
    assert flips[:2] == [0, 2]
    assert all(96 < count < 160 for count in flips[8:])
