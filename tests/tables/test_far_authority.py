"""A table cannot tell where its authority is. Here each person has a screen, and every answer comes late."""

import pytest

from blockplay.dominoes import DOMINOES
from blockplay.dominoes.prepared import prepared, prepared_game
from blockplay.play import Match
from blockplay.survival import SURVIVAL
from blockplay.survival.blocks import block_text
from blockplay.toolkit.layout import has_class, visible
from blockplay.widgets import DominoesTable, SurvivalTable
from support.authority import FarLink, authority_of, running
from support.driving import buttons, click, field, fill, labels, press, shown


def screens(table_type, authority):
    tables = [table_type() for _ in authority.seating.people]
    for table, seat in zip(tables, authority.seating.people, strict=True):
        table.join(table.area_type(table, FarLink(authority, seat)))
    exchange(tables)
    return tables


def exchange(tables):
    """Twice round, so that each screen hears of the others' moves."""
    for table in tables * 2:
        table.area.link.exchange()
    for table in tables:
        table.refresh()


def play_a_hint(table):
    press(table, "Hint")
    click(next(each for each in buttons(table) if has_class(each, "bp-primary")))


def press_the_first_choice(table):
    [moves] = [each for each in visible(table.area) if has_class(each, "bp-moves")]
    click(buttons(moves)[0])


@pytest.mark.parametrize(
    ("table_type", "rules", "move"),
    [(DominoesTable, {"target": 7}, play_a_hint), (SurvivalTable, {}, press_the_first_choice)],
)
def test_two_screens_and_a_bot_play_to_the_end(table_type, rules, move, work_folder):
    authority = running(table_type.game, "person", "greedy", "person", rules=rules)
    tables = screens(table_type, authority)
    while not authority.match.outcome:
        revision = authority.revision
        move(next(table for table in tables if table.area.asked))
        assert authority.revision == revision
        exchange(tables)
        assert authority.revision > revision
    for table in tables:
        assert authority.match.result() in shown(table) and "round by round" in shown(table)
        assert table.match is None and table.area.link.refusals == []
    assert not list(work_folder.rglob("*.json"))


def test_each_screen_shows_its_own_hand_and_says_whose_turn_it_is():
    ada, ben = screens(DominoesTable, running(DOMINOES, "person", "person"))
    assert "Your turn, Ada" in shown(ada) and "Ada's turn" in shown(ben)
    assert [shown(table).count("Cards in hand") for table in (ada, ben)] == [1, 1]
    assert not [label for label in labels(ada) + labels(ben) if label.startswith("Show ")]


def test_screens_of_their_own_are_asked_about_a_nyet_one_after_another():
    position = prepared(["boat 1YY", "1RR", "nyet"], always_ask=True)
    match = Match(prepared_game(position), ["Ada", "Ben", "Cleo"], rules={"always_ask": True})
    tables = ada, ben, cleo = screens(DominoesTable, authority_of(match, ["person"] * 3))
    press(ada, "Your Boat Accident")
    for table, label in ((ada, "Play it"), (ben, "Let it happen"), (cleo, "Say Nyet!")):
        assert [each for each in tables if {"Play it", "Let it happen"} & set(labels(each))] == [table]
        press(table, label)
        exchange(tables)
    assert list(map(str, match.moves)) == ["play boat", "pass", "nyet"]


def test_a_press_that_is_made_again_before_the_answer_comes_counts_once():
    authority = running(DOMINOES, "person", "greedy")
    [table] = screens(DominoesTable, authority)
    press(table, "Your ")
    press(table, "Exchange", times=2)
    exchange([table])
    assert authority.match.state.moves_left == 2
    assert table.area.link.refusals == ["The game has moved on since you chose that. Look again."]


def test_a_typed_block_stays_in_its_box_until_it_is_taken():
    authority = running(SURVIVAL, "person", "person", "person", own_dice=True, level="type")
    tables = ada, ben, _ = screens(SurvivalTable, authority)
    for table in (*tables, ada):
        press(table, "We rolled 1")
        exchange(tables)
    fill(ada, "Block", "x" * 3000, enter=True)
    exchange(tables)
    assert ada.area.link.refusals and field(ada, "Block").value == "x" * 3000
    fill(ada, "Block", block_text(authority.match.state.right_values), enter=True)
    exchange(tables)
    assert "Accept: it is right" in labels(ben) and "Please wait…" in labels(ada)


def test_the_history_and_the_rules_come_from_afar_too():
    authority = running(SURVIVAL, "person", "greedy", "greedy", rules={"exact_finish": True})
    [table] = screens(SurvivalTable, authority)
    for label in ("Roll the die", "History", "First", "Next"):
        press(table, label)
        exchange([table])
    assert "Step 2 of 4" in shown(table) and "Ben is off the board" in shown(table)
    press(table, "Back to the game")
    press(table, "Rules")
    assert "House rules in this game" in shown(table)
