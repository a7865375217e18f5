from random import Random

import pytest

from blockplay.dominoes import DOMINOES
from blockplay.dominoes.prepared import prepared
from blockplay.play import simulate
from support.dominoes import TWO_ENDS, play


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
