import json
import os
import subprocess
import sys

import pytest

from blockplay.cli import main

SAVE = {"format": 1, "game": "survival", "players": ["Ada", "שרה", "<b>🎲"], "moves": ["roll 1", "roll 3"]}


@pytest.fixture
def saved(tmp_path):
    def write(**changes):
        path = tmp_path / "a game.json"
        path.write_text(json.dumps(SAVE | changes))
        return str(path)

    return write


def test_replay_tells_the_game(saved, capsys):
    assert main(["replay", saved()]) == 0
    told = capsys.readouterr().out
    assert "Ada rolls 1 and enters the farming lane." in told and "<b>🎲" in told
    assert told.endswith("2 moves, all legal. The game is not over yet.\n")


def test_replay_gives_the_worked_example_s_last_position(shared, capsys):
    assert main(["replay", str(shared / "rules" / "survival-example.json"), "--json"]) == 0
    expected = json.loads((shared / "rules" / "survival-example.expected.json").read_text())
    assert json.loads(capsys.readouterr().out) == expected


def test_an_illegal_move_is_named_by_its_number_on_one_harmless_line(saved, capsys):
    assert main(["replay", saved(moves=["roll 1", "fly\n\x1b[2J"])]) == 2
    out, error = capsys.readouterr()
    assert out == "" and "move 2," in error and error.count("\n") == 1 and "\x1b" not in error


def test_a_terminal_without_the_letters_still_gets_the_story(saved):
    command = [sys.executable, "-m", "blockplay", "replay", saved()]
    done = subprocess.run(command, env=os.environ | {"PYTHONIOENCODING": "ascii"}, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"") and b"Ada rolls 1" in done.stdout
