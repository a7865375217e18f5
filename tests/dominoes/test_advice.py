import pytest

from blockplay.base.errors import IllegalMove
from blockplay.dominoes import DOMINOES
from blockplay.dominoes.advice import hint
from blockplay.dominoes.prepared import prepared
from blockplay.dominoes.sentences import describe
from support.dominoes import NAMES, TWO_ENDS, played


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
