import pytest

from blockplay.base.places import Workspace
from blockplay.dominoes import DOMINOES
from blockplay.exercises.chains import EXAMPLE_CHAIN, my_chain
from blockplay.play import Match
from blockplay.play.saved_games import Autosave
from blockplay.play.seating import seat_plan
from blockplay.topics.chains.labs.card_fit import CardFit
from blockplay.topics.chains.labs.growing_chain import GrowingChain
from blockplay.topics.chains.labs.own_chain import OwnChain
from blockplay.topics.chains.labs.shape_hunt import ShapeHunt
from blockplay.topics.chains.labs.weak_spots import WeakSpots
from blockplay.topics.chains.labs.win_this_turn import WinThisTurn
from support.dominoes import played
from support.dominoes_table import follow_hint
from support.driving import labels, press, shown


def saved(match, *seats):
    match.table = seat_plan(seats, {})
    Autosave(DOMINOES, Workspace.find()).write(match)
    return match


def test_the_referee_is_scored_and_can_start_again():
    lab = CardFit()
    for fits in (True, False, False, True, True, True):
        press(lab, "It fits" if fits else "It does not fit")
        last = shown(lab, pictures=True)
        press(lab, labels(lab)[-1])
    assert "You judged 5 of 6 rightly." in last
    assert "✓ ✗" in last
    assert "Card 1 of 6" in shown(lab)


def test_the_referees_buttons_keep_their_places_and_a_card_is_judged_once():
    lab = CardFit()
    press(lab, "Next card")
    assert "Card 1 of 6" in shown(lab) and "First say whether" in shown(lab)
    press(lab, "It fits")
    press(lab, "It does not fit")
    assert labels(lab) == ["✓ It fits", "It does not fit", "Next card"]
    assert "Right!" in shown(lab)
    press(lab, "Next card")
    assert "Card 2 of 6" in shown(lab) and "Right!" not in shown(lab)


def test_a_chain_grows_and_shrinks_again(workspace):
    lab = GrowingChain(workspace)
    start = shown(lab)
    press(lab, "Next", 4)
    assert "5 nodes and 4 edges" in shown(lab)
    assert "Card 2 now touches three cards" in shown(lab)
    press(lab, "First")
    assert shown(lab) == start


def test_with_no_saved_card_the_example_stays(workspace):
    match = Match(DOMINOES, ["Ada", "Ben"])
    match.play_chance()
    saved(match, "person", "greedy")
    for lab, button in (GrowingChain(workspace), "My last game"), (OwnChain(workspace), "Show my last game"):
        press(lab, button)
        assert "You have no saved game" in shown(lab)
    assert my_chain() == EXAMPLE_CHAIN


def test_my_chain_is_that_of_the_persons_seat(workspace):
    match = saved(played(1, "greedy", "greedy", target=11), "greedy", "person")
    assert my_chain() == match.state.chains[1]
    lab = OwnChain(workspace)
    press(lab, "Show my last game")
    assert f"Nodes and edges {len(my_chain().cards)} and" in shown(lab)


def test_the_hunt_marks_the_graph_only_when_all_is_found():
    lab = ShapeHunt()
    press(lab, "Card 7,")
    assert "✗ Card 7 touches 2 cards.\nFound: 0 of 4." in shown(lab)
    for hunt, cards in {
        "Ends": (8, 9, 10, 11),
        "Branches": (1, 2, 3, 6),
        "The loop": (2, 3, 4, 5, 6),
    }.items():
        press(lab, hunt)
        assert "4 ends" not in shown(lab)
        for card in cards:
            press(lab, f"Card {card},")
    assert "4 ends, 4 branches, 1 loop" in shown(lab)


def test_a_numbered_button_is_its_card_and_the_verdict_goes_with_the_hunt():
    lab = ShapeHunt()
    press(lab, "8")
    assert "✓ Card 8 touches 1 card.\nFound: 1 of 4." in shown(lab)
    press(lab, "Branches")
    assert "Card 8 touches" not in shown(lab)


def test_an_attack_takes_one_card_and_a_hole_cuts_off_many():
    lab = WeakSpots()
    press(lab, "Card 1,")
    assert "The stack falls from 18 to 16" in shown(lab)
    press(lab, "Lift a card out")
    assert "9 cards cut off" in shown(lab)
    press(lab, "Card 5,")
    assert "Every other card still has a path" in shown(lab)


def test_a_failed_puzzle_gives_a_clue_and_another_try():
    lab = WinThisTurn()
    start = shown(lab)
    press(lab, "End")
    assert "Which small card" in shown(lab)
    press(lab, "Try again")
    assert shown(lab) == start


@pytest.mark.slow
def test_all_three_puzzles_are_solved_at_the_table():
    lab = WinThisTurn()
    for number in (1, 2, 3):
        press(lab, f"{number}. ")
        while "Solved!" not in shown(lab):
            follow_hint(lab)
    assert "You have solved all three!" in shown(lab)
