"""Every file here has one learner id: it is one pupil's, or a teacher copied one work folder to all."""

import os
from dataclasses import replace
from random import Random

import pytest

from support.classroom import hand_in, save_progress, work_of

CHANCE, WORD, MISTAKE = {"chance": ["2/3"]}, {"word": ["collision"]}, {"chance": ["1/2"]}


def copy(name, *former_names, **tries):
    return replace(work_of(name, **tries), learner="abc123", former_names=former_names)


@pytest.mark.parametrize(
    ("short", "full"),
    [
        *[("Ben", "Ben Okafor"), ("okafor ben", "Okafor, Ben"), ("Ben O.", "Ben Okafor"), ("Be", "Ben")],
        *[("Zoe", "Zoé"), ("Lukasz", "Łukasz"), ("Okafor", "Okafro"), ("Okafr", "Okafor"), ("李", "李明")],
        *[("BenOkafor", "Ben Okafor"), ("OBrien", "O’Brien"), ("Pupil1", "Pupil 1")],
    ],
)
def test_alike_names_are_one_pupil_and_a_note_gives_the_other(tmp_path, marks, report, short, full):
    hand_in(tmp_path, copy(short, **CHANCE), "a")
    hand_in(tmp_path, copy(full, **WORD), "b")
    assert marks() == {full: 2}
    assert f"{full} also handed in as {short}." in report()


@pytest.mark.parametrize(
    "names",
    [
        *[("Ada", "Ben"), ("Ada", "Ava"), ("Ada B", "Ada C"), ("Ben Okafor", "Ben Smith"), ("李明", "李华")],
        *[
            ("Pupil 01", "Pupil 02"),
            ("Pupil 1", "Pupil 12"),
            ("s10234", "s10235"),
            ("🙂", "🐙"),
            ("राम", "रमा"),
        ],
    ],
)
def test_other_names_are_two_pupils_even_with_the_same_answers(tmp_path, marks, report, names):
    for number, name in enumerate(names):
        hand_in(tmp_path, copy(name, **CHANCE), str(number))
    assert marks() == dict.fromkeys(names, 1)
    assert "they may share answers" in report()


@pytest.mark.parametrize("names", [("Maria", "Mario"), ("Daniel", "Daniela"), ("Ben", "Ben Smith")])
def test_a_near_name_with_other_first_tries_is_another_pupil(tmp_path, marks, names):
    hand_in(tmp_path, copy(names[0], **CHANCE))
    hand_in(tmp_path, copy(names[1], **MISTAKE))
    assert marks() == {names[0]: 1, names[1]: 0}


def test_alike_names_with_their_own_folders_and_their_own_answers_are_two_pupils(tmp_path, marks):
    save_progress(tmp_path / "one", copy("Ben", **CHANCE))
    save_progress(tmp_path / "two", copy("Ben Smith", **WORD))
    assert marks() == {"Ben": 1, "Ben Smith": 1}
    save_progress(tmp_path / "two", copy("Ben Smith", **CHANCE, **WORD))
    assert marks() == {"Ben Smith": 2}


def test_a_short_name_does_not_join_two_pupils_who_both_bear_it(tmp_path, marks):
    hand_in(tmp_path, copy("Ben Okafor", **CHANCE))
    hand_in(tmp_path, copy("Ben Smith", **MISTAKE))
    hand_in(tmp_path, copy("Ben", **WORD))
    assert marks() == {"Ben": 1, "Ben Okafor": 1, "Ben Smith": 0}
    hand_in(tmp_path, copy("Ben", **MISTAKE))
    assert marks() == {"Ben Okafor": 1, "Ben Smith": 0}


@pytest.mark.parametrize("former_names", [(), ("Superman",)], ids=["format 1", "format 2"])
def test_a_new_name_in_one_work_folder_is_the_same_pupil(tmp_path, marks, former_names):
    hand_in(tmp_path / "hand-in", copy("Superman", **CHANCE))
    later = copy("Ben", *former_names, **CHANCE, **WORD)
    hand_in(tmp_path / "hand-in", later)
    save_progress(tmp_path, later)
    assert marks() == {"Ben": 2}


