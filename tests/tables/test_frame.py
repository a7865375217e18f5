"""What both tables share: the bar, the game in hand, and the list of saved games."""

import asyncio
import errno
import json
import os
from datetime import datetime
from unittest.mock import Mock, patch

import pytest

from blockplay.base.errors import CannotOpen
from blockplay.course.progress.hand_in import game_files
from blockplay.course.progress.saving import progress_in
from blockplay.course.report.finding import find_work
from blockplay.games import GAMES, load, save
from blockplay.play import Match
from blockplay.play.saved_games import SavedGames
from blockplay.tables.saved_list import AT_ONCE
from blockplay.toolkit.layout import HIDDEN, all_inside, has_class, visible
from blockplay.topics.blocks.labs.survival_game import SurvivalGame
from blockplay.widgets import DominoesTable, Lesson, SurvivalTable
from support.driving import buttons, field, fill, labels, markup, press, shown

BOTH_TABLES = pytest.mark.parametrize("kind", [DominoesTable, SurvivalTable])


def pressed(table, *names):
    for name in names:
        press(table, name)
    return table


def started(table, name="Ada"):
    fill(table, "Name 1", name)
    return pressed(table, "Start the game")


def with_own_dice(*faces, table=None, name="Ada"):
    table = started(pressed(table or SurvivalTable(), "We roll our own dice"), name)
    return pressed(table, *(f"We rolled {face}" for face in faces))


def saved_moves(workspace):
    return sorted([str(move) for move in load(path).moves] for path in game_files(workspace.saved_work))


def stamps(workspace):
    return {path: path.stat().st_mtime_ns for path in workspace.saved_work.rglob("*.json")}


def finished_games(workspace, count):
    """Dominoes, one a day from 1 March 2026 on."""
    matches = [
        Match(GAMES["dominoes"], [f"Ada{day}", "Bolt"], seed=day, rules={"target": 5}) for day in range(count)
    ]
    for day, match in enumerate(matches):
        match.finish(["greedy"] * 2)
        path, noon = workspace.saved_work / "games" / f"dominoes-{day}.json", datetime(2026, 3, day + 1, 12)
        save(match, path)
        os.utime(path, (noon.timestamp(), noon.timestamp()))
    return matches


def rows(table):
    return [each for each in visible(table) if has_class(each, "bp-saved")]


# The bar


@BOTH_TABLES
def test_ending_a_game_asks_first_and_the_safe_answer_stands_out(kind):
    table = pressed(started(kind()), "End the game")
    assert "End the game now?" in shown(table) and not table.match.outcome
    assert next(each for each in buttons(table) if has_class(each, "bp-primary")).description.startswith(
        "No,"
    )
    press(table, "No, keep playing")
    assert "End the game now?" not in shown(table) and not table.match.outcome
    assert "The game was ended early." in shown(pressed(table, "End the game", "Yes, end it"))
    assert "Yes, end it" not in labels(pressed(table, "End the game"))


@pytest.mark.parametrize(
    ("away", "back"), [("End the game", "No, keep"), ("Saved games", "Back to the game")]
)
def test_bots_wait_meanwhile(away, back):
    async def run():
        table = pressed(started(SurvivalTable()), "Roll the die", away)
        await table.finished()
        assert len(table.match.moves) == 1
        assert pressed(table, back).running
        table.stop()

    asyncio.run(run())


@BOTH_TABLES
def test_new_game_shows_the_game_that_was_left(kind):
    table = started(kind())
    state = table.match.state
    assert "Your game is saved." in shown(pressed(table, "New game"))
    assert pressed(table, "Go on: Ada").match.state == state
    pressed(table, "End the game", "Yes, end it", "New game", "Open: Ada")
    assert table.match.outcome


# The game in hand


@BOTH_TABLES
def test_the_game_in_hand_is_simply_there_and_looking_at_it_changes_no_file(kind, workspace):
    table = started(kind())
    before = stamps(workspace)
    again = pressed(kind(), "Rules", "Back to the game")
    assert again.match.state == table.match.state and stamps(workspace) == before


@pytest.mark.parametrize(
    ("presses", "is_in_hand"),
    [
        (["New game"], False),
        (["New game", "Go on"], True),
        (["End the game", "Yes, end it"], False),
        (["End the game", "Yes, end it", "Undo"], True),
        (["End the game", "Yes, end it", "Play again"], True),
        (["Saved games", "Replay"], True),
    ],
)
def test_a_game_is_in_hand_until_it_is_left_or_ends(presses, is_in_hand):
    with_own_dice(1)
    pressed(SurvivalTable(), *presses)
    assert bool(SurvivalTable().match) is is_in_hand


def test_each_kind_of_table_has_its_own_game_in_hand():
    kinds = {
        "Ada": DominoesTable,
        "Ben": lambda: DominoesTable({"target": 11}),
        "Cleo": lambda: Lesson("chains").lab("dominoes-game").lab,
    }
    for name, kind in kinds.items():
        started(kind(), name)
    assert [kind().match.players[0] for kind in kinds.values()] == list(kinds)


