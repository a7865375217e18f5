import csv
import io
import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest

from blockplay.cli import main
from blockplay.course.progress import hand_in as hand_in_files
from blockplay.course.progress.hand_in import prepare_hand_in
from blockplay.games import GAMES, save
from blockplay.play.match import Match
from support.classroom import hand_in, work_of


@pytest.fixture(autouse=True)
def questions(fixtures, class_folder):
    (class_folder / "02-hashing").mkdir()
    return shutil.copy(fixtures / "questions.toml", class_folder / "02-hashing" / "questions.toml")


@pytest.fixture
def report(tmp_path, capsys):
    def run(*options):
        assert main(["report", str(tmp_path), *options]) == 0
        return "\n".join(" ".join(line.split()) for line in capsys.readouterr().out.splitlines())

    return run


@pytest.fixture
def rows(report):
    return lambda: list(csv.DictReader(io.StringIO(report("--csv").removeprefix("\ufeff"))))


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def save_a_game(work_folder, name="survival-1.json"):
    match = Match(GAMES["survival"], ["Ada", "Ben", "Cy"], seed=1)
    match.play("call")
    save(match, work_folder / "my-work" / "games" / name)


def test_a_hand_in_file_of_format_1_is_marked(fixtures, tmp_path, report):
    shutil.copy(fixtures / "hand-in.json", tmp_path)
    assert "Zoé 2/3 1/3 2/3 1 1/" in report()
    assert "Played Finished\nZoé 1 1" in report()
    assert "Notes" not in report()


def test_it_tells_who_did_what_and_what_was_hardest(tmp_path, report):
    hand_in(
        tmp_path, work_of("Ada", chance=["1/2", "2/3"], word=["collision"], same_text=["The same hash twice"])
    )
    hand_in(tmp_path, work_of("Ben", chance=["50%", "5/6"], word=["twins", "collision"], flipped_bits=["1"]))
    hand_in(tmp_path, work_of("Cy"))
    text = report()
    assert "Lesson 2, Hashing: 1 of 3 finished" in text
    assert "\nAda 3/3 2/3 3/3 0" in text
    assert "\nBen 2/3 0/3 1/3 0" in text
    assert "\nCy - - -" in text
    assert (
        "Hardest questions\nLesson 2: What is the chance that a die shows more than 2?\n"
        "Of 2 who answered, 0 had it at first and 1 in the end.\n2 pupils said: 1/2\n1 pupil said: 5/6\n"
    ) in text


def test_a_changed_question_is_marked_anew_and_a_removed_one_is_named(tmp_path, questions, report):
    hand_in(tmp_path, work_of("Ada", chance=["2/3"], word=["collision"]))
    edit(questions, 'answer = "2/3"', 'answer = "1/3"')
    edit(questions, 'id = "word"', 'id = "term"')
    assert "Ada 1/3 0/3 0/3" in report()
    assert '"chance", has changed since 1 pupil answered it' in report()
    assert '"word", has gone since' in report()


def test_no_stored_score_or_made_up_exercise_is_trusted(tmp_path, report):
    work = work_of("Ada", chance=["1/2"])
    work.exercises["02-hashing"] = {"rotr", "made_up"}
    hand_in(tmp_path, work)
    edit(hand_in(tmp_path, work_of("Ben", chance=["1/2"]), "b.json"), '"tries"', '"right": true, "tries"')
    assert "Ada 1/3 0/3 0/3 0 1/" in report()
    assert '"right" is not a key here' in report()


def test_of_two_files_from_one_pupil_the_newer_counts(tmp_path, report):
    early = work_of("Ada", chance=["1/2"])
    late = replace(work_of("ada", chance=["1/2", "2/3"]), learner=early.learner)
    hand_in(tmp_path, early, "b.json")
    hand_in(tmp_path, late, "a.json")
    assert report().startswith("1 pupil.")
    assert "ada 1/3 0/3 1/3" in report()
    assert "has 2 files. The newest is marked, a.json, and not b.json." in report()


def test_two_pupils_with_one_name_are_both_listed(tmp_path, report):
    hand_in(tmp_path, replace(work_of("Ada", chance=["2/3"]), learner="aaaaaa"))
    hand_in(tmp_path, replace(work_of("Ada", chance=["1/2"]), learner="bbbbbb"))
    assert "Ada (aaaaaa) 1/3 1/3" in report()
    assert "Ada (bbbbbb) 1/3 0/3" in report()
    assert "2 pupils are called Ada" in report()


def test_one_file_under_two_names_is_pointed_out(tmp_path, report):
    work = work_of("Ada", chance=["2/3"])
    hand_in(tmp_path, work)
    hand_in(tmp_path, replace(work, name="Ben"))
    assert "The work of Ada and Ben comes from one work folder" in report()


