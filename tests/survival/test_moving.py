from fractions import Fraction

import pytest

from blockplay.base.errors import BadInput, IllegalMove
from blockplay.play import CHANCE, Match, Outcome
from blockplay.survival import SURVIVAL
from support.survival import honest_block, moment, new_match, play, right_text, standing, told


def offered(state):
    return [str(move) for move in SURVIVAL.legal_moves(state)]


def test_the_game_is_for_exactly_three():
    with pytest.raises(BadInput, match="exactly 3 players"):
        Match(SURVIVAL, ["Ada", "Ben"])


@pytest.mark.parametrize(("face", "lane"), list(enumerate(["A1", "A1", "C1", "C1", "E1", "E1"], 1)))
def test_the_first_roll_picks_a_lane_and_reaches_no_arrow(face, lane):
    state = play(moment(), f"roll {face}")
    assert (standing(state), state.players[0].arrows) == (f"{lane} 0", 0)


def test_a_roll_moves_that_many_arrows_and_stops_at_the_third():
    state = play(moment("A1 0", "C1> 0", "E1 0"), "roll 2", "roll 1", "roll 6")
    assert [player.arrows for player in state.players] == [2, 2, 3]
    assert standing(state, 3) == "E1 0"


@pytest.mark.parametrize(("lane", "highest", "reward"), [("A1", 2, 20), ("C1", 4, 14), ("E1", 5, 12)])
def test_a_low_enough_roll_at_the_third_arrow_gets_out_with_the_reward(lane, highest, reward):
    ends = [standing(play(moment(f"{lane}>>> 1"), f"roll {face}")) for face in range(1, 7)]
    assert ends == [f"A2 {reward + 1}"] * highest + [f"{lane} 1"] * (6 - highest)


def test_the_track_winds_and_players_may_share_a_square():
    state = play(moment("E2 9", "F3 9"), "roll 4", "roll 2")
    assert standing(state, 1) == standing(state, 2) == "D3 9"


@pytest.mark.parametrize("passing_counts", [False, True])
def test_a_loss_is_paid_only_when_landed_on(passing_counts):
    state = play(moment("C2 9", "C2 9", passing_counts=passing_counts), "roll 1", "roll 2")
    assert (standing(state, 1), standing(state, 2)) == ("D2 7", "E2 9")


def test_the_property_is_bought_and_then_earns_rent():
    state = play(moment("A2 9", "A2 9"), "roll 1")
    assert offered(state) == ["buy", "decline"]
    state = play(state, "buy", "roll 1")
    assert (standing(state, 1), standing(state, 2)) == ("B2 8", "B2 7")
    assert "Ben pays Ada 2 tokens in rent" in told(state)


def test_an_owner_pays_no_rent_on_their_own_property():
    state = play(moment("A2 2", owner=0), "roll 1")
    assert (standing(state), told(state)) == ("B2 2", "Ada rolls 1 and heads for B2.")


def test_declining_the_property_pays_rent_to_the_bank():
    state = play(moment("A2 9"), "roll 1", "decline")
    assert ([player.tokens for player in state.players], state.owner) == ([7, 0, 0], None)


def test_stake_may_be_bought_or_declined_for_free():
    state = play(moment("E2 9", "E2 9"), "roll 1", "buy", "roll 1", "decline")
    assert (standing(state, 1), standing(state, 2)) == ("F2 7 stake", "F2 9")


def test_a_holder_is_not_offered_stake_again():
    assert SURVIVAL.to_act(play(moment("E2 9 stake"), "roll 1")) == CHANCE


def test_every_arrival_halves_the_reward_from_this_rounds_block_on():
    state = honest_block(play(moment("C5 9", "D5 9"), "roll 1", "roll 2", "roll 1"), roll=5)
    assert (state.reward, standing(state, 3)) == (Fraction(1, 4), "A1 0.25")


def test_passing_a_special_square_does_nothing():
    state = play(moment("A2 9", "E2 9", "C5 9"), "roll 2", "roll 2", "roll 2")
    assert ([player.tokens for player in state.players], state.reward) == ([9, 9, 9], 1)


def test_reaching_the_finish_wins_at_once_with_any_roll_that_is_enough():
    state = play(moment("B7 1", "B7 9"), "roll 6")
    assert (state.outcome, standing(state), len(state.chain)) == (Outcome(0), "A7 1", 1)
    with pytest.raises(IllegalMove, match="The game is over"):
        play(state, "roll 1")


def test_nobody_can_buy_with_their_last_tokens():
    state = play(moment("A2 3", "E2 2", "E2 2.5"), "roll 1", "roll 1", "roll 1")
    assert (standing(state, 1), standing(state, 2)) == ("B2 1", "F2 2")
    assert standing(play(state, "buy"), 3) == "F2 0.5 stake"


@pytest.mark.parametrize("tokens", ["2", "0.5"])
def test_a_payment_that_leaves_nothing_starts_a_player_again(tokens):
    state = play(moment(f"C2 {tokens} stake", owner=0)._replace(reward=Fraction(1, 2)), "roll 1")
    assert (standing(state), state.owner, state.reward) == ("0 0", None, Fraction(1, 2))


