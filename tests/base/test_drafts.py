import os
import subprocess
import sys
import time

import pytest

from blockplay.base.drafts import NAMES_PER_SAVE
from blockplay.base.reading import read_json
from blockplay.base.writing import write_json

HALTING_WRITER = """
import os, pathlib, sys
from blockplay.base.writing import write_json
os.fsync = lambda _: input("halfway\\n")
write_json(pathlib.Path(sys.argv[1]), "theirs")
"""
OF_THE_FIRST_RELEASE = ".0123456789ab.draft"
OF_ANOTHER_COMPUTER = ".01234567-999999999-89abcdef.draft"
HOUR = 3600


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def leave(path, age):
    path.touch()
    os.utime(path, (time.time() - age,) * 2)


@pytest.fixture
def writer(tmp_path):
    """Another process, halfway through a save."""
    command = [sys.executable, "-c", HALTING_WRITER, tmp_path / "theirs.json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout.readline() == "halfway\n"
        yield process
        process.kill()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows goes by a draft's age")
def test_the_next_save_clears_the_draft_of_a_killed_writer(writer, tmp_path):
    writer.kill()
    writer.wait()
    assert len(names(tmp_path)) == 1
    write_json(tmp_path / "ours.json", "ours")
    assert names(tmp_path) == ["ours.json"]


def test_a_live_writer_keeps_its_draft_whatever_the_clock_says(writer, tmp_path):
    [draft] = tmp_path.iterdir()
    leave(draft, age=1000 * HOUR)
    write_json(tmp_path / "ours.json", "ours")
    assert draft.exists()
    writer.communicate("\n")
    assert read_json(tmp_path / "theirs.json") == "theirs"


@pytest.mark.parametrize("name", [OF_THE_FIRST_RELEASE, OF_ANOTHER_COMPUTER])
@pytest.mark.parametrize(("age", "is_kept"), [(0, True), (HOUR, False), (-HOUR, False)])
def test_a_draft_whose_writer_cannot_be_asked_stays_while_a_save_could_last(name, age, is_kept, tmp_path):
    leave(tmp_path / name, age)
    write_json(tmp_path / "ours.json", "ours")
    assert (tmp_path / name).exists() == is_kept


def test_nothing_but_our_drafts_is_cleared(tmp_path):
    theirs = ["essay.draft", ".essay.draft", "0123456789ab.draft", ".0123456789ab.draft.txt", ".2024.draft"]
    for name in theirs:
        leave(tmp_path / name, HOUR)
    (tmp_path / OF_THE_FIRST_RELEASE).mkdir()
    leave(tmp_path / OF_THE_FIRST_RELEASE, HOUR)
    write_json(tmp_path / "ours.json", "ours")
    assert names(tmp_path) == sorted([*theirs, OF_THE_FIRST_RELEASE, "ours.json"])


def test_a_large_folder_is_looked_through_seldom_and_still_cleared(tmp_path, monkeypatch):
    for number in range(5 * NAMES_PER_SAVE):
        (tmp_path / f"{number}.json").touch()
    write_json(tmp_path / "ours.json", "ours")
    leave(tmp_path / OF_THE_FIRST_RELEASE, HOUR)
    looks, listdir = [], os.listdir
    monkeypatch.setattr(os, "listdir", lambda folder: looks.append(folder) or listdir(folder))
    for _ in range(10):
        write_json(tmp_path / "ours.json", "ours")
    assert looks == [tmp_path]
    assert not (tmp_path / OF_THE_FIRST_RELEASE).exists()
