from itertools import pairwise
from random import Random

import pytest

from blockplay.dominoes import DOMINOES
from blockplay.dominoes.prepared import chain_from
from blockplay.play.saved_games import Autosave
from blockplay.play.seating import seat_plan
from blockplay.topics.chains.changes import Change, change_between
from blockplay.topics.chains.examples import growth, saved_growth
from blockplay.topics.chains.puzzles import PUZZLES, is_solved
from support.dominoes import RING, played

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


def test_a_saved_game_whose_seats_cannot_be_read_is_passed_over(workspace):
    match = played(1, "greedy", "greedy", target=11)
    match.table = seat_plan(["person", "wizard"], {})
    Autosave(DOMINOES, workspace).write(match)
    assert saved_growth(workspace) == ()


def test_what_changed_in_a_chain():
    ring, attacked = chain_from(RING), chain_from(f"{RING} attack-R")
    assert change_between(chain_from(RING.rpartition(";")[0]), ring) == Change("placed", 5, (1, 4))
    assert change_between(ring, attacked) == Change("attacked", 5)
    assert change_between(attacked, ring) == Change("freed", 5)
    fork = chain_from("2RB 0,0 1,0; 1BB 2,0 3,0; 1RR 0,1 0,2")
    assert change_between(fork, fork.without(fork.cards[2])) == Change("lost", 2)


def test_every_step_of_a_real_chains_growth_is_a_change():
    matches = [played(seed, "greedy", "greedy") for seed in range(5)]
    kinds = {change_between(*pair).kind for match in matches for pair in pairwise(growth(match, 0))}
    assert kinds == {"placed", "lost", "attacked", "freed"}
