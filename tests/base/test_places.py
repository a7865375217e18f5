import pytest

from blockplay import BadInput
from blockplay.base.places import Workspace


def test_the_class_folder_and_the_work_folder_are_found_from_below(tmp_path, monkeypatch):
    monkeypatch.delenv("BLOCKPLAY_CLASS")
    monkeypatch.delenv("BLOCKPLAY_WORK")
    (tmp_path / "blockplay-class").mkdir()
    (tmp_path / "ada" / "old").mkdir(parents=True)
    (tmp_path / "ada" / "00-start.ipynb").touch()
    monkeypatch.chdir(tmp_path / "ada" / "old")
    found = Workspace.find()
    assert (found.class_folder(), found.folder) == (tmp_path / "blockplay-class", tmp_path / "ada")


def test_a_teachers_file_is_found_as_notepad_names_it(workspace):
    (workspace.class_folder() / "Deck.TOML.txt").touch()
    assert workspace.class_file("deck.toml").name == "Deck.TOML.txt"
    assert workspace.class_file("board.toml") is None


def test_a_named_class_folder_that_is_missing_is_not_passed_over(tmp_path, monkeypatch):
    monkeypatch.setenv("BLOCKPLAY_CLASS", str(tmp_path / "gone"))
    with pytest.raises(BadInput, match="no such folder"):
        Workspace.find().class_file("deck.toml")
