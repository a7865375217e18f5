import pytest

from blockplay import BadInput
from blockplay.base.places import class_file, class_folder, work_folder


def test_the_class_folder_and_the_work_folder_are_found_from_below(tmp_path, monkeypatch):
    monkeypatch.delenv("BLOCKPLAY_CLASS")
    monkeypatch.delenv("BLOCKPLAY_WORK")
    (tmp_path / "blockplay-class").mkdir()
    (tmp_path / "ada" / "old").mkdir(parents=True)
    (tmp_path / "ada" / "00-start.ipynb").touch()
    monkeypatch.chdir(tmp_path / "ada" / "old")
    assert (class_folder(), work_folder()) == (tmp_path / "blockplay-class", tmp_path / "ada")


def test_a_teachers_file_is_found_as_notepad_names_it():
    (class_folder() / "Deck.TOML.txt").touch()
    assert class_file("deck.toml").name == "Deck.TOML.txt"
    assert class_file("board.toml") is None


def test_a_named_class_folder_that_is_missing_is_not_passed_over(tmp_path, monkeypatch):
    monkeypatch.setenv("BLOCKPLAY_CLASS", str(tmp_path / "gone"))
    with pytest.raises(BadInput, match="no such folder"):
        class_file("deck.toml")
