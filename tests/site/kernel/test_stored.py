from blockplay.base.writing import json_text
from blockplay.course.progress.file_format import work_to_data
from blockplay.course.progress.saving import read_progress
from blockplay.course.progress.work import Work
from blockplay.site.kernel.stored import restore


def saved_with(exercise):
    return json_text(work_to_data(Work(exercises={"02-hashing": {exercise}}), "progress")).encode()


def test_two_tabs_progress_adds_up_even_beside_a_damaged_version(tmp_path):
    path = tmp_path / "my-work/progress.json"
    restore(str(path), [saved_with("ch"), saved_with("maj"), b"{"], 1000)
    assert read_progress(path).exercises == {"02-hashing": {"ch", "maj"}}


def test_of_another_file_the_newest_version_counts_and_keeps_its_time(tmp_path):
    path = tmp_path / "my-work/code/ch.py"
    restore(str(path), [b"old", b"new"], 1000)
    assert (path.read_bytes(), path.stat().st_mtime) == (b"new", 1000)


def test_a_file_with_no_version_left_is_deleted(tmp_path):
    path = tmp_path / "game.json"
    path.touch()
    restore(str(path), [], 0)
    assert not path.exists()