def test_one_players_going_broke_leaves_another_their_property_and_stake():
    state = play(moment("C2 2", "C4 9 stake", "A2 9", owner=1), "roll 1")
    assert (standing(state, 1), state.owner) == ("0 0", 1)
    assert standing(play(state, "roll 1", "roll 1"), 2) == "D4 11 stake"


def test_whoever_starts_again_has_all_three_arrows_to_go():
    state = honest_block(play(moment("E1>>> 0"), "roll 1", "roll 1", "roll 1"), roll=6)
    state = play(state.crediting(0, -10), "roll 3", "roll 1", "roll 1")
    assert standing(state) == "0 0"
    state = play(honest_block(state, roll=6), "roll 6")
    assert (standing(state), state.players[0].arrows) == ("E1 0", 0)


def test_a_tenant_who_goes_broke_pays_what_they_have():
    state = play(moment("A2 1.5", "C4 9", owner=1), "roll 1")
    assert (standing(state, 1), standing(state, 2)) == ("0 0", "C4 10.5")


def test_a_player_off_the_board_can_be_picked_and_keeps_the_reward():
    state = honest_block(play(moment("C2 2"), "roll 1", "roll 1", "roll 1"))
    assert standing(state) == "0 1"
    assert standing(play(state, "roll 3")) == "C1 1"


@pytest.mark.parametrize(
    ("places", "winner"),
    [
        (["F3 1", "A3 1", "F2 30"], 1),
        (["A1>>> 9", "0 0", "A2 1"], 2),
        (["C4 1", "C4 9", "A2 1"], None),
        (["A1>>> 0", "C1 0", "0 0"], None),
    ],
)
def test_a_called_game_goes_to_whoever_is_furthest_along_the_track(places, winner):
    assert play(moment(*places), "call").outcome == Outcome(winner, called=True)


@pytest.mark.parametrize("moves", range(7))
def test_a_game_can_be_called_at_any_point_of_a_round(moves):
    one_round = ["roll 1", "buy", "roll 1", "roll 1", "roll 1", "block nonsense"]
    state = play(moment("A2 9"), *one_round[:moves], "call")
    assert state.outcome == Outcome(0, called=True)


def test_the_game_is_called_after_200_rounds_and_cannot_grow_further():
    match = new_match()
    while not match.outcome:
        for move in ["roll 6"] * 4:
            match.play(move)
        for move in (f"block {right_text(match.state)}", "accept", "accept"):
            match.play(move)
    assert (match.outcome, len(match.state.chain)) == (Outcome(None, called=True), 201)
    assert "That was round 200" in told(match.state)
    with pytest.raises(IllegalMove, match="over"):
        match.play("call")


class TestHouseRules:
    def test_passing_counts_acts_on_each_square_in_path_order(self):
        state = play(moment("A2 9", passing_counts=True), "roll 6")
        assert standing(state) == "B2 9"
        assert standing(play(state, "buy")) == "F2 6"
        assert standing(play(state, "buy", "buy")) == "F3 4 stake"

    def test_passing_counts_halves_on_the_way(self):
        state = play(moment("C5 9", passing_counts=True), "roll 3")
        assert (standing(state), state.reward) == ("A6 5", Fraction(1, 2))

    def test_going_broke_while_passing_ends_the_move(self):
        state = play(moment("A2 2", "C4 9", owner=1, passing_counts=True), "roll 6")
        assert standing(state) == "0 0"
        assert standing(play(state, "roll 1"), 2) == "D4 11"

    def test_one_arrow_per_turn(self):
        assert play(moment("A1 0", arrow_per_turn=True), "roll 6").players[0].arrows == 1

    @pytest.mark.parametrize(("cost", "reward"), [(0, 20), (3, 14), (15, 1)])
    def test_failed_exits_lower_the_reward_down_to_one(self, cost, reward):
        state = moment("A1>>> 0", failed_exit_cost=cost)
        for _ in range(2):
            state = honest_block(play(state, "roll 6", "roll 1", "roll 1"), roll=6)
        state = play(state, "roll 1")
        assert (standing(state), state.players[0].failed_exits) == (f"A2 {reward}", 0)

    @pytest.mark.parametrize(
        ("cost", "news"), [(0, ""), (3, " Getting out will now pay Ada only 17 tokens.")]
    )
    def test_a_failed_exit_speaks_of_the_reward_only_if_it_has_fallen(self, cost, news):
        state = play(moment("A1>>> 0", failed_exit_cost=cost), "roll 6")
        assert told(state).endswith(f"The way out is 1 or 2.{news}")

    def test_an_exact_finish_leaves_an_overshoot_where_it_was_at_no_cost(self):
        state = play(moment("C7 9", "C7 9", exact_finish=True), "roll 3", "roll 2")
        assert (standing(state), state.outcome) == ("C7 9", Outcome(1))

    def test_halving_only_once(self):
        assert play(moment("C5 9", "C5 9", halve_once=True), "roll 1", "roll 1").reward == Fraction(1, 2)