def test_a_former_name_is_another_pupil_if_it_has_work_of_its_own(tmp_path, marks, report):
    hand_in(tmp_path, copy("Ben", "Ada", **CHANCE))
    hand_in(tmp_path, copy("Ada", **CHANCE))
    assert marks() == {"Ben": 1}
    hand_in(tmp_path, copy("Ada", **CHANCE, **WORD))
    assert marks() == {"Ada": 2, "Ben": 1}
    assert "taken for one pupil" not in report()


def test_the_teachers_name_in_every_copy_joins_no_two_pupils(tmp_path, marks):
    for name, tries in ("Ada", CHANCE), ("Ben", CHANCE | WORD), ("Cy", {}):
        hand_in(tmp_path / name / "hand-in", copy("Teacher"))
        save_progress(tmp_path / name, copy(name, "Teacher", **tries))
    assert marks() == {"Ada": 1, "Ben": 2, "Cy": 0, "Teacher": 0}


def test_a_class_folder_called_hand_in_is_no_work_folder(tmp_path, marks):
    hand_in(tmp_path / "hand-in", copy("Ada", **CHANCE))
    hand_in(tmp_path / "hand-in", copy("Ben", **CHANCE, **WORD))
    assert marks() == {"Ada": 1, "Ben": 2}


@pytest.mark.parametrize(
    "place", ["progress.json", "progress (1).json", "backup.txt", "laptop/my-work/progress.json"]
)
def test_a_nameless_progress_file_joins_its_learner(tmp_path, marks, report, place):
    hand_in(tmp_path, copy("Ada", **CHANCE), "Ada.json")
    save_progress(tmp_path, copy("", **WORD), place)
    assert marks() == {"Ada": 2}
    assert f"added up: Ada.json and {place}." in report()


def test_copied_folders_that_nobody_signed_stay_apart(tmp_path, marks):
    for name, tries in ("ada", CHANCE), ("ben", CHANCE | WORD), ("cy", {}):
        save_progress(tmp_path / name / "blockplay-work", copy("", **tries))
    assert list(marks().values()) == [1, 2, 0]
    save_progress(tmp_path / "ada" / "blockplay-work", copy("Ada", **CHANCE))
    assert marks() == {"Ada": 1, "ben/blockplay-work": 2, "cy/blockplay-work": 0}


def test_two_weeks_copies_of_an_unsigned_folder_are_one_pupil(tmp_path, marks):
    save_progress(tmp_path / "week1" / "ada", copy("", **CHANCE))
    save_progress(tmp_path / "week2" / "ada", copy("", **CHANCE, **WORD))
    assert marks() == {"week1/ada": 2}


def test_no_files_name_order_time_or_second_copy_changes_a_mark(tmp_path, marks):
    chance = Random(1)
    names = ["Ben", "ben", "Ben Okafor", "Ben Smith", "Benjamin", "Okafor", "Ada", "Maria", "Mario"]
    for round_ in range(25):
        works = [
            copy(
                name, *chance.sample(names, chance.randrange(2)), **chance.choice([{}, CHANCE, WORD, MISTAKE])
            )
            for name in chance.choices(names, k=5)
        ]
        results = []
        for folder in f"{round_}a", f"{round_}b":
            files = works + chance.sample(works, 2)
            chance.shuffle(files)
            for number, work in enumerate(files):
                path = tmp_path / folder / str(number)
                save_progress(
                    path.parent, replace(work, saved=work.saved.replace(2020 + number, 1, 1)), path.name
                )
                os.utime(path, (0, chance.randrange(10**9)))
            results.append(marks(folder))
        assert results[0] == results[1]


def test_a_name_that_was_typed_over_is_told_even_without_its_file(tmp_path, report):
    hand_in(tmp_path, copy("Eve", "Ada", **CHANCE))
    assert "Eve also handed in as Ada." in report()
