import csv
import io
import os
import re
import shutil
import subprocess
import sys

import pytest

from blockplay.cli import main
from blockplay.topics.catalogue import topic_named
from support.classroom import hand_in, use_sample_questions, work_of
from support.zips import claiming, zipped


def test_a_hand_in_file_of_format_1_is_marked(fixtures, class_folder, tmp_path, capsys):
    use_sample_questions(fixtures, class_folder)
    shutil.copy(fixtures / "hand-in.json", tmp_path)
    assert main(["report", str(tmp_path)]) == 0
    text = re.sub(" +", " ", capsys.readouterr().out)
    assert "Zoé 2/3 1/3 2/3 1 1/" in text
    assert "Played Finished\n Zoé 1 1" in text
    assert "Notes" not in text


def test_the_spreadsheets_notes_stay_out_of_its_rows(tmp_path, capsys):
    hand_in(tmp_path, work_of("Ada"))
    (tmp_path / "photo.png").touch()
    assert main(["report", str(tmp_path), "--csv"]) == 0
    assert capsys.readouterr() == (
        '\ufeff"Name","Games played","Games finished"\r\n"Ada",0,0\r\n',
        "Note: Not a pupil's work, so left out: photo.png.\n",
    )


@pytest.mark.slow
def test_the_spreadsheet_is_the_same_bytes_whatever_the_consoles_code_page(tmp_path, tmp_path_factory):
    hand_in(tmp_path, work_of("Zoé 李"))
    command = [sys.executable, "-c", "from blockplay.cli import main; main()", "report", tmp_path, "--csv"]
    piped = subprocess.run(
        command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"}
    ).stdout
    assert piped == '\ufeff"Name","Games played","Games finished"\r\n"Zoé 李",0,0\r\n'.encode()
    saved = tmp_path_factory.mktemp("marks") / "marks.csv"
    assert main(["report", str(tmp_path), "--save", str(saved)]) == 0
    assert saved.read_bytes() == piped


@pytest.mark.parametrize(("folder", "reason"), [("nowhere", "no such folder"), (".", "no pupil's work")])
def test_a_wrong_folder_exits_with_one_line(tmp_path, capsys, folder, reason):
    assert main(["report", str(tmp_path / folder)]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert reason in line


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (zipped({"a": b"a"})[:-10], "damaged or cut short"),
        (claiming(zipped({"a": b"a"}), size=10**9), "limit of 500 MB"),
        (zipped({f"{number}.png": b"" for number in range(125)}), "no room for 3 more notes"),
        (zipped({}), "no pupil's work"),
        (b"<html>Please log in</html>", "no pupil's work"),
    ],
    ids=["cut", "huge", "photos", "empty", "web page"],
)
def test_a_wrong_zip_exits_with_one_line(tmp_path, capsys, content, reason):
    (tmp_path / "class.zip").write_bytes(content)
    assert main(["report", str(tmp_path / "class.zip")]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert reason in line
    assert "class.zip" in line


@pytest.fixture
def with_a_list(fixtures, class_folder, tmp_path):
    """The arguments for three pupils' work, with the list lying among it."""
    use_sample_questions(fixtures, class_folder)
    for name in ("Ada", "okafor ben", "Dragon"):
        hand_in(tmp_path, work_of(name, chance=["2/3"]))
    people = "Name;Email\nAda Lovelace;al@x.org\nAda Wu;aw@x.org\nBen Okafor;bo@x.org\nCy Ng;cn@x.org\n"
    (tmp_path / "7b.csv").write_text(people, encoding="utf-8")
    return ["report", str(tmp_path), "--class-list", str(tmp_path / "7b.csv")]


def totals(table):
    return [(row[0], row[-4], row[-3]) for row in csv.reader(table.splitlines()[1:])]


def test_away_from_a_terminal_doubts_go_into_the_notes(with_a_list, capsys):
    assert main(with_a_list) == 0
    assert capsys.readouterr().out.partition("Notes\n")[2].splitlines() == [
        '  - Is "Ada" Ada Lovelace or Ada Wu? Until you say, each has a row of their own.',
        "  - To settle who is who, run this in a terminal, where it asks, "
        "or write the name in the class list as the pupil did.",
        "  - Not on the class list: Dragon.",
        "  - On the class list, but with no work here: Cy Ng.",
    ]


@pytest.mark.parametrize(
    ("typed", "with_marks", "note"),
    [
        ("9\n2\n2\n", {"aw@x.org", "bo@x.org", "cn@x.org"}, "no work here: Ada Lovelace."),
        ("\n\n", {"", "bo@x.org"}, "Not on the class list: Ada and Dragon."),
        ("", {"", "bo@x.org"}, 'Is "Ada" Ada Lovelace or Ada Wu?'),
    ],
)
def test_a_terminal_is_asked_who_is_who(with_a_list, capsys, monkeypatch, typed, with_marks, note):
    monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
    for stream in (sys.stdin, sys.stderr):
        monkeypatch.setattr(stream, "isatty", lambda: True)
    assert main([*with_a_list, "--csv"]) == 0
    table, asked = capsys.readouterr()
    assert 'is "Ada"?\n  1  Ada Lovelace  al@x.org\n  2  Ada Wu  aw@x.org\n' in asked
    assert {email for _, email, total in totals(table) if total == "1"} == with_marks
    assert note in asked


def test_a_list_and_no_work_still_gives_its_rows(tmp_path, capsys):
    (tmp_path / "7b").write_text("Name,ID\nAda,007", encoding="utf-8")
    assert main(["report", str(tmp_path), "--class-list", str(tmp_path / "7b"), "--csv"]) == 0
    assert totals(capsys.readouterr().out) == [("Ada", "007", "")]


def test_a_lesson_that_few_started_is_said_to_count(with_a_list, tmp_path, capsys):
    work = work_of("Cy Ng")
    work.add_check(topic := topic_named("mining"), topic.exercises[0], "pass", passed=True)
    hand_in(tmp_path, work)
    main(with_a_list)
    assert re.findall(r"Only 1 pupil started lesson (\d+)", capsys.readouterr().out) == [str(topic.number)]


def test_the_marks_are_never_saved_over_the_list(with_a_list, tmp_path, capsys):
    assert main([*with_a_list, "--save", str(tmp_path / "7b.csv")]) == 2
    assert "this is the class list" in capsys.readouterr().err
    assert (tmp_path / "7b.csv").read_text(encoding="utf-8").startswith("Name;Email")
