"""The Survival table, and through it the frame that both tables share."""

import asyncio
import errno
import os
from random import Random

import pytest
from ipywidgets import Button, Dropdown, Text
from ipywidgets.widgets import widget as ipywidgets_widget

from blockplay.games import GAMES, load
from blockplay.play.save_format import match_from_data, match_to_data
from blockplay.survival.blocks import block_text
from blockplay.survival.state import Phase
from blockplay.tables.survival.pictures.board import board_picture
from blockplay.toolkit.layout import visible
from blockplay.widgets import SurvivalTable
from support.driving import buttons, click, field, fill, labels, markup, press, shown
from support.survival import NAMES, moment, play

FIRST_BLOCK = "55c7c P_A1T_0 P_C1T_0 P_E1T_0"


def started(*choices, people=("Ada",)):
    table = SurvivalTable()
    if table.match:
        press(table, "New game")
    for number, name in enumerate(people, 1):
        field(table, f"Seat {number} is").value = "person"
        fill(table, f"Name {number}", name)
    for choice in [*choices, "Start the game"]:
        press(table, choice)
    return table


def at_first_block(level="Pick it"):
    """Three people with their own dice, and Ada has been picked to write."""
    table = started("We roll our own dice", level, people=("Ada", "Ben", "Cleo"))
    for face in [1, 3, 5, 1]:
        press(table, f"We rolled {face}")
    return table


def saves(work_folder):
    return sorted((work_folder / "my-work" / "games").glob("*.json"))


def test_the_class_enters_what_its_own_dice_showed_for_bots_too():
    table = started("We roll our own dice")
    for face in [6, 1, 4]:
        press(table, f"We rolled {face}")
    assert list(map(str, table.match.moves)) == ["roll 6", "roll 1", "roll 4"]
    assert "Ada is in the fishing lane" in shown(table) and "Who writes block 1?" in shown(table)


def test_a_picked_block_is_checked_by_the_others_and_pays():
    table = at_first_block()
    assert len([label for label in labels(table) if "P_" in label]) == 4
    press(table, FIRST_BLOCK)
    assert "Ben checks block 1" in shown(table)
    press(table, "Accept", times=2)
    assert "The block is right, so Ada earns 1 token." in shown(table)


def test_a_block_filled_in_part_by_part_shows_its_mistake_by_the_part():
    table = at_first_block("Fill in its parts")
    press(table, "Add the block")
    assert "Fill in the link first." in shown(table)
    captions = ["Link", *(f"{part} {seat}" for seat in "123" for part in ("Position", "Tokens"))]
    for caption, typed in zip(captions, ["55C7C", "p_a1", "0,0", "C1", "7", "E1", "0"], strict=True):
        fill(table, caption, typed)
    press(table, "Add the block")
    assert "was wrong" not in shown(table)
    press(table, "Challenge it")
    fill(table, "Tokens 2", "0", enter=True)
    assert "Ada's block 1 was wrong. Look at seat 2's tokens." in shown(table)
    assert "Ben mended the block, and earns 1 token." in shown(table)


def test_a_needless_challenge_is_shown_by_its_part_too():
    table = at_first_block("Type all of it")
    fill(table, "Block", FIRST_BLOCK.lower(), enter=True)
    press(table, "Accept")
    press(table, "Challenge it")
    fill(table, "Block", FIRST_BLOCK.replace("E1", "E2"), enter=True)
    assert "Cleo's block 1 was wrong. Look at seat 3's position." in shown(table)


@pytest.mark.parametrize("page", ["Rules", "History"])
@pytest.mark.parametrize(("level", "box"), [("Type all of it", "Block"), ("Fill in its parts", "Link")])
def test_typed_text_survives_a_look_at_another_page(page, level, box):
    table = at_first_block(level)
    fill(table, box, "55c")
    for label in [page, "Back to the game"]:
        press(table, label)
    assert field(table, box).value == "55c"
    for label in ["Pick it", FIRST_BLOCK, "Challenge it", "Type it" if box == "Block" else "Fill it in"]:
        press(table, label)
    fill(table, box, "mended")
    for label in [page, "Back to the game", "Go back", "Challenge it"]:
        press(table, label)
    assert field(table, box).value == "mended"


