import shutil

import pytest

from blockplay.base.errors import CannotSave
from blockplay.course.progress import hand_in_keeper
from blockplay.course.progress.saving import Progress
from blockplay.course.questions.question import Question
from blockplay.topics.catalogue import topic_named
from support.classroom import save_a_game


def answer(progress, name):
    question = Question(id=name, kind="text", prompt="Which?", answers=("right",))
    progress.answer(topic_named("hashing"), question, "x")


@pytest.fixture
def file(workspace):
    progress = Progress(workspace)
    progress.hand_in_as("Ada")
    return progress.hand_in.file.path


def test_no_file_is_made_until_it_is_asked_for(workspace, fixtures):
    workspace.saved_work.mkdir()
    shutil.copy(fixtures / "progress.json", workspace.saved_work)
    answer(Progress(workspace), "new")
    assert not (workspace.folder / "hand-in").exists()


def test_the_file_follows_the_work_of_another_day(workspace, file):
    answer(Progress(workspace), "next-day")
    assert "next-day" in file.read_text()
    save_a_game(workspace.folder)
    Progress(workspace).sync()
    assert '"survival"' in file.read_text()


def test_a_file_that_is_up_to_date_is_not_written_again(workspace, file):
    answer(Progress(workspace), "one")
    file.write_text(spaced := file.read_text() + "\n\n")
    Progress(workspace).sync()
    assert file.read_text() == spaced


def test_the_file_loses_nothing_when_progress_is_put_back_from_a_copy(workspace, file):
    path = workspace.saved_work / "progress.json"
    older = path.read_bytes()
    answer(Progress(workspace), "before")
    path.write_bytes(older)
    answer(Progress(workspace), "since")
    assert "before" in file.read_text() and "since" in file.read_text()


def test_a_file_that_falls_behind_warns_until_it_has_caught_up(workspace, file, monkeypatch):
    def refuse(path, text):
        raise CannotSave("It is open in another program.")

    progress = Progress(workspace)
    with monkeypatch.context() as patch:
        patch.setattr(hand_in_keeper, "write_text", refuse)
        answer(progress, "late")
    assert "another program. Press “Hand in”" in progress.warning
    progress.sync()
    assert "late" in file.read_text() and not progress.warning


def test_a_file_that_the_pupil_has_renamed_follows_too(workspace, file):
    renamed = file.rename(file.with_name("homework.txt"))
    answer(Progress(workspace), "later")
    assert "later" in renamed.read_text()
    assert list(file.parent.iterdir()) == [renamed]


def test_a_game_stays_handed_in_when_its_own_file_has_gone(workspace, file):
    game = save_a_game(workspace.folder)
    Progress(workspace).sync()
    game.unlink()
    progress = Progress(workspace)
    answer(progress, "later")
    assert progress.hand_in.file.games == 1
    assert '"survival"' in file.read_text()


def test_damaged_progress_is_made_good_from_the_hand_in(workspace, file):
    answer(progress := Progress(workspace), "before")
    (workspace.saved_work / "progress.json").write_text("{")
    Progress(workspace).sync()
    work = Progress(workspace).sync()
    assert (work.learner, work.name, work.answers) == (progress.work.learner, "Ada", progress.work.answers)


def test_another_pupils_file_in_the_folder_is_left_alone(workspace, file, fixtures):
    other = shutil.copy(fixtures / "hand-in.json", file.with_name("friend.json"))
    answer(Progress(workspace), "mine")
    assert other.read_bytes() == (fixtures / "hand-in.json").read_bytes()
    assert "Zo" not in file.read_text()
