"""A pupil's side of the tables of a class, through the widgets, against the laptop's real hall."""

import asyncio
import json
import re
import subprocess
import sys

import pytest
from ipywidgets import Text

from blockplay.base.fields import Fields
from blockplay.classroom.tables.table import plan_in
from blockplay.games import load
from blockplay.play.apart import ANSWER_SECONDS
from blockplay.survival.blocks import block_text
from blockplay.survival.state import Phase
from blockplay.tables.survival.pictures.claims import spaced
from blockplay.toolkit.controls import ActionButton
from blockplay.toolkit.layout import visible
from blockplay.toolkit.stock import discard
from blockplay.topics.blocks.labs.survival_game import SurvivalGame
from blockplay.widgets import DominoesTable, SurvivalTable
from support.class_tables import Classmates, is_asked, make_a_move, status, with_class
from support.driving import buttons, field, fill, labels, markup, press, shown

NYET_SEED = 55
"""Its first card is one that somebody can stop."""


@pytest.fixture
def mates(tmp_path):
    with asyncio.Runner() as runner:
        yield Classmates(tmp_path, runner)


def words(table):
    return re.sub("[\u2066-\u2069]", "", shown(table))


def held(table):
    return [label for label in labels(table) if label.startswith("✓ Your")]


def deal(mates, game):
    laptop = mates.room.laptop
    plan = plan_in(Fields({"game": game, "seats": ["person"] * 3, "options": {}}, "A plan", None))
    laptop.tables.hall.deal(laptop.room.pupils.values(), plan)
    mates.settle()


def to_a_nyet_time(mates, monkeypatch):
    """Returns whoever can say Nyet, and then all three."""
    monkeypatch.setattr("blockplay.classroom.tables.table.unguessable_seed", lambda: NYET_SEED)
    tables = mates.seated(DominoesTable)
    mates.play_until(tables, lambda: any("Say Nyet!" in labels(table) for table in tables))
    return next(table for table in tables if "Say Nyet!" in labels(table)), tables


def to_a_block(mates):
    """Returns whoever is to write it, and then the others in the order in which they check it."""
    tables = mates.seated(SurvivalTable)
    mates.play_until(tables, lambda: mates.match.state.phase is Phase.WRITE)
    seat = mates.match.state.seat
    return tables[seat:] + tables[:seat]


# Finding a table


def test_only_the_games_own_tables_offer_classmates_and_only_in_a_class(mates):
    assert "Play with classmates" in shown(mates.arrive("Ada", SurvivalTable)).split("Who is playing?")[0]
    assert "classmates" not in shown(mates.arrive("Ben", SurvivalGame)) + shown(SurvivalTable())


def test_a_table_outside_a_class_loads_nothing_of_it():
    program = "import sys; from blockplay.widgets import DominoesTable; DominoesTable(); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    ).stdout
    assert "tables.frame" in loaded and not re.search(r"tables\.class_|class_messages", loaded)


def test_a_table_is_opened_with_no_typed_name_and_fills_seat_by_seat(mates):
    ada, ben = (mates.arrive(name, DominoesTable) for name in ("Ada", "Ben"))
    mates.press(ada, "Open a table", "4 players", "Short game")
    assert not [each for each in visible(ada) if isinstance(each, Text)]
    fill(ada, "Seat 3 is", "planner")
    mates.press(ada, "Open the table")
    assert "Table 1: Ada and Gizmo (a bot). 2 seats are free." in words(ben)
    assert "Stack that wins: 11" in shown(ben)
    mates.press(ben, "Sit down at table 1")
    assert "Waiting for one more player" in shown(ada) and "Ben (you)" in words(ben)
    assert labels(ben) == ["Leave"]
    mates.press(ada, "Start now")
    assert mates.match.table["seats"] == ["person", "person", "planner", "greedy"]
    assert [status(table) for table in (ada, ben)] == ["It is your move.", "Waiting for Ada."]
    assert not {"Undo", "Redo", "History", "Pace: steady", "End the game"} & set(labels(ada))


def test_anyone_may_leave_while_the_seats_fill(mates):
    ada, ben = (mates.arrive(name, SurvivalTable) for name in ("Ada", "Ben"))
    mates.press(ada, "Open a table", "Open the table")
    mates.press(ben, "Sit down")
    mates.press(ada, "Leave")
    assert "Table 1: Ben." in words(ada) and "cleared away" not in shown(ada)
    assert "Start now, with bots in the free seats" in labels(ben)
    mates.room.laptop.tables.hall.end_all()
    mates.settle()
    assert "Your table has been cleared away." in shown(ben)


