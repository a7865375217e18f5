import json
import os
import shutil
import sys

import pytest

from blockplay.base.copies import copy_notebooks, fresh_copy
from blockplay.base.errors import BadInput
from blockplay.course.report import walking
from support.classroom import hand_in, save_a_game, save_progress, work_of
from support.memory import peak_bytes


def test_damaged_and_stray_files_are_named_and_spoil_nothing(tmp_path, report):
    hand_in(tmp_path, work_of("Ada", chance=["2/3"]))
    files = {
        "cut.json": '{"format": 1, "ki',
        "list.json": "[]",
        "photo.png": "",
        "all.7z": "7z\xbc\xaf",
        ".DS_Store": "",
    }
    files["new.json"] = '{"format": 3, "kind": "hand-in"}'
    for name, text in files.items():
        (tmp_path / name).write_text(text, "latin-1")
    text = report()
    assert "Ada 1/3 1/3" in text
    assert "- cut.json: this is not valid JSON" in text
    assert "- new.json: a newer blockplay" in text
    assert "- all.7z: only ZIPs can be opened. Unpack this first" in text
    assert "left out: list.json and photo.png." in text
    assert {path.name for path in tmp_path.iterdir()} >= set(files)


def test_whole_work_folders_are_read_with_or_without_a_hand_in(fixtures, tmp_path, report):
    for pupil in ["one", "ben", "cy"]:
        copy_notebooks(tmp_path / pupil)
    save_a_game(tmp_path / "ben")
    save_a_game(tmp_path / "one")
    save_a_game(tmp_path / "one", "survival-2.json")
    shutil.copy(fixtures / "progress.json", tmp_path / "one" / "my-work")
    (tmp_path / "one" / "hand-in").mkdir()
    shutil.copy(fixtures / "hand-in.json", tmp_path / "one" / "hand-in")
    text = report()
    assert "Played Finished\nben 1 1\ncy 0 0\nZoé 2 2" in text
    assert "Notes" not in text


def test_a_progress_file_alone_will_do_under_any_name(fixtures, tmp_path, report):
    shutil.copy(fixtures / "progress.json", tmp_path / "progress (1).json")
    assert "Zoé 2/3 1/3 2/3" in report()


@pytest.mark.parametrize(
    "name",
    [
        *["Ben.txt", "Ben", "BEN.JSON", ".Ben.json", ".hidden/b", "._Ben.json", "Thumbs.db", "Ben.zip"],
        *["progress.json", "my-work/progress.json", "my-work/games/b.json", "games", "00-start.ipynb"],
    ],
)
def test_a_hand_in_is_marked_under_any_name(tmp_path, report, name):
    hand_in(tmp_path, work_of("Ben", chance=["2/3"]), name)
    assert "Ben 1/3 1/3" in report()
    assert report() == report(name)
    assert "Notes" not in report()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_it_is_known_however_an_editor_saved_it(tmp_path, marks, encoding):
    path = hand_in(tmp_path, work_of("Zoé", chance=["2/3"]), "z.txt")
    data = dict(reversed(json.loads(path.read_text()).items()))
    path.write_bytes(("\r\n" * 3000 + json.dumps(data, ensure_ascii=False)).encode(encoding))
    assert marks() == {"Zoé": 1}


def test_a_progress_file_hides_none_of_its_neighbours(tmp_path, marks):
    save_progress(tmp_path, work_of("Ada", chance=["2/3"]), "progress.json")
    save_progress(tmp_path, work_of("Ben"), "progress (1).json")
    hand_in(tmp_path, work_of("Cy"), "games/cy")
    assert marks() == {"Ada": 1, "Ben": 0, "Cy": 0}


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[:18],
        lambda text: text[:-20],
        lambda text: text[30:],
        lambda text: f"Here is my work:\n{text}",
        lambda text: text.replace('"', "”"),
        lambda text: "<p>" + text.replace('"', "&quot;"),
        lambda text: "{\\rtf1 " + text.replace("{", "\\{"),
        lambda text: text.replace('"learner"', '"pupil"'),
        lambda text: text + " " * 5_000_000,
    ],
)
def test_a_damaged_hand_in_is_no_stray_under_any_name(tmp_path, report, spoil):
    path = hand_in(tmp_path, work_of("Ben", chance=["2/3"]), "Ben")
    path.write_text(spoil(path.read_text()), encoding="utf-8")
    [note] = report().partition("Notes\n")[2].splitlines()
    assert note.startswith("- Ben: ")
    assert note.endswith("It is left out.")


