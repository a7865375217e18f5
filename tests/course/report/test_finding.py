import shutil

from support.classroom import hand_in, save_a_game, work_of


def test_damaged_and_stray_files_are_named_and_spoil_nothing(tmp_path, report):
    hand_in(tmp_path, work_of("Ada", chance=["2/3"]))
    files = {
        "cut.json": '{"format": 1, "ki',
        "list.json": "[]",
        "photo.png": "",
        "all.zip": "",
        ".DS_Store": "",
    }
    files["new.json"] = '{"format": 3, "kind": "hand-in"}'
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
    text = report()
    assert "Played Finished\nben 1 1\ncy 0 0\nZoé 2 2" in text
    assert "Notes" not in text


def test_a_progress_file_alone_will_do_under_any_name(fixtures, tmp_path, report):
    shutil.copy(fixtures / "progress.json", tmp_path / "progress (1).json")
    assert "Zoé 2/3 1/3 2/3" in report()
