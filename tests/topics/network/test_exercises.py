from fractions import Fraction
from random import Random

import pytest

from blockplay.course.marking.exercises import mark
from blockplay.network.rules import (
    BLOCK_SECONDS,
    HALVING_INTERVAL,
    STARTING_COINS,
    TRIES_A_SECOND,
)
from blockplay.topics.catalogue import exercises_of
from blockplay.topics.network import TOPIC
from support.lessons import solutions
from support.solved_notebooks import output_of

BY_NAME = exercises_of(TOPIC)
RIGHT = solutions("network")


def longest(blocks):
    counted = {name: (parent, 1, keeps_rules) for name, (parent, _, keeps_rules) in blocks.items()}
    return RIGHT["choose_tip"](counted)


def unchecked(blocks):
    return RIGHT["choose_tip"]({name: (parent, work, True) for name, (parent, work, _) in blocks.items()})


def among_the_ends(blocks):
    ends = [name for name in blocks if all(parent != name for parent, *_ in blocks.values())]
    return max(["start", *ends], key=lambda name: RIGHT["total_work"](blocks, name))


SLIPS = [
    ("total_work", lambda blocks, tip: sum(work for _, work, _ in blocks.values()), "other branches"),
    ("choose_tip", longest, "most blocks"),
    ("choose_tip", unchecked, "bad block"),
    ("choose_tip", among_the_ends, "bad block on top"),
    ("back_to_pool", lambda lost, coins: lost, "not there to be spent"),
    ("back_to_pool", lambda lost, coins: [each for each in lost if each[0] in coins], "a later one"),
]


@pytest.mark.parametrize(("name", "wrong", "hint"), SLIPS)
def test_a_typical_mistake_fails_with_its_own_hint_and_in_unseen_cases_too(name, wrong, hint):
    result = mark(BY_NAME[name], wrong)
    assert not result.passed
    assert hint in result.message
    unseen = BY_NAME[name].unseen(Random(9))
    assert all(RIGHT[name](*case.arguments) == case.expected for case in unseen)
    assert any(wrong(*case.arguments) != case.expected for case in unseen)


def test_more_blocks_are_left_behind_when_the_delay_is_a_larger_part_of_a_blocks_time():
    rows = [list(map(int, line.split())) for line in output_of("network", "def left_behind").splitlines()[1:]]
    lost = [blocks for *_, blocks in sorted(rows, key=lambda row: Fraction(row[1], row[0]))]
    assert lost[0] == 0
    assert lost == sorted(set(lost))


def test_the_notebook_states_the_networks_own_numbers():
    text = TOPIC.notebook.read_text(encoding="utf-8")
    said = [
        f"Block 0 gives {STARTING_COINS} ",
        f"gets {TRIES_A_SECOND} tries a second",
        f"takes {BLOCK_SECONDS} seconds, on average",
        f"halve every {HALVING_INTERVAL} blocks",
    ]
    assert [each for each in said if each not in text] == []