def test_the_slower_of_two_is_told_that_the_last_seat_has_gone(mates):
    ada, ben, cleo = (mates.arrive(name, DominoesTable) for name in ("Ada", "Ben", "Cleo"))
    mates.press(ada, "Open a table", "Open the table")
    press(ben, "Sit down")
    mates.press(cleo, "Sit down")
    assert "no free seat" in shown(cleo) and status(ben) == "Waiting for Ada."


def test_a_house_rule_with_a_slip_opens_no_table(mates):
    ada = mates.arrive("Ada", DominoesTable)
    mates.press(ada, "Open a table", "Change house rules")
    fill(ada, "Stack that wins", "lots")
    mates.press(ada, "Open the table")
    assert "should be a whole number" in shown(ada) and not mates.room.laptop.tables.hall.tables


def test_a_seat_at_the_other_game_is_linked_to_until_that_game_is_over(mates):
    ada = mates.arrive("Ada", DominoesTable)
    deal(mates, "survival")
    assert "table 1, which plays Blockchain Survival" in shown(ada) and '"#play-survival"' in markup(ada)
    mates.room.laptop.tables.hall.end_all()
    mates.settle()
    assert "Open a table" in labels(ada)


def test_a_deal_comes_over_a_game_in_hand_which_is_there_again_afterwards(mates):
    ada = mates.arrive("Ada", SurvivalTable)
    mates.press(ada, "Start the game", "Roll the die")
    own, moves = ada.match, list(ada.match.moves)
    mates.press(ada, "Join a table")
    assert "Open a table" in labels(ada)
    mates.press(ada, "Go back", "Rules")
    deal(mates, "survival")
    assert is_asked(ada) and len(with_class(ada, "bp-survival")) == 1
    mates.press(ada, "Roll the die", "Leave", "No, keep playing", "Leave", "Yes, leave it")
    assert ada.match is own and own.moves == moves and "Undo" in labels(ada)


# Playing


@pytest.mark.parametrize(("table_type", "boxes"), [(DominoesTable, {"Stack": "8"}), (SurvivalTable, {})])
def test_three_play_to_the_end_through_a_reload_and_a_restart_and_then_again(mates, table_type, boxes):
    tables = mates.seated(table_type, **boxes)
    for _ in range(3):
        make_a_move(next(filter(is_asked, tables)))
        mates.settle(ANSWER_SECONDS)
    mates.tabs[tables[1]].drop()
    mates.room.tabs.remove(mates.tabs[tables[1]])
    tables[1] = mates.arrive("Ben", table_type)
    mates.restart_the_laptop()
    mates.play_until(tables, lambda: mates.match.outcome)
    ada, ben, cleo = tables
    for table in tables:
        assert mates.match.result() in shown(table) and "among your saved games" in shown(table)
    saved = list(mates.folder.glob("class/pupils/*/my-work/games/*"))
    assert [load(path).moves for path in saved] == [mates.match.moves] * 3

    rules = mates.match.rules
    mates.press(ben, "Play again at a new table")
    mates.press(ada, "Play again with")
    mates.press(cleo, "Play again with")
    [again] = mates.room.laptop.tables.hall.tables.values()
    assert again.running.match.players == ("Ben", "Ada", "Cleo") and again.running.match.rules == rules
    assert is_asked(ben) and "wins" not in shown(ben)


@pytest.mark.parametrize("table_type", [DominoesTable, SurvivalTable])
def test_each_screen_marks_its_own_seat(mates, table_type):
    for seat, table in enumerate(mates.seated(table_type)):
        if plates := with_class(table, "bp-plates"):
            assert ["bp-mine" in markup(plate) for plate in plates[0].children] == [
                each == seat for each in range(3)
            ]
        else:
            cards = re.findall(r'class="(bp-seat(?: [^"]*)?)"', markup(table))
            assert ["bp-mine" in card for card in cards] == [each == seat for each in range(3)]


def test_a_move_on_its_way_says_so_and_goes_once_whatever_comes_meanwhile(mates):
    ada, _, cleo = mates.seated(SurvivalTable)
    tab = mates.tabs[ada]
    press(ada, "Roll the die", times=2)
    tab.line.hear("tables", json.loads(tab.received[-1])["message"])
    press(ada, "Roll the die")
    assert status(ada) == "Your move is on its way…" and len(tab.outbox) == 1
    mates.settle()
    assert len(mates.match.moves) == 1 and status(ada) == status(cleo) == "Waiting for Ben."


