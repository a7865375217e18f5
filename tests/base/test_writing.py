import errno
import os
import sys
import time
from pathlib import Path

import pytest

from blockplay.base.errors import CannotSave
from blockplay.base.reading import read_json
from blockplay.base.writing import keep_aside, rename, write_json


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


def test_a_path_with_no_name_cannot_be_saved_to(pauses, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(CannotSave):
        write_json(Path(), "text")
    assert not list(tmp_path.glob("*.draft"))


@pytest.mark.parametrize("name", ["a\0.json", "a\0/b.json"], ids=["file", "folder"])
def test_a_path_that_no_system_allows_is_refused_with_the_cause(name, tmp_path):
    with pytest.raises(CannotSave, match="a character in it is not allowed"):
        write_json(tmp_path / name, "text")
    assert not list(tmp_path.iterdir())


@pytest.fixture
def pauses(monkeypatch):
    taken = []
    monkeypatch.setattr(time, "sleep", taken.append)
    return taken


def refuse(monkeypatch, move, times, code=errno.EACCES):
    real, refusals = getattr(Path, move), [code] * times

    def scanned(path, new_path):
        if refusals:
            raise OSError(refusals.pop(), os.strerror(code), str(path), None, str(new_path))
        return real(path, new_path)

    monkeypatch.setattr(Path, move, scanned)


@pytest.mark.parametrize("code", [errno.EACCES, errno.EPERM, errno.EBUSY])
@pytest.mark.parametrize("times", [1, 8])
def test_a_refused_move_is_tried_again(times, code, pauses, tmp_path, monkeypatch):
    refuse(monkeypatch, "replace", times, code)
    refuse(monkeypatch, "rename", times, code)
    write_json(tmp_path / "a.json", "answer")
    rename(tmp_path / "a.json", tmp_path / "b.json")
    assert [(path.name, read_json(path)) for path in tmp_path.iterdir()] == [("b.json", "answer")]
    assert len(pauses) == 2 * times


def test_a_lasting_refusal_is_told_soon_and_harms_nothing(pauses, tmp_path, monkeypatch):
    write_json(tmp_path / "a.json", "old")
    refuse(monkeypatch, "replace", 1000)
    with pytest.raises(CannotSave, match="Permission denied"):
        write_json(tmp_path / "a.json", "new")
    assert [read_json(path) for path in tmp_path.iterdir()] == ["old"]
    assert 1 < sum(pauses) < 3


def test_what_waiting_cannot_mend_is_told_at_once(pauses, tmp_path):
    with pytest.raises(CannotSave, match="Could not rename"):
        rename(tmp_path / "missing.json", tmp_path / "b.json")
    assert not pauses


def test_a_save_outlives_the_loss_of_its_draft(tmp_path, monkeypatch):
    refuse(monkeypatch, "replace", 1, errno.ENOENT)
    write_json(tmp_path / "a.json", "answer")
    assert [read_json(path) for path in tmp_path.iterdir()] == ["answer"]


@pytest.mark.parametrize("name", ["a" * 300 + ".json", "a" * 300 + "/b.json"], ids=["file", "folder"])
def test_a_name_that_is_too_long_is_called_so(name, tmp_path):
    with pytest.raises(CannotSave, match="its path is too long"):
        write_json(tmp_path / name, "text")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("name", "cause"), [("a" * 250, "too long"), ("a", "No such file")], ids=["long", "short"]
)
def test_what_windows_calls_missing_may_be_too_long(name, cause, tmp_path, monkeypatch):
    write_json(tmp_path / "old", "text")
    refuse(monkeypatch, "replace", 1000, errno.ENOENT)
    refuse(monkeypatch, "rename", 1000, errno.ENOENT)
    monkeypatch.setattr(sys, "platform", "win32")
    with pytest.raises(CannotSave, match=cause):
        write_json(tmp_path / name, "text")
    with pytest.raises(CannotSave, match=cause):
        rename(tmp_path / "old", tmp_path / name)
