import gc
import json
import os
from random import Random

import pytest

from blockplay import BadFile, BlockplayError
from blockplay.base.errors import NewerFormat
from blockplay.base.places import Workspace
from blockplay.games import GAMES, load, save
from blockplay.play import Match
from blockplay.play.save_format import match_from_data, match_to_data
from blockplay.play.saved_games import Autosave, SavedGames
from blockplay.play.seating import Seating, seat_plan
from blockplay.survival import SURVIVAL
from blockplay.survival.equipment import board_to_data, standard_board

PLAIN = {"format": 1, "game": "survival", "players": ["Ada", "Ben", "Cleo"], "moves": ["roll 1", "roll 3"]}


def opened(**changes):
    return match_from_data(PLAIN | changes, "game.json", GAMES)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"moves": ["roll 1", "buy"]}, 'game.json: move 2, "buy": Not now'),
        ({"moves": ["roll 1", 4]}, 'entry 2 of "moves" should be text'),
        ({"moves": ["roll 1"] * 100_001}, "the limit is 100,000"),
        ({"board": dict.fromkeys(map(str, range(10_001)))}, "10,001 keys, and the limit is 10,000"),
        ({"moves": None}, '"moves" is missing'),
        ({"game": "survivl"}, 'Did you mean "survival"'),
        ({"player": []}, 'Did you mean "players"'),
        ({"players": ["Ada"]}, "exactly 3 players"),
        ({"deck": {}}, '"deck" is not a key here'),
        ({"rules": {"passing_count": True}}, 'Did you mean "passing_counts"'),
    ],
)
def test_a_wrong_save_is_refused_with_the_entry_and_the_reason(changes, reason):
    with pytest.raises(BadFile, match=reason):
        opened(**changes)


@pytest.mark.parametrize("is_running", [False, True])
def test_a_refused_save_leaves_the_cycle_collector_as_it_was(is_running):
    (gc.enable if is_running else gc.disable)()
    try:
        with pytest.raises(BadFile):
            opened(moves=["buy"])
        assert gc.isenabled() == is_running
    finally:
        gc.enable()


def test_a_newer_save_says_so_and_is_not_blamed_for_its_keys():
    with pytest.raises(NewerFormat, match="a newer blockplay wrote this"):
        opened(format=2, clock=5)


def test_letter_case_does_not_matter():
    shouted = {"Format": 1, "GAME": "Survival", "Players": PLAIN["players"], "Moves": ["ROLL 1", " Roll  3"]}
    assert match_from_data(shouted, "game.json", GAMES).state == opened().state


def test_a_save_carries_its_own_board_and_ignores_the_class_s(tmp_path, class_folder):
    board = board_to_data(standard_board())
    board["stake"]["price"] = 7
    save(opened(board=board), tmp_path / "own.json")
    save(opened(), tmp_path / "plain.json")
    (class_folder / "board.toml").write_text("not even a board")
    assert load(tmp_path / "own.json").equipment.find("stake").cost == 7
    assert load(tmp_path / "plain.json").equipment == standard_board()
    assert "board" not in json.loads((tmp_path / "plain.json").read_text())


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("rounds", [60, pytest.param(1500, marks=pytest.mark.slow)])
def test_a_mangled_save_gives_only_our_own_errors(game, rounds):
    match = Match(game, ["Ada", "Ben", "Cleo"], seed=1)
    match.table = seat_plan(["person", "greedy", "random"], {"level": "pick"})
    match.finish([game.bots["random"]] * 3)
    sound = match_to_data(match) | {game.equipment.name: game.equipment.to_data(match.equipment)}
    sound["moves"] = sound["moves"][:40]
    junk = [None, True, -1, 0, 10**40, 1.5, "", "roll ²", "\ud800", "place 1RB 0,0", [], [[]], {}, {"": None}]
    whims, refused = Random(rounds), 0
    for _ in range(rounds):
        parent = data = json.loads(json.dumps(sound))
        while True:
            key = whims.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
            if not (isinstance(parent[key], dict | list) and parent[key] and whims.random() < 0.8):
                break
            parent = parent[key]
        parent[key] = whims.choice(junk)
        try:
            Seating(match_from_data(data, "game.json", GAMES))
        except BlockplayError:
            refused += 1
    assert refused > rounds / 2


def autosaved():
    autosave = Autosave(SURVIVAL, Workspace.find())
    autosave.write(opened())
    return autosave


def test_the_newest_saved_game_comes_first(workspace):
    older, newer = autosaved(), autosaved()
    os.utime(older.path, (0, 1_000_000_000))
    assert [saved.path for saved in SavedGames(SURVIVAL, workspace)] == [newer.path, older.path]


def test_a_damaged_save_is_kept_aside_and_a_newer_one_is_left_alone(workspace):
    damaged, newer, sound = autosaved(), autosaved(), autosaved()
    damaged.path.write_text('{"format": 1, "ga')
    newer.path.write_text('{"format": 2}')
    saved_games = SavedGames(SURVIVAL, workspace)
    assert [saved.path for saved in saved_games] == [sound.path]
    assert damaged.path.with_suffix(".json.damaged").read_text() == '{"format": 1, "ga'
    assert newer.path.read_text() == '{"format": 2}'
    assert sorted("kept as" in problem for problem in saved_games.problems) == [False, True]
