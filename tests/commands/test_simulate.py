import json
import os
import signal
import subprocess
import sys

import pytest

from blockplay.cli import main
from blockplay.commands import simulate
from blockplay.games import save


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


@pytest.mark.parametrize(
    ("folder", "cause"),
    [("x" * 300, "Could not save"), ("a game.json", "a file stands")],
    ids=["long", "file"],
)
def test_simulate_says_why_it_cannot_save(folder, cause, tmp_path, capsys):
    (tmp_path / "a game.json").touch()
    assert main(["simulate", "survival", "--games", "1", "--save", str(tmp_path / folder)]) == 2
    assert cause in capsys.readouterr().err