def test_other_programs_files_are_strays_and_not_damaged(tmp_path, report):
    files = {"a.gdoc": '{"kind": "drive#file"}', "b.log": '{"timestamp": 1}\n{}', "c.rtf": "{\\rtf1 Hello}"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert report().endswith("Notes\n- Not a pupil's work, so left out: a.gdoc, b.log and c.rtf.")


def test_an_uploaded_start_notebook_makes_no_pupil_and_hides_no_note(tmp_path, report, marks):
    hand_in(tmp_path / "Ada_101", work_of("Ada", chance=["2/3"]))
    (tmp_path / "Eve_105").mkdir()
    strays = ["00-start.ipynb", "Ada_101/00-start.ipynb", "Eve_105/00-start.ipynb", "photo.png"]
    for name in strays:
        (tmp_path / name).write_text("{}")
    assert marks() == {"Ada": 1}
    assert report().endswith(f"left out: {', '.join(strays[:3])} and photo.png.")


def test_every_stray_is_named_in_short_notes(tmp_path, report):
    names = [f"photo-{number:02}.png" for number in range(95)]
    for name in names:
        (tmp_path / name).touch()
    text = report()
    assert [name for name in names if text.count(name) != 1] == []
    assert max(map(len, text.splitlines())) < 200


def test_in_a_work_folder_only_the_kits_notebooks_and_clutter_go_unnamed(tmp_path, report):
    home = tmp_path / "ada"
    copy_notebooks(home)
    fresh_copy("00-start.ipynb", home)
    save_progress(home, work_of("Ada"))
    hand_in(home / ".ipynb_checkpoints", work_of("Old"))
    hand_in(home / ".Trash-1000", work_of("Deleted"))
    for name in ".DS_Store", "my-work/.progress.lock", "Untitled.ipynb", "my-work/games/essay.txt", ".secret":
        (home / name).parent.mkdir(exist_ok=True)
        (home / name).touch()
    (home / "my-work" / ".0123456789ab.draft").write_text('{"format": 2, "ki')
    assert report().startswith("1 pupil.")
    assert report().endswith(
        "Notes\n- Not a pupil's work, so left out: "
        "ada/.Trash-1000/, ada/.secret, ada/Untitled.ipynb and ada/my-work/games/essay.txt."
    )


def test_a_damaged_progress_file_is_not_taken_for_a_pupil_who_did_nothing(tmp_path, report):
    copy_notebooks(tmp_path / "ada")
    save_progress(tmp_path / "ada", work_of("")).write_bytes(bytes(100))
    save_a_game(tmp_path / "ada")
    text = report()
    assert text.startswith("0 pupils.")
    assert "- ada/my-work/progress.json: this is not valid JSON" in text
    assert "left out: ada/my-work/games/survival-1.json." in text


def test_a_damaged_game_costs_only_that_game(tmp_path, report):
    save_a_game(tmp_path / "ada")
    save_a_game(tmp_path / "ada", "cut.json").write_text("{")
    assert "Finished\nada 1 1" in report()
    assert "- ada/my-work/games/cut.json: this is not valid JSON" in report()


@pytest.mark.parametrize("start", [b"\0\0\0 ftypisom", b'{"frames": ['])
def test_a_large_stray_is_not_read(tmp_path, report, start):
    with (tmp_path / "film.json").open("wb") as file:
        file.write(start)
        file.truncate(20_000_000)
    assert report().endswith("left out: film.json.")
    assert peak_bytes(report) < 1_000_000


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such files.")
def test_pipes_and_links_neither_hang_the_report_nor_go_unnamed(tmp_path, report):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "loop").symlink_to(tmp_path)
    (tmp_path / "broken").symlink_to(tmp_path / "nowhere")
    text = report()
    assert "- broken: the file cannot be opened" in text
    assert text.endswith("left out: pipe.")


def test_a_folder_with_too_many_files_is_refused(tmp_path, report, monkeypatch):
    monkeypatch.setattr(walking, "MAX_FILES", 2)
    for name in "abc":
        (tmp_path / name).touch()
    with pytest.raises(BadInput, match="over 2 files"):
        report()
