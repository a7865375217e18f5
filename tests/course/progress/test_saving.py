import errno
import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from blockplay.base.fields import MAX_KEYS
from blockplay.base.places import Workspace
from blockplay.base.reading import MAX_FILE_BYTES
from blockplay.course.progress import locking
from blockplay.course.progress.saving import Progress, read_progress
from blockplay.course.questions.question import Question
from blockplay.topics.catalogue import topic_named

HASHING = topic_named("hashing")


def question(name="q", prompt="How many?"):
    return Question(id=name, kind="text", prompt=prompt, answers=("right",))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "my-work" / "progress.json"


def progress_at(path):
    return Progress(Workspace(path.parent.parent))


def answered(path):
    return set(read_progress(path).answers[HASHING.folder])


def test_a_file_of_format_1_opens(fixtures):
    work = read_progress(fixtures / "progress.json")
    assert (work.name, work.exercises[HASHING.folder]) == ("Zoé", {"rotr"})
    assert work.record(HASHING, question("chance"))[:3] == ("5/6", "0,67", 2)


def test_the_first_try_the_latest_and_their_number_are_saved_at_once(path):
    for answer in ["one", "two", "two", "three"]:
        progress_at(path).answer(HASHING, question(), answer)
    assert read_progress(path).record(HASHING, question())[:3] == ("one", "three", 3)


def test_a_changed_question_starts_afresh(path):
    progress_at(path).answer(HASHING, question(), "old")
    progress_at(path).answer(HASHING, question(prompt="How few?"), "new")
    assert read_progress(path).record(HASHING, question(prompt="How few?"))[:3] == ("new", "new", 1)


def test_only_looking_writes_nothing(path):
    progress_at(path).sync()
    assert not path.parent.exists()


def test_notebooks_that_write_at_once_lose_nothing(path):
    def notebook(number):
        progress = progress_at(path)
        for each in range(8):
            progress.answer(HASHING, question(f"{number}-{each}"), "x")

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(notebook, range(4)))
    assert len(answered(path)) == 32


WRITER = """
import sys, pathlib
from blockplay.base.places import Workspace
from blockplay.course.progress.saving import Progress
from blockplay.course.questions.question import Question
from blockplay.topics.catalogue import topic_named
progress = Progress(Workspace(pathlib.Path(sys.argv[1]).parent.parent))
for number in range(int(sys.argv[3])):
    progress.answer(topic_named("hashing"), Question(f"{sys.argv[2]}-{number}", "text", "?", ("x",)), "x")
    print(number, flush=True)
"""


def kernel(path, name, answers):
    return subprocess.Popen([sys.executable, "-c", WRITER, path, name, str(answers)], stdout=subprocess.PIPE)


@pytest.mark.slow
def test_kernels_that_write_at_once_lose_nothing(path):
    for process in [kernel(path, name, 40) for name in "abcd"]:
        process.communicate()
    assert len(answered(path)) == 160


@pytest.mark.slow
def test_a_killed_kernel_leaves_a_sound_file_and_no_lock(path):
    for round_ in range(1, 9):
        with kernel(path, f"k{round_}", 10_000) as process:
            for _ in range(round_):
                process.stdout.readline()
            process.kill()
        progress = progress_at(path)
        progress.answer(HASHING, question(f"after-{round_}"), "x")
        assert {f"k{round_}-{round_ - 1}", f"after-{round_}"} <= answered(path)


def test_a_damaged_file_is_kept_aside_and_an_open_notebook_restores_what_it_knew(path):
    progress = progress_at(path)
    progress.answer(HASHING, question("before"), "x")
    path.write_text("{ broken")
    progress.answer(HASHING, question("after"), "x")
    assert path.with_name("progress.json.damaged").read_text() == "{ broken"
    assert "progress.json.damaged" in progress.warning
    assert answered(path) == {"before", "after"}