@pytest.mark.parametrize("in_a_lesson", [False, True])
def test_bots_move_at_one_table_only_and_in_a_lesson_not_until_someone_is_there(in_a_lesson, workspace):
    async def run():
        kind = SurvivalGame if in_a_lesson else SurvivalTable
        old = pressed(started(kind(workspace=workspace)), "Roll the die")
        new = kind(workspace=workspace)
        assert not old.running and new.running is not in_a_lesson
        if in_a_lesson:
            press(new, "Go on")
        await pressed(new, "Pace", "Pace").finished()
        assert len(old.match.moves) == 1 and list(map(len, saved_moves(workspace))) == [3]

    asyncio.run(run())


def test_a_tab_that_has_fallen_behind_overwrites_nothing(workspace):
    first, behind = with_own_dice(1), SurvivalTable()
    pressed(first, "We rolled 2", "We rolled 3")
    press(behind, "We rolled 6")
    assert saved_moves(workspace) == [["roll 1", "roll 2", "roll 3"], ["roll 1", "roll 6"]]
    press(first, "New game")
    assert SurvivalTable().match.moves == behind.match.moves


def test_a_tab_that_has_fallen_behind_goes_on_with_the_game_as_it_is_listed(workspace):
    first, behind = with_own_dice(1), SurvivalTable()
    press(first, "We rolled 2")
    pressed(behind, "Saved games", "Go on", "We rolled 3")
    assert saved_moves(workspace) == [["roll 1", "roll 2", "roll 3"]]


@pytest.mark.parametrize(
    "leaving", [["New game"], ["Saved games", "Go on"], ["End the game", "Yes, end it", "Play again"]]
)
def test_leaving_a_game_that_could_not_be_saved_asks_first(leaving):
    table = pressed(with_own_dice(1), "New game")
    with patch.object(os, "fsync", Mock(side_effect=OSError(errno.ENOSPC, "The disk is full"))):
        match = with_own_dice(2, table=table).match
        assert pressed(table, *leaving, "No, keep it").match is match
        assert pressed(table, leaving[-1], "Yes, leave it").match is not match


@pytest.mark.parametrize("note", ["{", "[]", '{"format": 2, "save": "x"}', '{"format": 1, "save": "../a"}'])
def test_a_damaged_note_of_the_game_in_hand_costs_one_press(note, workspace):
    with_own_dice(1)
    [path] = (workspace.saved_work / "in-hand").iterdir()
    assert json.loads(path.read_text())["format"] == 1
    path.write_text(note)
    assert pressed(SurvivalTable(), "Go on: Ada").match.moves == SurvivalTable().match.moves


def test_the_report_passes_over_that_note(workspace):
    progress_in(workspace).hand_in_as("Ada")
    with_own_dice(1)
    found = find_work(workspace.folder, GAMES)
    assert found.files and not found.strays + found.faults


# The list


def test_older_is_never_hidden_in_passing_which_would_make_it_rest(workspace):
    finished_games(workspace, AT_ONCE + 1)
    table, changes = pressed(DominoesTable(), "Saved games"), []
    for widget in all_inside(table):
        if "Older" in labels(widget):
            widget.observe(lambda change: changes.extend(change["new"]), "_dom_classes")
    press(table, "Older")
    assert changes and HIDDEN not in changes


def test_every_game_is_reached_by_turning_pages(workspace):
    matches, seen = finished_games(workspace, 2 * AT_ONCE + 1), []
    table = pressed(DominoesTable(), "Saved games")
    for _ in range(3):
        seen += map(shown, rows(table))
        press(table, "Older")
    assert len(seen) == len(matches)
    for text, (day, match) in zip(seen, reversed(list(enumerate(matches))), strict=True):
        assert f"Ada{day} stack {match.state.chains[0].stack}" in text
        assert f"{match.players[match.outcome.winner]} won · {day + 1} March 2026, 12:00" in text


def test_a_game_is_found_by_its_players_its_score_or_its_date(workspace):
    oldest, *_ = finished_games(workspace, AT_ONCE + 2)
    table = pressed(DominoesTable(), "Saved games")
    stacks = " ".join(str(chain.stack) for chain in oldest.state.chains)
    for search in ("ÁDA0", "1 mar", f"ada0 bolt {stacks}"):
        fill(table, "Find", search)
        assert "Ada0 stack" in shown(rows(table)[-1]) and len(rows(table)) < AT_ONCE
    fill(table, "Find", "Zed")
    assert "No game fits." in shown(table) and not rows(table)


