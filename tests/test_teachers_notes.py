"""Wherever a teacher looks next, they are told of a change that is not used."""

import json
import shutil

import pytest

from blockplay.base.places import class_files
from blockplay.cli import main
from blockplay.jupyter import readiness
from blockplay.play import Match
from blockplay.play.saved_games import Autosave
from blockplay.survival import SURVIVAL
from blockplay.widgets import ClassReport, DominoesTable, Lesson, Start, SurvivalTable
from support.driving import markup, press, shown

QUESTION = 'format = 1\n[[question]]\nid = "a"\nrole = "exit"\nkind = "text"\nanswer = "x"\nprompt = "{}"\n'


@pytest.fixture
def questions(class_folder):
    (class_folder / "02-hashing").mkdir()
    path = class_folder / "02-hashing" / "questions.toml"
    path.write_text(QUESTION.format("First?"))
    return path


@pytest.fixture
def ignored(questions):
    path = questions.with_name("questions.toml.txt")
    path.write_text(QUESTION.format("Second?"))
    return f"{path} is not used, because the kit uses 02-hashing/questions.toml and the two differ."


@pytest.mark.parametrize(
    "line",
    [
        "lab work --copy-only",
        "teach guides --copy-only",
        "teach --class-folder",
        "print pages",
        "report . --csv",
        "simulate survival --games 1 --json",
        "replay games/survival-1.json --json",
    ],
)
def test_every_command_says_it_once_on_standard_error(ignored, line, fixtures, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    shutil.copy(fixtures / "hand-in.json", tmp_path)
    main(["simulate", "survival", "--games", "1", "--save", "games"])
    capsys.readouterr()
    assert main(line.split()) == 0
    output, errors = capsys.readouterr()
    assert errors.count(ignored) == 1 and "not used" not in output
    assert "--json" not in line or json.loads(output)


def test_check_does_not_end_on_ready_alone(ignored, monkeypatch, capsys):
    monkeypatch.setattr(readiness, "kernel", lambda: readiness.Finding("ok", "A kernel"))
    main(["check"])
    output = capsys.readouterr().out
    assert ignored in output and "not all of your changes are used" in output.splitlines()[-1]


def test_a_refusal_stays_one_line(ignored, capsys):
    assert main(["replay", "missing.json"]) == 2
    assert len(capsys.readouterr().err.splitlines()) == 1


@pytest.mark.parametrize("panel", [Start, DominoesTable, SurvivalTable, ClassReport])
def test_every_panel_says_it(ignored, panel):
    assert ignored in shown(panel())


def test_a_lesson_says_it_in_full_for_its_own_questions_and_in_short_for_others(ignored, capsys):
    Lesson("hashing")
    assert ignored in capsys.readouterr().out
    Lesson("keys")
    assert capsys.readouterr().out == (
        "For your teacher: 02-hashing/questions.toml.txt is not used. "
        "The start page says why, and what to do.\n"
    )


def test_a_slip_is_told_where_the_file_is_not_needed(class_folder, capsys):
    (class_folder / "deck.toml").write_text("format = “1”")
    assert main(["simulate", "survival", "--games", "1"]) == 0
    for text in (capsys.readouterr().err, shown(Start()), shown(DominoesTable())):
        assert "deck.toml: line 1 has a curly quotation mark" in text


def test_a_lost_class_folder_is_told_once_in_a_lesson(class_folder, capsys):
    class_folder.rmdir()
    Lesson("hashing").exit_ticket()
    assert capsys.readouterr().out.count("no such folder") == 1
    assert "no such folder" in shown(Start())


def test_a_files_name_stays_text(class_folder):
    (class_folder / "a&amp;b.toml").write_text("format = 1")
    assert "a&amp;amp;b.toml" in markup(Start())


def test_questions_changed_under_an_open_lesson(questions):
    lesson = Lesson("hashing")
    before = lesson.exit_ticket()
    before.refresh()
    assert "has changed" not in shown(before)
    questions.write_text(QUESTION.format("Second?"))
    press(before, "Check")
    assert "First?" in shown(before) and "Your teacher has changed this lesson's questions" in shown(before)
    after = shown(lesson.exit_ticket())
    assert "Second?" in after and "has changed" not in after


def test_a_game_that_goes_on_says_that_it_keeps_its_board(class_folder, workspace):
    match = Match(SURVIVAL, ["Ada", "Ben", "Cleo"])
    match.play("roll 1")
    Autosave(SURVIVAL, workspace).write(match)
    table = SurvivalTable()
    press(table, "Go on")
    assert "keeps its own board" not in shown(table)
    (class_folder / "board.toml").write_text(
        class_files()["board.toml"].read_text("utf-8").replace("farming", "tea"), "utf-8"
    )
    table = SurvivalTable()
    assert "This game keeps its own board" in shown(table)
