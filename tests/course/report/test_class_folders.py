"""The folder that `blockplay class` keeps."""

import shutil
from dataclasses import replace

import pytest

from blockplay.base.places import Workspace
from blockplay.base.writing import write_json, write_text
from blockplay.classroom.room import Room
from blockplay.course.report.results import class_report
from blockplay.games import GAMES
from blockplay.topics.catalogue import TOPICS
from support.classroom import hand_in, save_progress, work_of


@pytest.fixture
def room(tmp_path):
    folder = tmp_path / "7b"
    write_json(folder / "class.json", {"format": 1, "kind": "class", "lessons": [], "pupils": {}})
    (folder / ".class.lock").touch()
    save_progress(folder / "pupils" / "a1", work_of("Ada", chance=["2/3"]))
    save_progress(folder / ".removed" / "e5", work_of("Eve", chance=["2/3"]))
    return folder


@pytest.mark.parametrize("name", ["7b", "", "7b.zip"])
def test_what_the_class_keeps_is_neither_noted_nor_counted(room, marks, report, name):
    if name == "7b.zip":
        shutil.make_archive(room, "zip", room)
    assert marks(name) == {"Ada": 1}
    assert "Notes" not in report(name)


def test_the_report_agrees_with_a_real_room(tmp_path, marks, report):
    room = Room(tmp_path)
    ada, addy, _, _, eve = map(room.add, ["Ada", "Addy", "Ben", "Ben Okafor", "Eve"])
    room.merge(addy, into=ada)
    room.rename(ada, "Ada Lovelace")
    room.remove(eve)
    assert list(marks()) == ["Ada Lovelace", "Ben", "Ben Okafor"]
    assert "Notes" not in report()


def test_code_that_looks_like_damaged_work_gets_no_note(room, report):
    write_text(room / "pupils/a1/my-work/code/03-blocks/mine.py", 'block = {"stamp": 1}')
    assert "Notes" not in report("7b")


def test_elsewhere_the_same_names_are_strays(room, report):
    (room / "class.json").unlink()
    assert "left out: .class.lock and .removed/." in report("7b")


def test_two_pupils_never_become_one_and_one_never_two(room, marks):
    ben = work_of("Ben", chance=["2/3"])
    save_progress(room / "pupils" / "b1", ben)
    save_progress(room / "pupils" / "b2", replace(ben, name="Ben Okafor"))
    hand_in(room / "pupils" / "b1" / "my-work", work_of("The Mighty Dragon"))
    assert marks("7b") == {"Ada": 1, "Ben": 1, "Ben Okafor": 1}


def test_a_file_from_home_adds_to_its_pupil(room, marks):
    cy = work_of("Cy", chance=["2/3"])
    save_progress(room / "pupils" / "c1", replace(cy, answers={}))
    hand_in(room, cy)
    assert marks("7b") == {"Ada": 1, "Cy": 1}


def test_the_class_is_marked_by_its_own_questions(room, class_folder):
    shutil.copytree(class_folder, room / "blockplay-class")
    results = class_report(room, GAMES, TOPICS, Workspace(room.parent))
    assert (results.lessons[0].scores[0].final, results.notes) == (1, [])