@pytest.mark.parametrize(
    ("given", "pressed", "ticked", "played"),
    [
        (None, [], ["✓ House rules"], {"passing_counts"}),
        (None, ["Printed rules"], ["✓ Printed rules"], set()),
        ({}, [], ["✓ Printed rules"], set()),
        ({"failed_exit_cost": 2}, [], [], {"failed_exit_cost"}),
        ({"failed_exit_cost": 2}, ["House rules"], ["✓ House rules"], {"passing_counts"}),
    ],
)
def test_the_ticked_rules_are_the_ones_played(given, pressed, ticked, played):
    table = SurvivalTable(given)
    for label in pressed:
        press(table, label)
    assert [label for label in labels(table) if label.startswith("✓") and "rules" in label] == ticked
    press(table, "Start the game")
    assert {name for name, value in table.match.rules.items() if value} == played
    assert table.match.table["options"]["early_slip"] == ("passing_counts" in played)
    assert ("House rules" in shown(table, pictures=True)) == bool(played)


@pytest.mark.parametrize(("place", "roll", "steps"), [("D2 9", 4, 4), ("C2 2", 1, 2), ("A1> 0", 6, 2)])
def test_a_pawn_takes_a_step_for_each_square_and_one_more_if_it_goes_broke(place, roll, steps):
    before = moment(place)
    after = play(before, f"roll {roll}")
    assert board_picture(after, NAMES, before.players).count("bp-step") == steps


def test_any_block_opens_to_its_parts_and_its_whole_hash():
    table = started()
    table.match.finish([table.game.bots["greedy"]] * 3)
    table.refresh()
    press(table, "Older", times=len(table.match.state.chain))
    press(table, "Open block 0")
    assert table.match.state.chain[0].hash in shown(table) and "00000P_0T_0P_0T_0P_0T_0" in shown(table)


def test_undo_goes_back_past_the_bots_and_redo_returns():
    table = started()
    press(table, "Undo")
    assert "no move of yours" in shown(table)
    press(table, "Roll the die")
    moves = list(table.match.moves)
    assert len(moves) == 3
    press(table, "Undo")
    assert table.match.moves == []
    press(table, "Redo")
    assert table.match.moves == moves


def test_history_steps_through_the_game_and_changes_nothing():
    table = at_first_block()
    for label in ["History", "First", "Next"]:
        press(table, label)
    assert "Step 2 of 5" in shown(table) and "Ben is off the board" in shown(table)
    assert not any("rolled" in label or "P_" in label for label in labels(table))
    press(table, "Back to the game")
    assert "Ada writes block 1" in shown(table)


def test_the_rules_mark_our_rulings_and_this_game_s_house_rules():
    table = SurvivalTable(rules={"exact_finish": True})
    press(table, "Start the game")
    press(table, "Rules")
    assert shown(table).count("our ruling") > 5 and "House rules in this game" in shown(table)


def test_a_called_game_shows_its_end_and_can_be_taken_up_again():
    table = at_first_block()
    press(table, "End the game")
    press(table, "Yes, end it")
    assert "It is a draw." in shown(table) and "Tokens, round by round" in shown(table)
    press(table, "Undo")
    assert "Ada writes block 1" in shown(table) and "Play again" not in labels(table)


def test_play_again_keeps_the_table_and_the_old_game(work_folder):
    table = at_first_block()
    for label in ["End the game", "Yes, end it", "Play again", "We rolled 2"]:
        press(table, label)
    assert table.match.players == ("Ada", "Ben", "Cleo")
    assert sorted(len(load(path).moves) for path in saves(work_folder)) == [1, 5]


def test_bots_wait_their_turn_and_stand_still_while_the_rules_are_open():
    async def run():
        table = started()
        press(table, "Roll the die")
        assert len(table.match.moves) == 1 and "Bolt's turn" in shown(table)
        press(table, "Rules")
        assert not table.running
        for label in ["Back to the game", "Pace: steady", "Pace: quick"]:
            press(table, label)
        await table.finished()
        assert len(table.match.moves) == 3

    asyncio.run(run())


