import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from blockplay.cli import main
from blockplay.commands import simulate
from blockplay.games import save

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


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("replay missing.json", "no such file"),
        ("replay", "FILE"),
        ("replay a.json --jsn", "--jsn"),
        ("dance", "dance"),
        ("simulate chess", "chess"),
        ("simulate dominoes --games 0", "1 or more"),
        ("simulate dominoes --games many", "many"),
        ("simulate dominoes --bots greedy", "2 to 6 players"),
        ("simulate dominoes --bots gredy,random", 'Did you mean "greedy"'),
        ("simulate survival --bots planner,random,random", 'no bot called "planner"'),
    ],
)
def test_bad_input_exits_with_2_and_one_line(words, cause, capsys):
    assert main(words.split()) == 2
    error = capsys.readouterr().err
    assert cause in error and error.count("\n") == 1


@pytest.mark.parametrize("game", ["dominoes", "survival"])
def test_simulate_counts_every_game_and_its_saves_replay(game, tmp_path, capsys):
    for _ in range(2):
        assert main(["simulate", game, "--games", "2", "--save", str(tmp_path), "--json"]) == 0
        result = json.loads(capsys.readouterr().out)
    assert result.keys() == {"games", "wins", "draws", "decisions", "seconds"}
    assert sum(result["wins"]) + result["draws"] == result["games"] == 2
    assert [main(["replay", str(path)]) for path in tmp_path.iterdir()] == [0] * 4


def test_simulate_plays_with_the_teachers_board(class_folder, capsys):
    (class_folder / "board.toml").write_text('format = 1\ntrack = ["A2", "C2"]')
    assert main(["simulate", "survival"]) == 2
    assert "board.toml" in capsys.readouterr().err


def test_simulate_shows_progress_on_a_terminal_and_ends_cleanly_on_ctrl_c():
    pty = pytest.importorskip("pty")
    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "blockplay", "simulate", "survival", "--games", "100000", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=terminal) as process:
        os.close(terminal)
        progress = os.read(screen, 1000)
        process.send_signal(signal.SIGINT)
        result = json.loads(process.stdout.read())
        rest = os.read(screen, 10_000)
    os.close(screen)
    assert b"Game 1 of 100,000" in progress and b"Traceback" not in rest
    assert process.returncode == 130 and 1 <= result["games"] < 100_000


@pytest.mark.parametrize(("presses", "files"), [(1, 1), (2, 0)])
def test_ctrl_c_waits_for_a_game_to_be_saved_unless_pressed_twice(
    presses, files, tmp_path, monkeypatch, capsys
):
    def interrupted_save(match, path):
        for _ in range(presses):
            signal.raise_signal(signal.SIGINT)
        save(match, path)

    monkeypatch.setattr(simulate, "save", interrupted_save)
    usual = signal.getsignal(signal.SIGINT)
    assert main(["simulate", "survival", "--save", str(tmp_path), "--json"]) == 130
    assert json.loads(capsys.readouterr().out)["games"] == 1
    assert len(list(tmp_path.glob("*.json"))) == files
    assert signal.getsignal(signal.SIGINT) is usual


def test_a_command_does_its_work_with_its_output_closed(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main(["simulate", "survival", "--games", "2", "--save", str(tmp_path)]) == 0
    assert len(list(tmp_path.glob("*.json"))) == 2


@pytest.mark.parametrize("words", ["replay", "report", "print", "simulate survival --save"])
def test_an_empty_argument_is_not_taken_for_the_current_folder(words, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main([*words.split(), ""]) == 2
    assert "an argument is empty" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("folder", "cause"),
    [("x" * 300, "Could not save"), ("a game.json", "a file stands")],
    ids=["long", "file"],
)
def test_simulate_says_why_it_cannot_save(folder, cause, saved, tmp_path, capsys):
    saved()
    assert main(["simulate", "survival", "--games", "1", "--save", str(tmp_path / folder)]) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="this system has no device that is always full")
def test_output_to_a_full_disk_fails_with_one_line(saved):
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "blockplay", "replay", saved()]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (2, "blockplay: Could not finish (No space left on device).\n")


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [("iterdir", PermissionError, "folder cannot be opened"), ("cwd", FileNotFoundError, "has been deleted")],
)
def test_a_closed_or_deleted_folder_is_named(call, error, cause, class_folder, monkeypatch, capsys):
    def fail(*_):
        raise error

    with monkeypatch.context() as patch:
        if call == "cwd":
            patch.delenv("BLOCKPLAY_CLASS", raising=False)
        patch.setattr(Path, call, fail)
        assert main(["simulate", "survival"]) == 2
    assert cause in capsys.readouterr().err
