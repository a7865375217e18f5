from random import Random

import pytest

from blockplay.base.errors import IllegalMove
from blockplay.dominoes import DOMINOES
from blockplay.dominoes.advice import hint
from blockplay.dominoes.prepared import prepared
from blockplay.dominoes.sentences import describe
from blockplay.play import simulate
from support.dominoes import NAMES, play, played

TWO_ENDS = "1RB 0,0 1,0; 3BG 2,0 3,0; 1RY 0,1 0,2"


def choice(bot, state):
    return str(DOMINOES.bots[bot](DOMINOES.view(state, DOMINOES.to_act(state)), Random(0)))


@pytest.mark.parametrize(
    ("hand", "start"),
    [
        ("1RB 2GY", "place 2GY"),
        ("2GY attack-B", "attack attack-B 2 2,0"),
        ("4GY hacker", "play hacker 2 2,0"),
        ("defense-R lost-keys", "play lost-keys 2"),
        ("defense-R nyet", "exchange defense-R"),
    ],
)
def test_greedy_makes_the_move_that_most_raises_its_lead(hand, start):
    assert choice("greedy", prepared([hand, "boat"], ["", TWO_ENDS])).startswith(start)


@pytest.mark.parametrize("bot", ["greedy", "planner"])
def test_a_bot_says_nyet_gives_its_least_and_hands_no_rival_the_game(bot):
    assert choice(bot, play(prepared(["lost-keys", "nyet"]), "play lost-keys 2")) == "nyet"
    assert choice(bot, play(prepared(["birthday", "boat"], ["", TWO_ENDS]), "play birthday")) == "give 0,1"
    chains = ["4RB 0,0 1,0 attack-R", "4GY 0,0 1,0; 1YY 2,0 3,0 attack-Y"]
    assert choice(bot, prepared(["hyper", "boat"], chains, target=5)) != "play hyper"


def test_the_planner_plays_a_small_card_to_reach_a_large_one():
    state = prepared(["2RB 1BG 4GY 3YY nyet", "boat"], ["1RB 0,0 1,0"])
    assert choice("greedy", state).startswith("place 2RB")
    assert choice("planner", state).startswith("place 1BG")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("better", "worse", "games", "share"),
    [("greedy", "random", 300, 0.85), ("planner", "greedy", 1000, 0.55)],
)
def test_the_bots_form_a_ladder(better, worse, games, share):
    assert simulate(DOMINOES, [better, worse], games).wins[0] >= share * games


@pytest.mark.parametrize(
    ("hand", "target", "words", "reason"),
    [
        ("2BG 1RR", 21, "Place a blue-green 2", "It adds 2 to your stack."),
        ("2BG nyet", 3, "Place a blue-green 2", "That wins the game!"),
        ("1BG 4GY", 6, "Place a blue-green 1", "It is the first step to winning in this very turn."),
        ("2BG nyet", 21, "Exchange a Nyet", "You can spare it, and the new card may be better."),
        ("attack-G 1RR", 21, "Attack Ben's blue-green 3", "It takes 3 off their stack."),
        ("hacker 1RR", 21, "Steal Ben's blue-green 3", "They lose 3, and you gain 3."),
    ],
)
def test_a_hint_names_a_move_and_its_reason(hand, target, words, reason):
    view = DOMINOES.view(
        prepared([hand, "boat"], ["1RB 0,0 1,0", TWO_ENDS if target == 21 else ""], target=target), 0
    )
    advice = hint(view)
    assert (describe(advice.move, view, NAMES), advice.reason) == (words, reason)


def test_there_is_no_hint_out_of_turn():
    with pytest.raises(IllegalMove, match="not your move"):
        hint(DOMINOES.view(prepared(["boat", "boat"]), 1))


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 8))])
def test_every_decision_of_a_game_has_a_legal_hint_and_every_move_its_words(seed):
    for state in played(seed, "random", "greedy", "greedy", always_ask=True).states:
        if DOMINOES.legal_moves(state):
            view = DOMINOES.view(state, DOMINOES.to_act(state))
            assert hint(view).move in view.moves
            assert all(describe(move, view, NAMES) for move in view.moves)
