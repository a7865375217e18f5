from itertools import pairwise

from blockplay.course.progress.saving import progress_in
from blockplay.dominoes import DOMINOES
from blockplay.dominoes.prepared import chain_from
from blockplay.play.saved_games import Autosave
from blockplay.play.seating import seat_plan
from blockplay.topics.chains.changes import Change, change_between
from blockplay.topics.chains.examples import growth, saved_growth
from support.dominoes import RING, played


def test_a_saved_game_whose_seats_cannot_be_read_is_passed_over(workspace):
    match = played(1, "greedy", "greedy", target=11)
    match.table = seat_plan(["person", "wizard"], {})
    Autosave(DOMINOES, workspace).write(match)
    assert saved_growth(workspace) == ()


def test_of_a_game_with_classmates_the_learner_gets_their_own_chain(workspace):
    match = played(1, "greedy", "greedy", target=11)
    Autosave(DOMINOES, workspace).write(match)
    assert saved_growth(workspace) == growth(match, 0)
    progress_in(workspace).hand_in_as(match.players[1])
    assert saved_growth(workspace) == growth(match, 1) != growth(match, 0)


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