def test_a_newer_file_is_left_alone_and_says_so(path):
    path.parent.mkdir()
    path.write_text(newer := json.dumps({"format": 3, "novelty": 1}))
    progress = progress_at(path)
    progress.answer(HASHING, question(), "x")
    assert path.read_text() == newer
    assert "a newer blockplay" in progress.warning
    assert progress.work.record(HASHING, question()).latest == "x"


def test_a_full_disk_warns_and_the_answer_is_saved_once_there_is_room(path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    progress = progress_at(path)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        progress.answer(HASHING, question("waits"), "x")
    assert "No space left" in progress.warning
    progress_at(path).answer(HASHING, question("other"), "x")
    progress.sync()
    assert (answered(path), progress.warning) == ({"waits", "other"}, "")


def test_a_folder_that_cannot_be_made_warns(path):
    path.parent.write_text("a file in the way")
    progress = progress_at(path)
    progress.answer(HASHING, question(), "x")
    assert "You can go on" in progress.warning


def test_a_notebook_that_hangs_on_to_the_file_does_not_stop_the_lesson(path, monkeypatch):
    monkeypatch.setattr(locking, "PATIENCE_SECONDS", 0.01)
    progress = progress_at(path)
    with locking.turn_at(path):
        progress.answer(HASHING, question(), "x")
    assert "another notebook" in progress.warning
    progress.sync()
    assert answered(path) == {"q"}


def test_a_file_that_was_deleted_comes_back_with_the_next_answer(path):
    progress = progress_at(path)
    progress.answer(HASHING, question("before"), "x")
    shutil.rmtree(path.parent)
    progress.answer(HASHING, question("after"), "x")
    assert answered(path) == {"before", "after"}


@pytest.mark.parametrize(
    "lessons",
    [
        lambda: {str(number): {} for number in range(MAX_KEYS)},
        lambda: {"x" * (MAX_FILE_BYTES - 200): {}},
    ],
    ids=["most lessons", "most bytes"],
)
def test_a_file_at_a_limit_is_not_written_past_it(path, lessons):
    """Or it would be put aside as damaged, and written again, at every answer."""
    path.parent.mkdir()
    about = {"format": 1, "kind": "progress", "learner": "a", "saved": "2026-03-09"}
    path.write_text(full := json.dumps(about | {"lessons": lessons()}))
    progress = progress_at(path)
    progress.answer(HASHING, question(), "x")
    assert "too large to open again" in progress.warning
    assert progress.work.record(HASHING, question()).latest == "x"
    assert path.read_text() == full


def test_an_older_copy_that_is_put_back_is_added_to(path):
    progress = progress_at(path)
    progress.answer(HASHING, question("first"), "x")
    older = path.read_bytes()
    progress.answer(HASHING, question("second"), "x")
    path.write_bytes(older)
    progress.sync()
    assert answered(path) == {"first", "second"}


def test_another_learners_file_that_is_put_in_gets_none_of_this_ones_work(path, fixtures):
    progress = progress_at(path)
    progress.answer(HASHING, question("mine"), "x")
    shutil.copy(fixtures / "progress.json", path)
    assert progress.sync().name == "Zoé"
    assert path.read_bytes() == (fixtures / "progress.json").read_bytes()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows will not rename a folder that is in use")
@pytest.mark.parametrize("is_inside", [True, False])
def test_answers_follow_a_renamed_work_folder_or_else_warn(tmp_path, monkeypatch, is_inside):
    old, new = tmp_path / "old", tmp_path / "new"
    old.mkdir()
    monkeypatch.chdir(old if is_inside else tmp_path)
    progress = Progress(Workspace(old))
    progress.hand_in_as("Ada")
    old.rename(new)
    progress.answer(HASHING, question("after"), "x")
    assert not old.exists()
    assert ["after" in path.read_text() for path in new.glob("*/*.json")] == [is_inside] * 2
    assert ("moved, renamed or deleted" in progress.warning) != is_inside
    assert "after" in progress.hand_in.file.text
