import pytest

from blockplay.dominoes import DOMINOES
from blockplay.dominoes.prepared import prepared
from blockplay.play import Outcome
from support.dominoes import RING, mining, names, offered, play, refused, stacks

TWO_CARDS = "2RB 0,0 1,0; 3BG 2,0 3,0"


def attacked(value):
    return f"{value}RR 0,0 1,0 attack-R"


@pytest.mark.parametrize(
    ("card", "because"),
    [
        ("hyper", "No chain is under attack"),
        ("citadel", "Your chain is not under attack"),
        ("birthday", "No rival has an end"),
        ("number-go-up", "no card left to mine"),
        ("nyet", "Keep your Nyet"),
    ],
)
def test_a_card_that_could_do_nothing_can_only_be_exchanged(card, because):
    state = prepared([card, "boat"], ["1RR 0,0 1,0", RING], pile="")
    refused(state, f"play {card}", because)
    assert offered(state) == [f"exchange {card}", "end"]


def test_hyper_clears_every_chain_and_no_nyet_stops_it():
    state = play(prepared(["hyper boat", "nyet"], [attacked(1), attacked(2)]), "play hyper")
    assert (stacks(state), names(state.discard), DOMINOES.to_act(state)) == (
        [1, 2],
        "attack-R attack-R hyper",
        0,
    )


@pytest.mark.parametrize(
    ("values", "usual_winner", "strict_winner"),
    [((5, 9, 1), 0, 0), ((1, 5, 1), 1, 1), ((1, 5, 6), 0, 2), ((1, 6, 6), 0, 1)],
    ids=["among those who arrive", "one rival arrives", "two rivals arrive", "two rivals are level"],
)
def test_who_wins_when_hyper_brings_stacks_to_the_target(values, usual_winner, strict_winner):
    for is_strict, winner in ((False, usual_winner), (True, strict_winner)):
        state = prepared(
            ["hyper", "boat", "boat"], list(map(attacked, values)), target=5, hyper_needs_target=is_strict
        )
        assert play(state, "play hyper").outcome == Outcome(winner)


def test_of_two_level_rivals_the_next_after_the_player_of_hyper_wins():
    chains = [attacked(6), attacked(1), attacked(6)]
    state = prepared(["boat", "hyper", "boat"], chains, target=5, hyper_needs_target=True)
    assert play(state, "end", "mine 1RB", "play hyper").outcome == Outcome(2)


def test_hyper_can_be_played_when_only_a_rival_is_under_attack():
    assert stacks(play(prepared(["hyper boat", "boat"], ["", attacked(2)]), "play hyper")) == [0, 2]


def test_citadel_cannot_be_played_when_only_a_rival_is_under_attack():
    refused(
        prepared(["citadel", "boat"], ["", attacked(2)]), "play citadel", "Your chain is not under attack"
    )


def test_citadel_wins_at_once_if_it_brings_the_stack_to_the_target():
    assert play(prepared(["citadel", "boat"], [attacked(5)], target=5), "play citadel").outcome == Outcome(0)


def test_citadel_clears_your_chain_alone():
    state = prepared(["citadel boat", "boat"], [f"{attacked(1)}; 2RB 2,0 3,0 attack-B", attacked(2)])
    state = play(state, "play citadel")
    assert (stacks(state), names(state.discard)) == ([3, 0], "attack-B attack-R citadel")


def test_boat_has_everyone_discard_before_anyone_mines():
    state = play(prepared(["boat 1RR", "2GY", "3GY"], pile=""), "play boat")
    assert (state.hands, names(state.pile.cards())) == (((), (), ()), "1RR 2GY 3GY")


def test_boat_gives_everyone_five_cards():
    assert mining(play(prepared(["boat", "2GY", "3GY"]), "play boat"))[1] == [0] * 5 + [1] * 5 + [2] * 5


def test_after_a_boat_its_player_mines_first():
    state = play(prepared(["2GY", "boat", "3GY"]), "end", "mine 1RB", "play boat")
    assert mining(state)[1] == [1] * 5 + [2] * 5 + [0] * 5


def test_a_hacker_steals_an_end_and_places_it_in_the_same_move():
    state = play(prepared(["hacker 1RR", "boat"], ["", TWO_CARDS]), "play hacker 2 3,0")
    assert (stacks(state), names(state.in_play)) == ([0, 2], "3BG hacker")
    refused(state, "place 1RR 0,0 1,0", "must be placed first")
    refused(state, "end", "must be placed first")
    refused(state, "place 3BG 5,0 6,0", "must touch")
    state = play(state, "place 3BG 0,0 1,0")
    assert (stacks(state), state.moves_left, names(state.discard)) == ([3, 2], 2, "hacker")


