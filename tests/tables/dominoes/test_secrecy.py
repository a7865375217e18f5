"""Two games that differ only in hidden cards must send the browser the very same page."""

import pytest

from blockplay.dominoes import DOMINOES
from blockplay.dominoes.moves import PASS
from blockplay.dominoes.prepared import cards_from
from blockplay.play import Match
from blockplay.play.saved_games import Autosave
from blockplay.widgets import DominoesTable
from support.dominoes_table import dealt, everything_in, page_source, shared_table_at, table_at
from support.driving import buttons, click, labels, press, shown

CHAINS = ["1GG 0,0 1,0", "2RB 0,0 1,0"]
PILE = "defense-Y " * 20


def is_covered(table):
    return "Cards in hand" not in page_source(table)


def assert_alike(tables, *presses):
    for label in (None, *presses):
        for table in tables if label else ():
            press(table, label)
        assert len(set(map(page_source, tables))) == 1, f"the pages differ after {label}"


def test_no_hand_is_in_the_page_before_its_owner_asks():
    tables = [dealt("person", "person", seed=seed) for seed in (1, 2)]
    assert_alike(tables, "Hint", "Exchange", "End turn", "History", "Back", "First", "Back to the game")
    for table in tables:
        press(table, "Show Ada's cards")
    assert page_source(tables[0]) != page_source(tables[1])


@pytest.mark.parametrize("leaving", ["End turn", "Rules", "History", "End the game"])
def test_a_hand_leaves_the_page_again(leaving):
    tables = [shared_table_at([hand, "1RR"], CHAINS, pile=PILE) for hand in ("3GY boat", "1BB nyet")]
    for table, card in zip(tables, ("Your green-yellow 3", "Your Nyet!"), strict=True):
        press(table, "Show Ada's cards")
        press(table, card)
        press(table, leaving)
    assert_alike(tables)


def test_no_hand_stays_in_the_page_behind_the_saved_games():
    table = dealt("person", "person")
    for label in ("Show Ada's cards", "Saved games"):
        press(table, label)
    assert is_covered(table)


def test_the_list_and_a_replay_of_an_unfinished_game_show_no_hand():
    for seed in (1, 2):
        dealt("person", "person", seed=seed)
    tables = [DominoesTable(), DominoesTable()]
    for index, table in enumerate(tables):
        press(table, "Saved games")
        assert is_covered(table)
        click([each for each in buttons(table) if each.description == "Replay"][index])
    assert_alike(tables, "Next", "Last")


def test_a_game_that_is_left_takes_its_hand_along():
    table = dealt("person", "person")
    press(table, "Show Ada's cards")
    area = table.area
    press(table, "New game")
    assert all(widget.comm is None for widget in everything_in(area))


def test_the_question_about_a_nyet_is_the_same_with_and_without_one():
    tables = [shared_table_at(["attack-R 1YY", hand], CHAINS, pile=PILE) for hand in ("nyet", "3BB")]
    attack = ("Show Ada's cards", "Your red attack", "Attack Ben's", "No Nyet")
    assert_alike(tables, *attack, "Undo", "Redo", "History", "Back", "Back", "Next")


@pytest.mark.parametrize("seats", [["person"] * 4, ["person", "person", "greedy", "person"]])
def test_the_question_to_the_whole_table_does_not_tell_who_holds_a_nyet(seats):
    others = (["nyet", "3BB", "3BB"], ["3BB", "3BB", "nyet"], ["3BB", "3BB", "3BB"])
    tables = [
        table_at(["citadel 1YY", *hands], ["1GG 0,0 1,0 attack-G"], seats, pile=PILE) for hands in others
    ]
    assert_alike(tables, "Show Ada's cards", "Your Bitcoin Citadel", "Play it", "Hint", "End turn")
    for name in ("Dev", "Ben"):
        for table in tables:
            press(table, f"Show {name}'s cards")
            press(table, "Let it happen")
        assert_alike(tables)
        assert is_covered(tables[0])
    assert_alike(tables, "No Nyet", "Undo", "Redo", "History", "Back", "Back")


