"""On a shared screen, the whole table is asked about a Nyet once."""

import pytest

from blockplay.dominoes import DOMINOES
from blockplay.dominoes.prepared import cards_from
from blockplay.play import Match
from blockplay.play.saved_games import Autosave
from blockplay.widgets import DominoesTable
from support.dominoes_table import table_at
from support.driving import labels, press, shown

CHAINS = ["1GG 0,0 1,0 attack-G", "2RB 0,0 1,0"]
HAND = "citadel boat birthday attack-R nyet"
BOT_BETWEEN = ["person", "person", "greedy", "person"]


def asked(card, *hands, seats=None, then="Play it"):
    """Ada has played the card."""
    seats = seats or ["person"] * (1 + len(hands))
    table = table_at([HAND, *hands], CHAINS, seats)
    return pressed(table, "Show Ada's cards", f"Your {card}", then)


def pressed(table, *presses):
    for label in presses:
        press(table, label)
    return table


def answers(table):
    """Who has answered what, since the card was played."""
    match = table.match
    made = zip(match.states[1:], match.moves[1:], strict=False)
    return [
        f"{match.players[state.steps[-1].seat]} {move}"
        for state, move in made
        if move.verb in ("nyet", "pass")
    ]


def may_look(table):
    return [label.split()[1].removesuffix("'s") for label in labels(table) if label.startswith("Show ")]


def test_one_press_answers_for_everyone_and_gives_the_player_their_cards_back():
    table = asked("Bitcoin Citadel", "nyet", "1RR", "1RR", seats=BOT_BETWEEN)
    assert may_look(table) == ["Ben", "Dev"] and "Cards in hand" not in shown(table)
    press(table, "No Nyet: back to Ada's cards")
    assert answers(table) == ["Ben pass", "Cleo pass", "Dev pass"]
    assert "Your turn, Ada" in shown(table) and "Your Boat Accident" in labels(table)


def test_only_the_target_of_an_attack_may_look():
    assert may_look(asked("red attack", "1RR", "nyet", then="Attack it")) == ["Ben"]


@pytest.mark.parametrize(
    "presses",
    [("Your Happy Birthday",), ("Your Nyet!", "Exchange", "Your Boat", "Exchange", "Your Bitcoin Citadel")],
    ids=["a gift", "the next turn"],
)
def test_no_hand_opens_when_someone_else_is_next(presses):
    table = table_at([HAND, "1RR", "1RR"], CHAINS, ["person"] * 3, pile="1YY " * 9)
    pressed(table, "Show Ada's cards", *presses, "Play it", "No Nyet: let it happen")
    assert "Over to Ben" in shown(table) and "Cards in hand" not in shown(table)


def test_a_claim_without_a_nyet_costs_nobody_their_chance():
    table = pressed(asked("Bitcoin Citadel", "nyet", "1RR"), "Show Cleo's cards")
    assert "You have no Nyet." in shown(table) and "Say Nyet!" not in labels(table)
    press(table, "Let it happen")
    assert answers(table) == [] and may_look(table) == ["Ben", "Cleo"]


def test_a_later_seat_is_warned_that_its_nyet_passes_for_those_before_it():
    table = pressed(asked("Bitcoin Citadel", "nyet", "1RR", "nyet", seats=BOT_BETWEEN), "Show Dev's cards")
    assert "Ask Ben first." in shown(table)
    pressed(table, "Hint", "Say Nyet!")
    assert answers(table) == ["Ben pass", "Cleo pass", "Dev nyet"]
    assert may_look(table) == ["Ada"] and "Cards in hand" not in shown(table)


@pytest.mark.parametrize("presses", [("No Nyet",), ("Show Dev's cards", "Say Nyet!")])
def test_a_bots_nyet_in_between_is_a_new_question(presses):
    table = pressed(asked("Bitcoin Citadel", "1RR", "nyet", "nyet", seats=BOT_BETWEEN), *presses)
    assert answers(table) == ["Ben pass", "Cleo nyet"]
    pressed(table, *(f"Show {name}'s cards" for name in may_look(table)), "Say Nyet!")
    assert answers(table)[2:] == ["Ada nyet", "Cleo pass"] and may_look(table) == ["Dev"]


def test_several_people_can_each_be_safe_from_a_boat_accident():
    table = asked("Boat Accident", "nyet 1RR", "nyet 2RR")
    for name in ("Ben", "Cleo"):
        pressed(table, f"Show {name}'s cards", "Say Nyet!", "No Nyet")
    assert [list(map(str, hand)) for hand in table.match.state.hands[1:]] == [["1RR"], ["2RR"]]


@pytest.mark.parametrize("card", ["Boat Accident", "Happy Birthday"])
def test_a_nyet_that_saves_only_its_player_passes_for_nobody(card):
    table = table_at([HAND, "nyet", "nyet"], [*CHAINS, "3YY 0,0 1,0"], ["person"] * 3)
    pressed(table, "Show Ada's cards", f"Your {card}", "Play it", "Show Cleo's cards")
    assert "saves only you, so wait for Ben" in shown(table)
    press(table, "Say Nyet!")
    assert answers(table) == [] and may_look(table) == ["Ben", "Cleo"]
    assert "First Ben must show their cards and answer." in shown(table)
    pressed(table, "Show Ben's cards", "Let it happen", "Show Cleo's cards", "Say Nyet!")
    assert answers(table) == ["Ben pass", "Cleo nyet"]


@pytest.mark.parametrize("seats", [BOT_BETWEEN, ["person", "greedy", "person", "person"]])
def test_one_undo_asks_the_whole_table_again_and_one_redo_answers(seats):
    table = asked("Bitcoin Citadel", "1RR", "1RR", "1RR", seats=seats)
    question = list(table.match.moves)
    answered = list(pressed(table, "No Nyet").match.moves)
    assert pressed(table, "Undo").match.moves == question
    assert pressed(table, "Undo").match.moves == []
    assert pressed(table, "Redo").match.moves == question
    assert pressed(table, "Redo").match.moves == answered


def test_a_game_saved_in_the_middle_of_a_question_asks_those_who_are_left(workspace):
    deck = cards_from("1RR " * 40 + "boat")
    match = Match(DOMINOES, ["Ada", "Ben", "Cleo", "Dev"], rules={"always_ask": True}, equipment=deck)
    for move in ["mine boat", *["mine 1RR"] * 28, "play boat", "pass"]:
        match.play(move)
    Autosave(DOMINOES, workspace).write(match)
    assert may_look(pressed(DominoesTable(), "Go on")) == ["Cleo", "Dev"]