def test_the_list_shows_after_replaying_only_its_first_page_and_no_game_twice(workspace, monkeypatch):
    finished_games(workspace, 2 * AT_ONCE)
    table, opened, open_one = DominoesTable(), [], SavedGames.open
    monkeypatch.setattr(SavedGames, "open", lambda saves, path: opened.append(path) or open_one(saves, path))

    async def run():
        assert len(rows(pressed(table, "Saved games"))) == len(opened) == AT_ONCE
        await table.finished()
        await pressed(table, "Go back", "Saved games").finished()
        assert len(opened) == 2 * AT_ONCE

    asyncio.run(run())


def test_two_copies_of_a_game_do_not_look_alike(workspace):
    finished_games(workspace, 1)
    [path] = game_files(workspace.saved_work)
    path.with_stem("dominoes-copy").hardlink_to(path)
    assert len(set(map(shown, rows(pressed(DominoesTable(), "Saved games"))))) == 2


def test_a_replay_goes_from_the_start_to_the_end_and_leaves_the_game_in_hand_alone(workspace):
    [old] = finished_games(workspace, 1)
    table = started(DominoesTable())
    match, before = table.match, stamps(workspace)
    press(rows(pressed(table, "Saved games"))[1], "Replay")
    assert "Step 1 of" in shown(table) and "Ada0" in markup(table) and old.story()[-1] not in shown(table)
    assert "Step 2 of" in shown(pressed(table, "Next"))
    assert old.story()[-1] in shown(pressed(table, "Last"))
    pressed(table, "Back to the list", "Back to the game")
    assert table.match is match and "Ada0" not in markup(table) and stamps(workspace) == before


def test_removing_asks_first_and_takes_the_game_off_the_table_but_not_out_of_a_hand_in(workspace):
    table = with_own_dice(1)
    progress_in(workspace).hand_in_as("Ada")
    assert "Remove this game for good?" in shown(pressed(table, "Saved games", "Remove"))
    press(table, "No, keep it")
    assert saved_moves(workspace) == [["roll 1"]]
    assert "no saved game" in shown(pressed(table, "Remove", "Yes, remove it"))
    assert "Your game is saved" not in shown(pressed(table, "Go back"))
    assert not (table.match or SurvivalTable().match or saved_moves(workspace))
    assert progress_in(workspace).hand_in.file.games == 1


def test_a_save_that_does_not_open_stays_in_the_list_under_its_name(workspace):
    with_own_dice(1)
    [path] = game_files(workspace.saved_work)
    path.write_text("{")
    assert "did not open" in shown(SurvivalTable())
    [row] = rows(pressed(SurvivalTable(), "Saved games"))
    assert path.name in shown(row) and "not valid JSON" in shown(row) and labels(row) == ["Remove"]
    assert [each.read_text() for each in path.parent.iterdir()] == ["{"]


def test_a_save_that_was_locked_for_a_moment_is_read_again():
    table = with_own_dice(1)
    with patch.object(SavedGames, "open", Mock(side_effect=CannotOpen("It is in use."))):
        assert "It is in use." in shown(pressed(table, "Saved games"))
    assert "Replay" in labels(pressed(table, "Back to the game", "Saved games"))


@BOTH_TABLES
def test_a_name_stays_text_on_every_page(kind, workspace):
    progress_in(workspace).hand_in_as("<q>Ada")
    table = kind()
    presses = ["Start the game", "New game", "Saved games", "Replay", "Back to the list", "Remove"]
    for label in [*presses, "No, keep it", "Go on", "End the game", "Yes, end it"]:
        page = markup(pressed(table, label))
        assert "&lt;q&gt;Ada" in page and "<q>" not in page


@pytest.mark.parametrize("use", ["Go on", "Replay"])
def test_a_game_that_another_table_has_taken_is_listed_again(use):
    press(with_own_dice(1), "New game")
    quick, slow = SurvivalTable(), pressed(SurvivalTable(), "Saved games")
    pressed(quick, "Go on", "We rolled 2")
    assert "moved on at another table" in shown(pressed(slow, use))
    assert pressed(slow, "Go on").match.state == quick.match.state


# Setting up


@BOTH_TABLES
def test_a_typed_name_survives_a_look_at_the_other_pages(kind):
    table = kind()
    fill(table, "Name 1", "Zoé")
    pressed(table, "Rules", "Go back", "Saved games", "Go back", "Start the game")
    assert table.match.players[0] == "Zoé"


@pytest.mark.parametrize(
    ("kinds", "typed", "players"),
    [
        (["person", "person"], "", ("Ada", "Player 2")),
        (["greedy", "person"], "", ("Gizmo", "Ada")),
        (["person", "person"], "ada", ("Player 1", "ada")),
        (["greedy", "greedy"], "", ("Gizmo", "Bolt")),
    ],
)
def test_the_first_person_is_the_pupil(kinds, typed, players, workspace):
    table = DominoesTable({"target": 1})
    progress_in(workspace).hand_in_as("Ada")
    for seat, kind in enumerate(kinds, 1):
        field(table, f"Seat {seat} is").value = kind
    fill(table, "Name 2", typed)
    assert pressed(table, "Start the game").match.players == players