def test_with_the_line_down_no_move_is_taken_and_one_that_was_lost_can_be_made_again(mates):
    ada, *_ = mates.seated(SurvivalTable)
    press(ada, "Roll the die")
    mates.tabs[ada].drop()
    mates.press(ada, "Roll the die")
    assert "out of reach" in status(ada) and "Try again when it is back" in shown(ada)
    mates.tabs[ada].connect()
    mates.settle()
    assert "out of reach" not in shown(ada)
    mates.tabs[ada].drop()
    mates.press(ada, "Play alone")
    assert "Start the game" in labels(ada)
    mates.tabs[ada].connect()
    mates.settle()
    assert not mates.match.moves and is_asked(ada)
    mates.press(ada, "Roll the die")
    assert len(mates.match.moves) == 1


def test_a_card_stays_in_hand_while_the_others_come_go_and_play(mates):
    ada, ben, cleo = tables = mates.seated(DominoesTable)
    for table in (ada, cleo):
        press(table, "Your ")
    picked = held(ada), held(cleo)
    mates.tabs[ben].drop()
    mates.settle()
    mates.restart_the_laptop()
    mates.press(ada, "Rules", "Back to the game")
    assert all(picked) and (held(ada), held(cleo)) == picked
    mates.press(ada, "Exchange")
    assert not held(ada) and held(tables[2]) == picked[1]


def test_a_half_typed_block_outlives_sights_and_a_refusal_and_the_level_is_ones_own(mates):
    writer, checker, third = to_a_block(mates)
    mates.press(writer, "Type it")
    fill(writer, "Block", "hello Ben")
    mates.tabs[third].drop()
    mates.settle()
    mates.restart_the_laptop()
    mates.press(writer, "Add the block")
    assert "The others will see this block" in shown(writer) and field(writer, "Block").value == "hello Ben"
    assert "hello" not in "".join(mates.tabs[checker].received)
    fill(writer, "Block", block_text(mates.match.state.right_values))
    mates.press(writer, "Add the block")
    mates.press(checker, "Challenge it")
    assert "✓ Pick it" in labels(checker)


@pytest.mark.parametrize("is_right", [True, False])
def test_no_screen_says_whether_a_block_is_right_until_all_have_checked_it(mates, is_right):
    writer, checker, third = tables = to_a_block(mates)
    right = spaced(block_text(mates.match.state.right_values))
    assert right not in "".join(markup(table) + "".join(labels(table)) for table in (checker, third))
    [choices] = with_class(writer, "bp-moves")
    mates.press(writer, next(label for label in labels(choices) if (label == right) == is_right))
    mates.press(checker, "Accept")
    for table in tables:
        assert not re.search('class="[^"]*bp-(wrong|bad|good)', markup(table))
        assert is_right or right not in shown(table) + "".join(labels(table))
    mates.press(third, "Accept")
    assert ("was wrong" in shown(third)) != is_right


def test_the_keyboard_waits_where_the_next_move_will_be(mates, monkeypatch):
    writer, checker, _ = to_a_block(mates)
    focused = []
    monkeypatch.setattr(ActionButton, "focus", lambda button: focused.append(button.description))
    mates.press(writer, buttons(with_class(writer, "bp-moves")[0])[-1].description)
    assert is_asked(checker) and focused == ["Please wait…"]


def test_the_bell_ends_a_game_whose_player_was_about_to_leave_it(mates):
    ada, *_ = mates.seated(SurvivalTable)
    mates.press(ada, "Roll the die", "Leave")
    mates.room.laptop.tables.hall.end_all()
    mates.settle()
    assert "Your teacher has ended the game." in shown(ada) and "Yes, leave it" not in labels(ada)


def test_a_game_that_runs_out_of_rounds_is_not_put_down_to_the_teacher(mates):
    ada, _ = tables = mates.seated(DominoesTable, ("Ada", "Ben"), Rounds="1")
    for table in tables:
        mates.press(table, "End turn")
        mates.play_until(tables, lambda table=table: not is_asked(table))
    assert "The game was ended early." in shown(ada) and "teacher" not in shown(ada)


# The Nyet time


def test_everyone_sees_one_countdown_and_an_answer_counts_only_when_it_ends(mates, monkeypatch):
    holder, tables = to_a_nyet_time(mates, monkeypatch)
    for table in tables:
        assert f"have {ANSWER_SECONDS} seconds to answer." in shown(table)
        assert f"--seconds:{ANSWER_SECONDS};" in markup(table)
    others = [table for table in tables if table is not holder]
    before = list(map(markup, others))
    mates.press(holder, "Say Nyet!")
    mates.settle(ANSWER_SECONDS - 1)
    assert "Your answer counts when the time is up." in shown(holder) and "Say Nyet!" not in labels(holder)
    assert list(map(markup, others)) == before
    mates.settle(1)
    assert "nyet" in map(str, mates.match.moves)


