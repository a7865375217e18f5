import os
import re
import shutil
import subprocess
import sys

import pytest

from blockplay.cli import main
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
