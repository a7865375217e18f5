import os
import subprocess
import sys
from pathlib import Path

import pytest

from blockplay.cli import main
from support.classroom import save_a_game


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


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="this system has no device that is always full")
def test_output_to_a_full_disk_fails_with_one_line(work_folder):
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "blockplay", "replay", save_a_game(work_folder)]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (2, "blockplay: Could not finish (No space left on device).\n")


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [("scandir", PermissionError, "folder cannot be opened"), ("cwd", FileNotFoundError, "has been deleted")],
)
def test_a_closed_or_deleted_folder_is_named(call, error, cause, class_folder, monkeypatch, capsys):
    def fail(*_):
        raise error

    with monkeypatch.context() as patch:
        if call == "cwd":
            patch.delenv("BLOCKPLAY_CLASS", raising=False)
        patch.setattr(Path if call == "cwd" else os, call, fail)
        assert main(["simulate", "survival"]) == 2
    assert cause in capsys.readouterr().err


def test_a_tilde_that_the_shell_left_alone_is_the_home_folder(tmp_path, monkeypatch):
    home, here = tmp_path / "home", tmp_path / "here"
    here.mkdir()
    monkeypatch.chdir(here)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(home))
    assert main(["simulate", "survival", "--games", "1", "--save", "~/games"]) == 0
    assert main(["simulate", "survival", "--games", "1", "--save=~/more"]) == 0
    assert main(["replay", "~/games/survival-1.json"]) == 0
    assert main(["print", "~/pages"]) == 0
    assert sorted(path.name for path in home.iterdir()) == ["games", "more", "pages"]
    assert list(here.iterdir()) == []
    assert main(["simulate", "survival", "--games", "1", "--save", "./~"]) == 0
    assert (here / "~").is_dir()
