import pytest

from blockplay.base.errors import IllegalMove
from blockplay.dominoes import DOMINOES, turns
from blockplay.dominoes.prepared import prepared
from blockplay.games import load
from blockplay.play import CHANCE, Match, Outcome
from support.dominoes import NAMES, mining, names, play, refused, stacks

ATTACKED = "2RB 0,0 1,0 attack-R"


def test_seat_1_is_dealt_first_and_starts_by_mining():
    state, seats = mining(Match(DOMINOES, NAMES[:3]).state)
    assert seats == [0] * 7 + [1] * 7 + [2] * 7 + [0]
    assert (DOMINOES.to_act(state), state.moves_left, len(state.pile)) == (0, 3, 151 - 22)


def test_nothing_comes_before_the_mining():
    state = play(prepared(["1RB", "1GG"], pile="2RB"), "end")
    assert DOMINOES.to_act(state) == CHANCE
    refused(state, "place 1GG 0,0 1,0", "mined first")
    refused(state, "mine 4GY", "The pile has no green-yellow 4")
    refused(play(state, "mine 2RB"), "mine 2RB", "No card is to be mined")


def test_chance_lists_each_copy_in_the_pile():
    chances = DOMINOES.chances(play(prepared(["1RB", "1GG"], pile="2RB nyet 2RB"), "end"))
    assert [str(move) for move in chances] == ["mine 2RB", "mine nyet", "mine 2RB"]
    assert list(chances[1:]) == list(chances)[1:]


def test_the_third_move_ends_the_turn():
    state = play(prepared(["1RR 1RR 1RR boat", "boat"]), "place 1RR 0,0 1,0", "place 1RR 2,0 3,0")
    assert (state.turn, state.moves_left) == (0, 1)
    assert play(state, "place 1RR 4,0 5,0").turn == 1


def test_a_turn_ends_by_discarding_down_to_seven():
    state = prepared(["1RB " * 7 + "boat nyet", "boat"])
    refused(state, "discard boat", "only discard when your turn has ended")
    state = play(state, "end", "discard boat")
    refused(state, "place 1RB 0,0 1,0", "First discard")
    refused(state, "discard boat", "You hold no Boat Accident")
    state = play(state, "discard nyet")
    assert (state.turn, names(state.discard)) == (1, "boat nyet")


def test_an_exchange_costs_a_move_and_has_no_effect():
    state = play(prepared(["boat", "1GG"]), "exchange boat", "mine 2RB")
    assert ([names(hand) for hand in state.hands], state.moves_left) == (["2RB", "1GG"], 2)
    assert (names(state.discard), DOMINOES.to_act(state)) == ("boat", 0)


@pytest.mark.parametrize(
    ("move", "because"),
    [
        ("place 2GY 0,0 1,0", "You hold no green-yellow 2"),
        ("place boat 0,0 1,0", "Only a point card"),
        ("attack 1RB 2 0,0", "need an attack card"),
        ("defend 1RB 0,0", "need a defense card"),
        ("play 1RB", "Only a special card"),
        ("pass", "nothing to let pass"),
        ("give 0,0", "after Happy Birthday"),
        ("offer 1RB", "after Laszlo's Pizza"),
        ("take 1RB", "after Laszlo's Pizza"),
    ],
)
def test_a_move_needs_the_right_card_and_moment(move, because):
    refused(prepared(["1RB boat", "boat"]), move, because)


@pytest.mark.parametrize("cell", ["0,0", "1,0"])
def test_an_attack_goes_on_either_half_of_a_card_with_its_colour(cell):
    state = play(prepared(["attack-B boat", "boat"], ["", "2RB 0,0 1,0"]), f"attack attack-B 2 {cell}")
    assert (stacks(state), state.discard, state.in_play) == ([0, 0], (), ())
    assert state.chains[1].cards[1].attack.name == "attack-B"


@pytest.mark.parametrize(
    ("move", "because"),
    [
        ("attack attack-R 2 2,0", "needs a card with a red half"),
        ("attack attack-R 2 0,0", "under attack already"),
        ("attack attack-R 2 -1,0", "no point card there"),
        ("attack attack-R 2 9,9", "no point card there"),
        ("attack attack-R 1 0,0", "not yourself"),
        ("attack attack-R 3 0,0", "from 1 to 2"),
        ("attack attack-R 0 0,0", "from 1 to 2"),
    ],
)
def test_an_attack_needs_a_proper_target(move, because):
    refused(prepared(["attack-R", "boat"], ["1RR 0,0 1,0", f"{ATTACKED}; 1BG 2,0 3,0"]), move, because)


def test_a_defense_must_match_the_attack_and_not_the_card():
    refused(prepared(["defense-B", "boat"], [ATTACKED]), "defend defense-B 0,0", "red defense or a joker")