def test_whoever_played_the_card_is_not_told_to_answer_it(mates, monkeypatch):
    holder, tables = to_a_nyet_time(mates, monkeypatch)
    assert "Time to answer:" in markup(holder)
    assert "Others may answer:" in markup(tables[mates.match.state.turn])


def test_no_time_runs_down_while_the_screens_are_paused(mates, monkeypatch):
    holder, _ = to_a_nyet_time(mates, monkeypatch)
    mates.room.laptop.room.pause(True)
    mates.settle(60)
    assert status(holder) == "The game is paused." and not with_class(holder, "bp-countdown")
    mates.room.laptop.room.pause(False)
    mates.settle()
    assert f"You have {ANSWER_SECONDS} seconds to answer." in shown(holder)


def test_saying_nothing_lets_it_happen_and_a_late_nyet_is_refused(mates, monkeypatch):
    holder, _ = to_a_nyet_time(mates, monkeypatch)
    press(holder, "Say Nyet!")
    late = mates.tabs[holder].outbox.pop()
    mates.settle(ANSWER_SECONDS)
    mates.tabs[holder].outbox.append(late)
    mates.settle()
    assert "nyet" not in map(str, mates.match.moves) and 'class="bp-bad"' in markup(holder)
    assert not with_class(holder, "bp-countdown")


def test_a_reload_in_the_nyet_time_counts_down_what_is_left(mates, monkeypatch):
    holder, _ = to_a_nyet_time(mates, monkeypatch)
    mates.settle(ANSWER_SECONDS - 2)
    assert "You have 2 seconds to answer." in shown(
        mates.arrive(mates.tabs[holder].pupil.name, DominoesTable)
    )


# Being away


def test_a_bot_stands_in_for_whoever_is_away_until_they_are_back(mates):
    ada, ben, _ = mates.seated(SurvivalTable)
    assert not [label for label in labels(ben) if label.startswith("Let a bot")]
    mates.tabs[ada].drop()
    mates.settle()
    assert "Ada is away." in words(ben)
    mates.press(ben, "Let a bot play for")
    mates.settle(5)
    assert "A bot is playing for Ada." in words(ben) and is_asked(ben)
    mates.tabs[ada].connect()
    mates.settle()
    assert "A bot is playing" not in shown(ben) + shown(ada)


def test_whoever_kept_the_table_waiting_takes_their_seat_back(mates):
    ada, ben, _ = mates.seated(SurvivalTable)
    mates.settle(600)
    assert not [label for label in labels(ada) if label.startswith("Let a bot")]
    mates.press(ben, "Let a bot play for")
    assert "A bot is playing for you." in shown(ada) and not is_asked(ada)
    mates.press(ada, "Take my seat back")
    assert is_asked(ada) and buttons(with_class(ada, "bp-moves")[0])


def test_a_table_with_only_stand_ins_says_that_it_waits(mates):
    ada, *_ = mates.seated(SurvivalTable)
    for seat in range(3):
        mates.room.laptop.tables.hall.tables[1].stand_in(seat)
    mates.settle()
    assert status(ada) == "The game is waiting for you."
    assert "A bot is playing for you. Bots are playing for Ben and Cleo." in words(ada)


def test_whoever_goes_to_another_screen_is_away_and_is_called_back_to_their_seat(mates):
    ada, ben, cleo = mates.seated(SurvivalTable)

    def go(address, *tables):
        """Gives where Ada has been called to so far."""
        for table in tables:
            mates.tabs[table].showing = address
        mates.settle()
        heard = map(json.loads, mates.tabs[ada].received)
        return [each["address"] for each in heard if each["kind"] == "missed"]

    assert go("play-dominoes", ada, cleo) == [] and "Ada and Cleo are away." in words(ben)
    assert go("", ada) == ["play-survival"]
    mates.press(ben, "Let a bot play for Ada")
    assert go("play-survival", ada) == ["play-survival", None] and "A bot is playing" not in shown(ada)
    assert go("03-blocks/exit-ticket", ada, ben) == ["play-survival", None]  # The game is on hold.


def test_a_table_that_is_closed_is_away(mates):
    ada, ben, _ = mates.seated(SurvivalTable)
    discard(ada)
    mates.settle()
    assert "Ada is away." in words(ben)
