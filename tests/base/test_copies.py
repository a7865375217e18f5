import pytest

from blockplay.base import copies, places
from blockplay.base.copies import copy_notebooks, fresh_copy
from blockplay.base.errors import BadInput, CannotSave

LESSON = "02-hashing.ipynb"


@pytest.fixture(autouse=True)
def kit(tmp_path, monkeypatch):
    monkeypatch.setattr(places, "kit_folder", lambda name: tmp_path)
    for name in ("00-start.ipynb", LESSON, "teacher-report.ipynb", "notes.txt"):
        (tmp_path / name).write_text("first edition")
    return tmp_path


def test_a_learner_gets_the_notebooks_but_not_the_teachers(work_folder):
    assert copy_notebooks(work_folder) == []
    assert sorted(path.name for path in work_folder.glob("[!.]*")) == ["00-start.ipynb", LESSON]


@pytest.mark.parametrize("work", [b"my work", b"", b"\xff\xfe\xfd broken", b"x" * 5_000_001], ids=len)
def test_a_newer_kit_keeps_what_a_learner_changed_and_renews_the_rest(work_folder, kit, work):
    copy_notebooks(work_folder)
    (work_folder / LESSON).write_bytes(work)
    assert copy_notebooks(work_folder) == []
    for path in kit.glob("*.ipynb"):
        path.write_text("second edition")
    assert copy_notebooks(work_folder) == [LESSON]
    assert (work_folder / LESSON).read_bytes() == work
    assert (work_folder / "00-start.ipynb").read_text() == "second edition"


def test_whatever_already_has_a_notebooks_name_is_left_alone(work_folder):
    (work_folder / LESSON).write_text("from somewhere else")
    (work_folder / "00-start.ipynb").mkdir()
    copy_notebooks(work_folder)
    assert (work_folder / LESSON).read_text() == "from somewhere else"
    assert (work_folder / "00-start.ipynb").is_dir()


def test_a_deleted_notebook_comes_back(work_folder):
    copy_notebooks(work_folder)
    (work_folder / LESSON).unlink()
    copy_notebooks(work_folder)
    assert (work_folder / LESSON).read_text() == "first edition"


def test_each_fresh_copy_keeps_the_old_one(workspace, work_folder):
    assert fresh_copy(LESSON, workspace.folder) is None
    kept = []
    for attempt in ("broken once", "broken twice"):
        (work_folder / LESSON).write_text(attempt)
        kept.append(fresh_copy(LESSON, workspace.folder))
    assert [path.name for path in kept] == ["02-hashing-old.ipynb", "02-hashing-old-2.ipynb"]
    assert [path.read_text() for path in kept] == ["broken once", "broken twice"]
    assert (work_folder / LESSON).read_text() == "first edition"


def test_a_fresh_copy_on_a_full_disk_changes_nothing(workspace, work_folder, monkeypatch):
    def full_disk(path, text):
        raise CannotSave("No space left")

    (work_folder / LESSON).write_text("my work")
    monkeypatch.setattr(copies, "write_text", full_disk)
    with pytest.raises(CannotSave):
        fresh_copy(LESSON, workspace.folder)
    assert [path.read_text() for path in work_folder.iterdir()] == ["my work"]


@pytest.mark.parametrize("name", ["02-hashin.ipynb", f"../{LESSON}"])
def test_only_the_kits_notebooks_have_fresh_copies(workspace, name):
    with pytest.raises(BadInput, match=f'Did you mean "{LESSON}"'):
        fresh_copy(name, workspace.folder)
