from random import Random

import pytest

from blockplay.chain.sha256 import HASH_BITS, INITIAL_STATE, digest, maj, rotr, sha256
from blockplay.topics.hashing.steps import mixes, ripple, schedule_sources, steps


def test_the_steps_of_abc_are_those_of_the_worked_example_of_nist():
    [step] = steps(b"abc")
    assert (step.words[0], step.words[15], step.words[17]) == (0x61626380, 0x18, 0x000F0000)
    assert step.states[0] == INITIAL_STATE
    assert (step.states[1][0], step.states[1][4]) == (0x5D6AEBCD, 0xFA2A4622)
    assert (step.states[64][0], step.states[64][7]) == (0x506E3058, 0x961F4894)


def test_the_steps_of_any_message_end_in_its_hash():
    chance = Random(1)
    for length in range(0, 200, 7):
        message = chance.randbytes(length)
        blocks = list(steps(message))
        assert digest(blocks[-1].after) == sha256(message)
        assert [step.before for step in blocks[1:]] == [step.after for step in blocks[:-1]]


def test_the_sources_of_a_word_make_that_word():
    words = next(steps(b"abc")).words
    for t in range(16, 64):
        oldest, x, middle, y = (words[source] for source in schedule_sources(t))
        stirred = (rotr(x, 7) ^ rotr(x, 18) ^ x >> 3) + (rotr(y, 17) ^ rotr(y, 19) ^ y >> 10)
        assert words[t] == (oldest + middle + stirred) % 2**32


def test_the_mixes_of_a_round_are_those_of_the_standard():
    [step] = steps(b"abc")
    for t in range(64):
        a, b, c, *_ = step.states[t]
        assert mixes(step, t)[1] == ((rotr(a, 2) ^ rotr(a, 13) ^ rotr(a, 22)) + maj(a, b, c)) % 2**32


def test_one_flipped_bit_reaches_about_half_of_the_bits_within_eight_rounds():
    flips = ripple(next(steps(b"abc")))
    assert flips[:2] == [0, 2]
    assert all(96 < count < 160 for count in flips[8:])


@pytest.mark.parametrize("message", [b"Hello, world", b"cat", b""])
def test_one_flipped_bit_spreads_through_the_mix_in_about_six_rounds(message):
    flips = ripple(next(steps(message)))
    assert flips[4] < 0.4 * HASH_BITS < min(flips[6:11])
