import sys

import pytest

from blockplay import BadInput
from blockplay.base.errors import CannotSave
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


@pytest.mark.skipif(sys.platform == "win32", reason="Windows will not rename a folder that is in use")
@pytest.mark.parametrize("is_made_again", [False, True], ids=["gone", "made again by JupyterLab"])
def test_a_work_folder_is_followed_when_it_is_renamed(tmp_path, monkeypatch, is_made_again):
    old, new = tmp_path / "old", tmp_path / "new"
    (old / "below").mkdir(parents=True)
    monkeypatch.chdir(old / "below")
    assert Workspace(old).present_folder() == old
    old.rename(new)
    if is_made_again:
        old.mkdir()
    assert (Workspace(old).present_folder(), Workspace(old).saved_work) == (new, new / "my-work")


def test_a_work_folder_that_cannot_be_followed_is_missed_until_it_is_back(workspace, work_folder, tmp_path):
    assert workspace.present_folder() == work_folder
    work_folder.rename(tmp_path / "elsewhere")
    with pytest.raises(CannotSave, match="moved, renamed or deleted"):
        workspace.present_folder()
    (tmp_path / "elsewhere").rename(work_folder)
    assert workspace.present_folder() == work_folder


def test_a_work_folder_that_never_was_may_be_made(tmp_path):
    assert Workspace(tmp_path / "new").present_folder() == tmp_path / "new"
