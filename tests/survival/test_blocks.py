from fractions import Fraction

import pytest

from blockplay.survival.blocks import PARTS, block_text, mistakes, read_block, seal
from blockplay.survival.sentences import part_name
from blockplay.survival.slips import block_choices
from blockplay.survival.tokens import decimal
from blockplay.topics.blocks.rounds import example_rounds
from support.survival import honest_block, moment, play, right_text

RIGHT = "55c7cP_E2T_16.5P_C1T_0P_A2T_12"


def test_block_0_is_all_zeros():
    [block] = moment().chain
    assert block.text == "00000P_0T_0P_0T_0P_0T_0"
    assert block.hash == "55c7cffb433052aab4a2815018140ea2eab0f18280894e06f71569880351047d"


def test_a_reward_shows_in_the_next_block():
    state = honest_block(play(moment(), "roll 1", "roll 3", "roll 6"))
    state = honest_block(play(state, "roll 1", "roll 1", "roll 1"))
    assert [block.text for block in state.chain[1:]] == [
        "55c7cP_A1T_0P_C1T_0P_E1T_0",
        "17d54P_A1T_1P_C1T_0P_E1T_0",
    ]


@pytest.mark.parametrize(
    ("typed", "parts"),
    [
        ("55c7P_E2T_16.5P_C1T_0P_A2T_12", ["the link"]),
        ("55c7cP_E2T_16.5P_C1T_0P_A2T_120", ["seat 3's tokens"]),
        ("55c7cP_E2T_16.5P_C1T_P_A2T_12", ["seat 2's tokens"]),
        ("55c7cP_E2T_16.5P_C1T_.P_A2T_12", ["seat 2's tokens"]),
        ("55c7cP_E3T_165P_C1T_0P_A2T_12", ["seat 1's position", "seat 1's tokens"]),
        ("55c7cP_E2T_16.5P_C1T_0", [None]),
        ("55c7cP_E2_16.5P_C1T_0P_A2T_12", [None]),
    ],
)
def test_a_real_mistake_is_named_by_its_part(typed, parts):
    assert [found.part and part_name(found.part) for found in mistakes(typed, read_block(RIGHT))] == parts


def test_parts_cannot_run_together():
    one, other = (
        ("00000", "A" + row, tokens, "0", "0", "0", "0") for row, tokens in [("1", "23"), ("12", "3")]
    )
    assert seal(one).hash != seal(other).hash
    assert [read_block(block_text(values)) for values in (one, other)] == [one, other]


@pytest.mark.parametrize("index", range(len(PARTS)))
def test_every_part_is_hashed(index):
    values = read_block(RIGHT)
    assert seal((*values[:index], "7", *values[index + 1 :])).hash != seal(values).hash


def test_tokens_stay_exact_plain_decimals_after_any_number_of_halvings():
    assert [decimal(Fraction(*pair)) for pair in [(0, 1), (20, 1), (33, 4), (1, 16)]] == [
        "0",
        "20",
        "8.25",
        "0.0625",
    ]
    tiny = 3 + Fraction(1, 2**150)
    assert Fraction(decimal(tiny)) == tiny


def test_the_choices_hold_the_right_text_once_and_no_majority_gives_it_away():
    places = set()
    for state in example_rounds():
        choices = block_choices(state)
        assert len(set(choices)) == 4
        places.add(choices.index(right_text(state)))
        for values in zip(*map(read_block, choices), strict=True):
            assert values.count(values[0]) in (2, 4)
    assert len(places) > 1
