from fractions import Fraction
from itertools import combinations

import pytest

from blockplay.base.errors import IllegalMove
from blockplay.survival import SURVIVAL, Move
from blockplay.survival.blocks import mistakes, read_block
from support.survival import moment, play, right_text, told

RIGHT = "55c7cP_E2T_16.5P_C1T_0P_A2T_12"
WRONG = "55c7cP_E2T_16.5P_C1T_1P_A2T_12"


@pytest.fixture
def ben_writes():
    return play(moment("C2 16.5", "C1 0", "E1>>> 0"), "roll 2", "roll 1", "roll 1", "roll 3")


def earnings(before, after):
    return [new.tokens - old.tokens for old, new in zip(before.players, after.players, strict=True)]


def test_a_block_is_the_link_and_each_seat(ben_writes):
    assert right_text(ben_writes) == RIGHT


def test_the_others_are_asked_in_seat_order_after_the_creator(ben_writes):
    state = play(ben_writes, f"block {RIGHT}")
    assert (SURVIVAL.to_act(state), SURVIVAL.to_act(play(state, "accept"))) == (2, 0)


@pytest.mark.parametrize(
    ("moves", "earned"),
    [
        ([f"block {RIGHT}", "accept", "accept"], [0, 1, 0]),
        ([f"block {RIGHT}", f"challenge {WRONG}", f"challenge {RIGHT}"], [0, 1, 0]),
        ([f"block {WRONG}", f"challenge {RIGHT}"], [0, 0, 1]),
        ([f"block {WRONG}", "challenge nonsense", f"challenge {RIGHT}"], [1, 0, 0]),
        ([f"block {WRONG}", "accept", "accept"], [0, 0, 0]),
        ([f"block {WRONG}", f"challenge {WRONG}", "accept"], [0, 0, 0]),
    ],
)
def test_the_first_right_text_is_paid_and_the_right_block_always_joins(ben_writes, moves, earned):
    state = play(ben_writes, *moves)
    assert (earnings(ben_writes, state), state.chain[-1].text) == (earned, RIGHT)


def test_a_challenge_of_a_right_block_does_not_end_the_asking(ben_writes):
    state = play(ben_writes, f"block {RIGHT}", f"challenge {RIGHT}")
    assert (SURVIVAL.to_act(state), len(state.chain)) == (0, 1)


def test_correcting_another_challenger_mends_nothing(ben_writes):
    state = play(ben_writes, f"block {RIGHT}", f"challenge {WRONG}", f"challenge {RIGHT}")
    assert "Cleo's challenge fails" in told(state)
    assert "Ada's challenge fails" in told(state)


def test_the_challenge_that_mends_a_block_is_not_among_those_that_fail(ben_writes):
    state = play(ben_writes, f"block {WRONG}", "challenge nonsense", f"challenge {RIGHT}")
    assert "Cleo's challenge fails, which costs nothing. Ada mended the block" in told(state)


def test_a_challenge_too_is_judged_by_meaning(ben_writes):
    state = play(ben_writes, f"block {WRONG}", "challenge 55C7C p_e2 t_16,50 p_c1 t_0 p_a2 t_12")
    assert earnings(ben_writes, state) == [0, 0, 1]


def test_after_a_halving_a_mender_earns_the_halved_reward():
    ada_writes = play(moment("C5 9"), "roll 1", "roll 1", "roll 1", "roll 1")
    state = play(ada_writes, "block nonsense", f"challenge {right_text(ada_writes)}")
    assert earnings(ada_writes, state) == [0, Fraction(1, 2), 0]


def test_a_missed_slip_is_shown_by_its_part_but_only_when_everyone_has_answered(ben_writes):
    asked = play(ben_writes, f"block {WRONG}", "challenge nonsense")
    assert told(asked) == 'Cleo challenges it with "nonsense".'
    assert 'Seat 2\'s tokens should be 0, not "1".' in told(play(asked, "accept"))


@pytest.mark.parametrize(
    "typed",
    [
        " 55C7C p_e2 t_16.5\tp_c1 t_0\np_a2 t_12 ",
        "55c7cP_E2T_16,5P_C1T_0P_A2T_12",
        "55c7cP_E2T_16.500P_C1T_0,0P_A2T_012.",
    ],
)
def test_typed_text_is_judged_by_meaning(ben_writes, typed):
    state = play(ben_writes, f"block {typed}", "accept", "accept")
    assert (earnings(ben_writes, state), state.chain[-1].text) == ([0, 1, 0], RIGHT)


def test_a_checker_is_not_offered_the_text_that_was_written(ben_writes):
    moves = SURVIVAL.legal_moves(play(ben_writes, f"block {RIGHT.lower()}"))
    assert [move.verb for move in moves] == ["accept", *["challenge"] * 3]
    assert all(mistakes(one.text, read_block(other.text)) for one, other in combinations(moves[1:], 2))
    assert RIGHT not in [move.text for move in moves]


def test_only_the_seat_to_act_sees_moves(ben_writes):
    assert [len(SURVIVAL.view(ben_writes, seat).moves) for seat in (0, 1, 2, None)] == [0, 4, 0, 0]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("accept", "seat 2 must first write the block"),
        ("roll 3", "seat 2 must first write the block"),
        ("roll 7", "A die shows 1 to 6"),
        ("roll", "A die shows 1 to 6"),
        ("buy it", 'Write "buy" with nothing after it'),
        ("blok 55c7c", 'Did you mean "block"'),
        ("", "is not a move"),
        ("block  ", "Write the block's text first"),
        ("block " + "9" * 2001, "far too long"),
    ],
    ids=lambda text: text[:12],
)
def test_a_refused_move_says_why(ben_writes, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        play(ben_writes, move)


def test_a_move_made_in_code_is_checked_too(ben_writes):
    with pytest.raises(IllegalMove, match="1 to 6"):
        SURVIVAL.apply(moment(), Move("roll", 0))
    with pytest.raises(IllegalMove, match="text first"):
        SURVIVAL.apply(ben_writes, Move("block"))