def test_the_history_does_not_tell_that_a_bot_kept_a_nyet():
    tables = [table_at(["number-go-up 1YY", hand], CHAINS, pile=PILE) for hand in ("nyet", "3BB")]
    for table in tables:
        table.area.link.authority.seating.bots[1] = lambda view, luck: PASS
    assert_alike(tables, "Your Number Go Up", "Play it", "History", "Back", "Back", "Back")


def test_set_up_always_asks_about_a_nyet():
    table = DominoesTable({"always_ask": False})
    press(table, "Start the game")
    assert table.match.rules["always_ask"]


def test_a_save_that_asked_only_holders_of_a_nyet_goes_on_asking_everyone(workspace):
    match = Match(DOMINOES, ["Ada", "Ben"], equipment=cards_from("1RR " * 20 + "boat boat"))
    for move in ["mine boat"] * 2 + ["mine 1RR"] * 13:
        match.play(move)
    Autosave(DOMINOES, workspace).write(match)
    table = DominoesTable()
    for label in ("Go on", "Show Ada's cards", "Your Boat Accident", "Play it"):
        press(table, label)
    assert "Does anyone say Nyet?" in shown(table) and "Show Ben's cards" in labels(table)


def test_a_nyet_is_said_from_the_open_hand():
    table = shared_table_at(["attack-R 1YY", "nyet 3BB"], CHAINS)
    for label in ("Show Ada's cards", "Your red attack", "Attack Ben's", "Show Ben's cards"):
        press(table, label)
    assert "Ada plays a red attack on Ben's red-blue 2" in shown(table)
    press(table, "Say Nyet!")
    assert is_covered(table)
    press(table, "No Nyet")
    assert table.match.state.chains[1].stack == 2


def test_no_button_that_was_on_show_can_open_the_next_hand():
    table = shared_table_at(["1YY", "3BB"], CHAINS, pile=PILE)
    earlier = buttons(table)
    press(table, "Show Ada's cards")
    earlier += buttons(table)
    press(table, "End turn")
    for stale in set(earlier) & set(everything_in(table.area)):
        click(stale)
        assert is_covered(table)
    assert table.match.to_act == 1


def test_a_saved_game_opens_with_every_hand_hidden():
    press(dealt("person", "person"), "Show Ada's cards")
    table = DominoesTable()
    assert is_covered(table)
    assert "Ada mines a card." in shown(table)


def test_undo_closes_the_hand_and_takes_back_a_placed_card():
    table = shared_table_at(["3GY 1YY", "3BB"], CHAINS)
    for label in ("Show Ada's cards", "Your green-yellow 3", "Place 1", "Undo"):
        press(table, label)
    assert not table.match.moves
    assert is_covered(table)


def test_a_turn_can_be_reopened_until_the_next_person_has_looked():
    table = shared_table_at(["1YY", "3BB"], CHAINS)
    for label in ("Show Ada's cards", "End turn", "Undo"):
        press(table, label)
    assert table.match.to_act == 0
    for label in ("Redo", "Show Ben's cards", "Undo"):
        press(table, label)
    assert table.match.to_act == 1
    assert "A hidden card has been seen" in shown(table)


@pytest.mark.parametrize(
    "presses",
    [
        ("Your double-yellow 1", "Exchange"),
        (
            "Your Laszlo's Pizza",
            "On Ben",
            "No Nyet",
            "Your double-yellow 1",
            "Give it away",
        ),
        ("Your red attack", "Attack Ben's", "Show Ben's cards", "Say Nyet!"),
    ],
)
def test_undo_cannot_be_used_to_peek(presses):
    table = shared_table_at(["1YY pizza attack-R", "3BB nyet"], CHAINS)
    for label in ("Show Ada's cards", *presses):
        press(table, label)
    made = list(table.match.moves)
    press(table, "Undo")
    assert table.match.moves == made
    assert "cannot be taken back" in shown(table)
