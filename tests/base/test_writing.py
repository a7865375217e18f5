import errno
import os
from pathlib import Path

import pytest

from blockplay.base.errors import CannotSave
from blockplay.base.reading import read_json
from blockplay.base.writing import keep_aside, write_json


def test_any_text_comes_back_even_half_an_emoji(tmp_path):
    data = {"names": ["Zoë 🎲", "שרה", "\ud83c"]}
    write_json(tmp_path / "new folder" / "a.json", data)
    assert read_json(tmp_path / "new folder" / "a.json") == data


def test_a_full_disk_leaves_the_old_file_whole_and_no_litter(tmp_path, monkeypatch):
    path = tmp_path / "a.json"
    write_json(path, "old")

    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(CannotSave, match="No space left"):
        write_json(path, "new")
    assert read_json(path) == "old"
    assert list(tmp_path.iterdir()) == [path]


def test_one_damaged_file_never_overwrites_another(tmp_path):
    kept = []
    for text in ["first", "second", "third"]:
        (tmp_path / "a.json").write_text(text)
        kept.append(keep_aside(tmp_path / "a.json"))
    assert [path.read_text() for path in kept] == ["first", "second", "third"]


def test_a_path_with_no_name_cannot_be_saved_to(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(CannotSave):
        write_json(Path(), "text")
    assert not list(tmp_path.glob("*.draft"))


@pytest.mark.parametrize("name", ["a\0.json", "a\0/b.json"], ids=["file", "folder"])
def test_a_path_that_no_system_allows_is_refused_with_the_cause(name, tmp_path):
    with pytest.raises(CannotSave, match="a character in it is not allowed"):
        write_json(tmp_path / name, "text")
    assert not list(tmp_path.iterdir())