@pytest.mark.parametrize(
    ("mine", "theirs", "cell", "because"),
    [
        ("", TWO_CARDS, "0,0", "not an end"),
        ("", f"{TWO_CARDS} attack-G", "2,0", "cannot be stolen"),
        ("1YY 0,0 1,0", TWO_CARDS, "2,0", "only steal a card that fits"),
        ("", "", "-1,0", "no point card"),
    ],
)
def test_a_hacker_needs_an_available_end_that_fits(mine, theirs, cell, because):
    refused(prepared(["hacker", "boat"], [mine, theirs]), f"play hacker 2 {cell}", because)


def test_number_go_up_mines_two():
    state, seats = mining(play(prepared(["number-go-up", "boat"]), "play number-go-up"))
    assert (seats, state.moves_left) == ([0, 0], 2)


def test_number_go_up_can_be_played_with_only_the_discards_to_mine_from():
    state = prepared(["number-go-up boat", "boat"], pile="", discard="1RB 2GY")
    assert names(mining(play(state, "play number-go-up"))[0].hands[0]) == "1RB 2GY boat"


def test_pizza_sets_a_card_aside_takes_two_and_then_hands_it_over():
    state = play(prepared(["pizza 1RR", "2GY 3GY 4GY"]), "play pizza 2", "offer 1RR")
    assert [str(move) for move in DOMINOES.chances(state)] == ["take 2GY", "take 3GY", "take 4GY"]
    refused(state, "take 1RR", "That hand has no")
    state = play(state, "take 4GY", "take 2GY")
    assert ([names(hand) for hand in state.hands], names(state.discard)) == (["2GY 4GY", "1RR 3GY"], "pizza")


def test_pizza_needs_a_card_to_give_and_two_to_take():
    refused(prepared(["pizza", "1RR 1GG"]), "play pizza 2", "another card to swap")
    refused(prepared(["pizza 1RR", "1GG"]), "play pizza 2", "fewer than two")


def test_pizza_takes_what_the_nyets_have_left():
    state = play(
        prepared(["pizza nyet 1RR", "nyet 2GY"]), "play pizza 2", "nyet", "nyet", "offer 1RR", "take 2GY"
    )
    assert ([names(hand) for hand in state.hands], DOMINOES.to_act(state)) == (["2GY", "1RR"], 0)


def test_pizza_does_nothing_when_the_nyets_have_left_nothing_to_give():
    state, seats = mining(play(prepared(["pizza nyet", "nyet 2GY"]), "play pizza 2", "nyet", "nyet"))
    assert (names(state.hands[1]), seats) == ("2GY", [0] * 5)


def test_birthday_gifts_come_in_seat_order_and_are_placed_as_they_come():
    state = prepared(["birthday boat", "boat", "boat", "boat"], ["", TWO_CARDS, attacked(1), "1GY 0,0 1,0"])
    state = play(state, "play birthday")
    assert (DOMINOES.to_act(state), offered(state)) == (1, ["give 2,0"])
    refused(state, "give 0,0", "not an end")
    state = play(state, "give 2,0", "place 3BG 0,0 1,0")
    assert DOMINOES.to_act(state) == 3
    state = play(state, "give 0,0", "place 1GY 2,0 3,0")
    assert (stacks(state), state.moves_left) == ([4, 2, 0, 0], 2)


def test_the_first_gift_comes_from_the_seat_after_the_player_on_turn():
    state = prepared(["boat", "birthday", "boat"], [TWO_CARDS, "", TWO_CARDS])
    assert DOMINOES.to_act(play(state, "end", "mine 1RB", "play birthday")) == 2


def test_a_gift_that_does_not_fit_goes_to_the_hand():
    state = play(prepared(["birthday", "boat"], ["1YY 0,0 1,0", TWO_CARDS]), "play birthday", "give 2,0")
    assert (names(state.hands[0]), stacks(state), DOMINOES.to_act(state)) == ("3BG", [1, 2], 0)


def test_a_gift_can_win_before_the_others_are_given():
    state = prepared(["birthday", "boat", "boat"], ["3BB 0,0 1,0", TWO_CARDS, TWO_CARDS], target=6)
    state = play(state, "play birthday", "give 2,0", "place 3BG 2,0 3,0")
    position = DOMINOES.position(state)
    assert (position["winner"], position["in_play"], stacks(state)) == (1, ["birthday"], [6, 2, 5])


def test_lost_keys_skips_one_whole_turn():
    state = play(prepared(["lost-keys lost-keys", "boat", "boat"]), "play lost-keys 2")
    refused(state, "play lost-keys 2", "miss a turn already")
    refused(state, "play lost-keys 1", "not yourself")
    state, seats = mining(play(state, "end"))
    assert (seats, state.turn, state.skipping) == ([2], 2, frozenset())


def test_two_rivals_who_lose_their_keys_both_miss_a_turn():
    state = play(
        prepared(["lost-keys lost-keys boat", "boat", "boat"]), "play lost-keys 2", "play lost-keys 3"
    )
    assert mining(play(state, "end"))[1] == [0]


def test_a_new_round_begins_even_if_seat_1_misses_its_turn():
    state = play(prepared(["boat", "lost-keys"]), "end", "mine 1RB", "play lost-keys 1", "end")
    assert (state.turn, state.round) == (1, 2)
