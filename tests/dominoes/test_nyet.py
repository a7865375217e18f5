import pytest

from blockplay.dominoes import DOMINOES
from blockplay.dominoes.dealer import always_asking
from blockplay.dominoes.prepared import prepared, prepared_game
from blockplay.play import Match
from support.dominoes import NAMES, mining, names, offered, play, played, refused, stacks

CARD = "2RB 0,0 1,0"
ATTACK = "attack attack-R 2 0,0"


def asked(state):
    """The seats that are asked, if each lets the card pass."""
    seats = []
    while "pass" in offered(state):
        seats.append(DOMINOES.to_act(state))
        state = play(state, "pass")
    return seats


def test_a_cancelled_card_is_discarded_and_has_cost_its_move():
    state = play(prepared(["attack-R boat", "nyet boat"], ["", CARD]), ATTACK)
    assert (stacks(state), offered(state)) == ([0, 2], ["nyet", "pass"])
    refused(state, "end", "may still be answered")
    state = play(state, "nyet")
    assert (stacks(state), names(state.discard), state.moves_left) == ([0, 2], "attack-R nyet", 2)


def test_a_nyet_cannot_lift_an_attack_that_is_in_place():
    state = play(prepared(["attack-R boat", "nyet"], ["", CARD]), ATTACK, "pass")
    assert stacks(state) == [0, 0]
    refused(play(state, "end", "mine 1RB"), "nyet", "nothing to say Nyet to")


@pytest.mark.parametrize(
    ("card", "move", "seats"),
    [
        ("attack-R", "attack attack-R 3 0,0", [2]),
        ("hacker", "play hacker 3 0,0", [2]),
        ("pizza", "play pizza 2", [1]),
        ("lost-keys", "play lost-keys 4", [3]),
        ("citadel", "play citadel", [1, 2, 3]),
        ("number-go-up", "play number-go-up", [1, 2, 3]),
        ("boat", "play boat", [1, 2, 3]),
        ("birthday", "play birthday", [2, 3]),
        ("hyper", "play hyper", []),
    ],
)
def test_who_may_answer(card, move, seats):
    state = prepared([f"{card} nyet", *["nyet boat"] * 3], [f"{CARD} attack-R; 1BB 2,0 3,0", "", CARD, CARD])
    assert asked(play(state, move)) == seats


def test_the_asking_starts_after_the_player_on_turn():
    state = play(prepared(["nyet", "boat", "nyet"]), "end", "mine 1RB", "play boat")
    assert asked(state) == [2, 0]


def test_one_nyet_cancels_number_go_up_and_nobody_else_is_asked():
    state = play(prepared(["number-go-up boat", "nyet boat", "nyet"]), "play number-go-up", "nyet")
    assert (DOMINOES.to_act(state), names(state.hands[0])) == (0, "boat")


def test_a_nyet_shields_only_its_player_from_the_boat():
    state, seats = mining(play(prepared(["boat", "nyet 4GY", "nyet 4RB"]), "play boat", "nyet", "pass"))
    assert (names(state.hands[1]), seats) == ("4GY", [0] * 5 + [2] * 5)


def test_two_rivals_can_both_shield_themselves_from_one_boat():
    state, seats = mining(play(prepared(["boat", "nyet 4GY", "nyet 4RB"]), "play boat", "nyet", "nyet"))
    assert ([names(hand) for hand in state.hands[1:]], seats) == (["4GY", "4RB"], [0] * 5)


def test_a_nyet_shields_only_its_player_from_a_birthday():
    state = play(prepared(["birthday", "nyet boat", "boat"], ["", CARD, CARD]), "play birthday", "nyet")
    assert stacks(play(state, "give 0,0", "place 2RB 0,0 1,0")) == [2, 2, 0]


@pytest.mark.parametrize(
    ("answers", "stack"), [("nyet pass", 2), ("nyet nyet pass", 0), ("nyet nyet nyet", 2)]
)
def test_a_nyet_can_be_answered_in_turn(answers, stack):
    state = play(prepared(["attack-R nyet boat", "nyet nyet boat"], ["", CARD]), ATTACK, *answers.split())
    assert (stacks(state), state.moves_left, state.in_play, DOMINOES.to_act(state)) == ([0, stack], 2, (), 0)


def test_a_quarrel_stays_between_the_two_who_began_it():
    state = prepared(["attack-R nyet boat", "nyet boat", "nyet nyet boat"], ["", "", CARD])
    assert asked(play(state, "attack attack-R 3 0,0", "nyet", "nyet")) == [2]


def test_where_the_card_still_stands_the_next_seat_is_asked():
    state = play(prepared(["number-go-up nyet", "nyet boat", "nyet"]), "play number-go-up", "nyet", "nyet")
    assert asked(state) == [2]


def test_a_house_rule_makes_the_first_nyet_final():
    state = play(prepared(["attack-R nyet", "nyet boat"], ["", CARD], nyet_on_nyet=False), ATTACK, "nyet")
    assert (stacks(state), asked(state)) == ([0, 2], [])


def test_only_seats_with_a_nyet_are_asked_unless_the_house_always_asks():
    hands = ["boat", "1RR", "nyet"]
    assert asked(play(prepared(hands), "play boat")) == [2]
    state = play(prepared(hands, always_ask=True), "play boat")
    assert (asked(state), offered(state)) == ([1, 2], ["pass"])
    refused(state, "nyet", "You hold no Nyet")


@pytest.mark.parametrize("onlooker", [0, None])
def test_nobody_else_sees_who_is_asked_or_that_they_passed(onlooker):
    def watch(*hands):
        match = Match(prepared_game(prepared(["number-go-up boat", *hands], pile="1GG 1YY")), NAMES[:3])
        match.play("play number-go-up")
        views = {match.view(onlooker)}
        while "pass" in offered(match.state):
            match.play("pass")
            views.add(match.view(onlooker))
        return views, match.story(onlooker)

    nobody = watch("1RR", "1RR")
    assert nobody == watch("nyet", "1RR") == watch("1RR", "nyet") == watch("nyet", "nyet")
    assert len(nobody[0]) == 1


def test_the_seat_that_is_asked_sees_the_card_and_its_own_pass():
    state = play(prepared(["attack-R boat", "nyet"], ["", CARD]), ATTACK)
    view = DOMINOES.view(state, 1)
    assert (view.task, view.waiting_for, str(view.announced.move)) == ("answer", 1, ATTACK)
    assert DOMINOES.tell(play(state, "pass"), NAMES, 1)[0] == "Ben lets it happen."


@pytest.mark.parametrize("seed", range(3))
def test_asking_everyone_adds_passes_to_a_game_and_changes_nothing_else(seed):
    match = played(seed, "random", "greedy", "random", target=11)
    asking = always_asking(match)
    assert asking.decisions > match.decisions
    assert asking.story() == match.story()
    assert DOMINOES.position(asking.state) == DOMINOES.position(match.state)