def test_two_tables_never_overwrite_each_other(work_folder):
    first = at_first_block("Type all of it")
    second = SurvivalTable()
    fill(second, "Block", "one text", enter=True)
    fill(first, "Block", "another text", enter=True)
    assert sorted(load(path).moves[-1].text for path in saves(work_folder)) == ["another text", "one text"]


def test_a_damaged_save_is_reported(work_folder):
    at_first_block()
    saves(work_folder)[0].write_text("{")
    assert "It is kept as survival-" in shown(SurvivalTable())


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_play_goes_on_with_a_warning_when_saving_fails(code, monkeypatch, work_folder):
    def fail(_descriptor):
        raise OSError(code, os.strerror(code))

    with monkeypatch.context() as broken_disk:
        broken_disk.setattr(os, "fsync", fail)
        table = at_first_block()
    assert os.strerror(code) in shown(table) and "You can play on" in shown(table)
    press(table, FIRST_BLOCK)
    assert "Could not save" not in shown(table)
    assert load(saves(work_folder)[0]).state == table.match.state


def test_set_up_names_what_is_wrong_and_keeps_what_was_typed():
    table = started(people=("Ada", "ADA"))
    assert 'Two players are called "ADA"' in shown(table)
    fill(table, "Name 2", "B" * 41)
    press(table, "Start the game")
    assert "40 characters at most" in shown(table) and field(table, "Name 1").value == "Ada"


def test_a_teachers_wrong_board_is_named_when_the_game_starts(class_folder):
    (class_folder / "board.toml").write_text("format = 1\ntrak = []")
    assert 'Did you mean "track"' in shown(started())


def test_names_stay_text_to_the_end():
    table = started(people=("<img src=x>$a^$", "_שרה/🎲"))
    for label in ["Roll the die", "Roll the die", "End the game", "Yes, end it"]:
        press(table, label)
    assert "<img" not in markup(table)
    assert shown(table, pictures=True).count("<img src=x>$a") >= 2 and "_שרה/🎲" in shown(
        table, pictures=True
    )


def test_a_late_press_does_not_reach_a_game_that_has_left_the_table():
    table = started()
    [roll] = [button for button in buttons(table) if button.description == "Roll the die"]
    match = table.match
    press(table, "New game")
    click(roll)
    assert match.moves == []


@pytest.mark.parametrize("presses", [150, pytest.param(4000, marks=pytest.mark.slow)])
def test_random_presses_and_stale_ones_never_break_the_table(presses):
    whims, table, seen, live = Random(presses), SurvivalTable(), {}, []
    widgets_before = len(ipywidgets_widget._instances)
    for _ in range(presses):
        seen |= dict.fromkeys(buttons(table))
        boxes = [each for each in visible(table) if isinstance(each, Text | Dropdown)]
        if boxes and whims.random() < 0.3:
            box = whims.choice(boxes)
            texts = ["", "0", "A2", "<b>", "P_T_", "x" * 3000, FIRST_BLOCK]
            box.value = whims.choice(box._options_values if isinstance(box, Dropdown) else texts + [""] * 9)
        # Left to itself, chance would end every game within a few moves.
        rare = ("End the game", "New game", "Undo", "Rules", "History")
        usual = [button for button in buttons(table) if button.description not in rare]
        click(whims.choice(usual if whims.random() < 0.85 else list(seen)))
        if table.match and whims.random() < 0.1:
            assert match_from_data(match_to_data(table.match), "a save", GAMES).state == table.match.state
        live.append(len(ipywidgets_widget._instances) - widgets_before)
    assert max(live) < 250
    assert any(isinstance(each, Button) and each.comm is None for each in seen) or presses < 1000


def test_the_number_of_live_widgets_does_not_grow_with_the_moves():
    table, counts = started("Type all of it"), []
    while not table.match.outcome:
        state = table.match.state
        if state.phase is Phase.WRITE:
            fill(table, "Block", block_text(state.right_values), enter=True)
        else:
            press(table, {Phase.BUY: "Buy it", Phase.CHECK: "Accept"}.get(state.phase, "Roll the die"))
        if state.round > 3:
            counts.append(len(ipywidgets_widget._instances))
    assert counts[-1] == counts[0] and "wins!" in shown(table)