@pytest.mark.parametrize("defense", ["defense-R", "defense-joker"])
def test_a_defense_clears_one_attack_and_both_are_discarded(defense):
    state = prepared([f"{defense} boat", "boat"], [f"{ATTACKED}; 1RB 3,0 2,0 attack-R"])
    state = play(state, f"defend {defense} 1,0")
    assert (stacks(state), names(state.discard)) == ([2, 0], f"attack-R {defense}")


def test_a_defense_needs_an_attack():
    refused(prepared(["defense-R", "boat"], ["2RB 0,0 1,0"]), "defend defense-R 0,0", "not under attack")


def test_nobody_defends_out_of_turn():
    state = play(prepared(["attack-R boat", "defense-R"], ["", "2RB 0,0 1,0"]), "attack attack-R 2 0,0")
    refused(state, "defend defense-R 0,0", "You hold no red defense")


def test_an_empty_hand_mines_five_and_gets_no_extra_move():
    state, seats = mining(play(prepared(["1RB", "boat"]), "place 1RB 0,0 1,0"))
    assert (seats, state.turn, state.moves_left) == ([0] * 5, 0, 2)


def test_a_hand_emptied_by_the_third_move_is_filled_before_the_next_turn():
    state = prepared(["1RR 1RR 1RR", "boat"])
    _, seats = mining(play(state, "place 1RR 0,0 1,0", "place 1RR 2,0 3,0", "place 1RR 4,0 5,0"))
    assert seats == [0] * 5 + [1]


def test_empty_hands_are_filled_after_the_move_from_the_player_on_turn():
    state = play(prepared(["nyet", "boat", "boat"]), "end", "mine 1RB", "end", "mine 1RB")
    state = state._replace(hands=prepared(["nyet", "boat", "lost-keys"]).hands)
    state = play(state, "play lost-keys 1")
    assert DOMINOES.to_act(state) == 0
    assert mining(play(state, "nyet"))[1] == [2] * 5 + [0] * 5


def test_the_discards_become_the_pile_but_not_a_card_in_play():
    state = play(prepared(["number-go-up boat", "boat"], pile="1RB", discard="2GY"), "play number-go-up")
    assert names(state.discard) == "2GY"
    state = play(state, "mine 1RB")
    assert (names(state.pile.cards()), state.discard, names(state.in_play)) == ("2GY", (), "number-go-up")


def test_with_pile_and_discards_empty_a_player_mines_what_there_is():
    state, seats = mining(play(prepared(["1RB", "boat"], pile="2GY 3GY"), "place 1RB 0,0 1,0"))
    assert (seats, DOMINOES.to_act(state)) == ([0, 0], 0)
    assert DOMINOES.to_act(play(state, "end")) == 1


def test_the_first_stack_of_21_wins_at_once():
    state = prepared(["1RR 2RB", "boat"], ["9RR 0,0 1,0; 9RR 2,0 3,0; 1RR 4,0 5,0"])
    assert play(state, "place 1RR 6,0 7,0").outcome is None
    state = play(state, "place 2RB 6,0 7,0")
    assert (state.outcome, DOMINOES.to_act(state)) == (Outcome(0), None)
    refused(state, "end", "game is over")
    refused(state, "call", "game is over")


def test_a_lower_target_makes_a_short_game_and_a_defense_can_win_it():
    assert play(
        prepared(["defense-R", "boat"], [ATTACKED], target=2), "defend defense-R 0,0"
    ).outcome == Outcome(0)


@pytest.mark.parametrize(("second", "winner"), [("2GG 0,0 1,0", 1), ("1GG 0,0 1,0", None)])
def test_a_called_game_goes_to_the_highest_stack_and_a_tie_is_a_draw(second, winner):
    state = prepared(["boat"] * 3, ["1RR 0,0 1,0", second])
    assert play(state, "call").outcome == Outcome(winner, called=True)
    assert all(move.verb != "call" for move in DOMINOES.legal_moves(state))


def test_a_game_can_be_called_while_cards_are_dealt():
    match = Match(DOMINOES, NAMES[:2])
    match.play("call")
    assert match.outcome == Outcome(None, called=True)
    with pytest.raises(IllegalMove):
        match.chance_move()


def test_the_game_is_called_after_its_last_round():
    state = play(prepared(["boat", "boat"], pile="", max_rounds=2), "end", "end", "end")
    assert (state.outcome, state.round) == (None, 2)
    assert play(state, "end").outcome == Outcome(None, called=True)


def test_the_game_is_called_before_it_outgrows_a_save():
    state = play(prepared(["boat", "boat"], pile="")._replace(age=turns.MAX_MOVES - 2), "end")
    assert state.outcome is None
    assert play(state, "end").outcome == Outcome(None, called=True)


def test_a_whole_game_on_record_with_every_special_card(fixtures):
    match = load(fixtures / "dominoes-game.json")
    assert len({move.card for move in match.moves if move.verb == "play"}) == 8
    assert {"nyet", "pass", "give", "take", "defend", "discard"} < {move.verb for move in match.moves}
    assert stacks(match.state) == [21, 0, 16]
    assert match.story()[-1] == "Ada wins with a stack of 21!"
