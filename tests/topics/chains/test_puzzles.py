from random import Random

import pytest

from blockplay.dominoes import DOMINOES
from blockplay.topics.chains.puzzles import PUZZLES, is_solved

every_puzzle = pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.title)


def first_turn(puzzle, bot, seed=0):
    match, whims = puzzle.match(), Random(seed)
    while is_solved(match.state) is None:
        match.play(DOMINOES.bots[bot](match.view(0), whims))
        match.play_chance()
    return match


def can_be_won(state, moves):
    if is_solved(state) is not None or (3 - state.moves_left == moves and not state.steps):
        return bool(is_solved(state))
    options = {*DOMINOES.legal_moves(state), *DOMINOES.chances(state)}
    return any(can_be_won(DOMINOES.apply(state, move), moves) for move in options)


@every_puzzle
def test_a_puzzle_can_be_won_but_not_in_two_moves(puzzle):
    assert is_solved(first_turn(puzzle, "planner").state)
    assert not can_be_won(puzzle.match().state, moves=2)


@every_puzzle
@pytest.mark.slow
def test_the_search_of_every_turn_does_find_the_win_in_three(puzzle):
    assert can_be_won(puzzle.match().state, moves=3)


@every_puzzle
def test_a_puzzle_beats_greed_and_nearly_always_luck(puzzle):
    assert not any(is_solved(first_turn(puzzle, "greedy", seed).state) for seed in range(10))
    assert sum(is_solved(first_turn(puzzle, "random", seed).state) for seed in range(100)) <= 3


def test_a_win_in_a_later_turn_solves_nothing():
    state = first_turn(PUZZLES[0], "planner").state
    assert is_solved(state._replace(round=2)) is False
