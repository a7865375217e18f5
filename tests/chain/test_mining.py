import random
from itertools import count

import pytest

from blockplay.base.errors import BadInput
from blockplay.chain.mining import SHORT_BATCH, Search, as_bits, find_nonce
from blockplay.chain.sha256 import sha256


def one_by_one(text, wanted, start=0):
    return next(n for n in count(start) if as_bits(sha256(f"{text}{n:010d}".encode())).startswith(wanted))


def finished(search, batch=SHORT_BATCH):
    while search.found is None:
        search.step(batch)
    return search


@pytest.mark.parametrize("text", ["", "Zoë pays Renée 🪙", "a long text " * 20, "line\nbreak\0"])
def test_the_least_nonce_is_found_for_any_text(text):
    assert find_nonce(text, 6) == one_by_one(text, "000000")


@pytest.mark.parametrize("length", [45, 46, 53, 54, 55, 56, 57, 58, 59, 60, 63, 64])
def test_the_nonce_or_its_padding_may_straddle_two_blocks(length):
    assert find_nonce("x" * length, 4, 12_395) == one_by_one("x" * length, "0000", 12_395)


@pytest.mark.parametrize("start", [7, 99_998, 9_999_999_998, 10**20 - 2])
def test_a_search_runs_on_where_the_nonce_carries_or_grows_a_digit(start):
    assert find_nonce("carry", 6, start) == one_by_one("carry", "000000", start)


@pytest.mark.parametrize("cases", [12, pytest.param(400, marks=pytest.mark.slow)])
def test_random_searches_agree_with_the_readable_hash(cases):
    rng = random.Random(cases)
    for _ in range(cases):
        text = "".join(rng.choices("ab 0é€🪙", k=rng.randrange(80)))
        wanted = "".join(rng.choices("01", k=rng.randrange(7)))
        start = rng.randrange(10 ** rng.randrange(1, 12))
        search = finished(Search(text, wanted, start), batch=rng.randrange(20, 200))
        assert search.found == one_by_one(text, wanted, start), (text, wanted, start)


def test_a_winning_start_is_its_own_answer():
    nonce = find_nonce("again", 10)
    assert find_nonce("again", 10, nonce) == nonce
    assert find_nonce("again", 10, nonce + 1) > nonce
    assert find_nonce("anything", 0, 41) == 41


def test_bits_beyond_the_first_word_count_too():
    whole = as_bits(sha256(b"far0000073210"))
    assert finished(Search("far", whole, 70_000)).found == 73_210
    nearly = Search("far", whole[:40] + "10"[int(whole[40])], 70_000)
    nearly.step()
    assert (nearly.found, nearly.tries) == (None, SHORT_BATCH)


def test_a_search_counts_its_tries_and_then_rests():
    search = finished(Search("rest", "0" * 12, 500), batch=1000)
    search.step()
    assert search.found == find_nonce("rest", 12, 500)
    assert search.tries == search.found - 500 + 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("a", -1), "zero_bits should be from 0 to 256"),
        (("a", 257), "zero_bits should be from 0 to 256"),
        (("a", 8.0), "zero_bits should be a whole number, not float"),
        (("a", True), "zero_bits should be a whole number, not bool"),
        (("a", 8, -1), "start should be from 0"),
        (("a", 8, 10**5000), "start should be from 0"),
        (("a", 8, "0"), "start should be a whole number, not str"),
        ((b"a", 8), "should be a str, not bytes"),
        (("\ud83d", 8), "half of a character"),
    ],
)
def test_arguments_out_of_range_are_named(arguments, message):
    with pytest.raises(BadInput, match=message):
        find_nonce(*arguments)