def test_damaged_and_stray_files_are_named_and_spoil_nothing(tmp_path, report):
    hand_in(tmp_path, work_of("Ada", chance=["2/3"]))
    files = {
        "cut.json": '{"format": 1, "ki',
        "list.json": "[]",
        "photo.png": "",
        "all.zip": "",
        ".DS_Store": "",
    }
    files["new.json"] = '{"format": 2, "kind": "hand-in"}'
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    text = report()
    assert "Ada 1/3 1/3" in text
    assert "- cut.json: this is not valid JSON" in text
    assert "- new.json: a newer blockplay" in text
    assert "- all.zip: unpack this first" in text
    assert "left out: list.json and photo.png." in text
    assert {path.name for path in tmp_path.iterdir()} >= set(files)


def test_whole_work_folders_are_read_with_or_without_a_hand_in(fixtures, tmp_path, report):
    for pupil in ["one", "ben", "cy"]:
        (tmp_path / pupil).mkdir()
        (tmp_path / pupil / "00-start.ipynb").write_text("{}")
    save_a_game(tmp_path / "ben")
    save_a_game(tmp_path / "one")
    save_a_game(tmp_path / "one", "survival-2.json")
    shutil.copy(fixtures / "progress.json", tmp_path / "one" / "my-work")
    (tmp_path / "one" / "hand-in").mkdir()
    shutil.copy(fixtures / "hand-in.json", tmp_path / "one" / "hand-in")
    assert "Played Finished\nben 1 1\ncy 0 0\nZoé 2 2" in report()
    assert "Notes" not in report()


def test_a_progress_file_alone_will_do_under_any_name(fixtures, tmp_path, report):
    shutil.copy(fixtures / "progress.json", tmp_path / "progress (1).json")
    assert "Zoé 2/3 1/3 2/3" in report()


def test_games_are_handed_in_and_replayed(workspace, tmp_path, work_folder, report):
    save_a_game(work_folder)
    (work_folder / "my-work" / "games" / "torn.json").write_text("{")
    assert prepare_hand_in(work_of("Ada"), workspace).notes == [
        "The game torn.json could not be read, and is left out."
    ]
    path = hand_in(tmp_path, work_of("Ada", chance=["2/3"]))
    assert "Finished\nAda 1 1" in report()
    edit(path, '"call"', '"cheat"')
    assert "Finished\nAda 0 0" in report()
    assert "game 1: move 1" in report()
    assert "Ada 1/3 1/3" in report()


def test_a_hand_in_file_never_outgrows_what_can_be_read(workspace, work_folder, monkeypatch):
    monkeypatch.setattr(hand_in_files, "MAX_FILE_BYTES", 1000)
    for number in range(6):
        save_a_game(work_folder, f"{number}.json")
    file = prepare_hand_in(work_of("Ada"), workspace)
    assert len(file.text) <= 1000
    assert 0 < len(json.loads(file.text)["games"]) < 6
    assert file.notes == [f"There was no room for {6 - file.games} older games."]


def test_a_name_cannot_lead_a_file_out_of_its_folder(workspace, work_folder):
    assert prepare_hand_in(work_of("../../<b>/x"), workspace).path.parent == work_folder / "hand-in"


def test_the_spreadsheet_has_plain_numbers_and_blanks_for_a_lesson_not_started(tmp_path, rows):
    hand_in(tmp_path, work_of("Ada", chance=["1/2", "2/3"], word=["collision"]))
    hand_in(tmp_path, work_of("Ben"))
    columns = ["Hashing: out of", "Hashing: first try", "Hashing: final", "Hashing: exit ticket at first try"]
    assert [[row[column] for column in columns] for row in rows()] == [
        ["3", "1", "2", "1"],
        ["3", "", "", ""],
    ]


def test_a_name_stays_text_in_a_spreadsheet(tmp_path, rows):
    risky, safe = ["=1+1", "+1", "-1", "@A1", "007", "TRUE", "May 5"], ['Ada "A", B', "Zoé", "آدم"]
    for name in risky + safe:
        hand_in(tmp_path, work_of(name))
    assert {row["Name"] for row in rows()} == {*safe, *(f"'{name}" for name in risky)}


def test_an_answer_cannot_steer_the_terminal(tmp_path, report):
    hand_in(tmp_path, work_of("Ada", word=["\x1b[2Jboo"]))
    assert r"said: \x1b[2Jboo" in report()


@pytest.mark.slow
def test_the_spreadsheet_is_the_same_bytes_whatever_the_consoles_code_page(
    tmp_path, tmp_path_factory, report
):
    hand_in(tmp_path, work_of("Zoé 李"))
    command = [sys.executable, "-c", "from blockplay.cli import main; main()", "report", tmp_path, "--csv"]
    piped = subprocess.run(
        command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"}
    ).stdout
    assert piped == '\ufeff"Name","Games played","Games finished"\r\n"Zoé 李",0,0\r\n'.encode()
    saved = tmp_path_factory.mktemp("marks") / "marks.csv"
    report("--save", str(saved))
    assert saved.read_bytes() == piped


@pytest.mark.parametrize(("folder", "reason"), [("nowhere", "no such folder"), (".", "no pupil's work")])
def test_a_wrong_folder_exits_with_one_line(tmp_path, capsys, folder, reason):
    assert main(["report", str(tmp_path / folder)]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert reason in line
