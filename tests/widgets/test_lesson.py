import asyncio

import pytest
from ipywidgets.widgets.widget import _instances

from blockplay import BadInput
from blockplay.course.progress import saving as progress
from blockplay.widgets import Lesson
from support.classroom import edit
from support.driving import labels, shown
from support.lessons import open_lab, solutions

pytestmark = pytest.mark.usefixtures("questions", "stand_in_lab")


def test_a_broken_lab_fails_its_cell(stand_in_lab, monkeypatch):
    monkeypatch.setattr(stand_in_lab, "render", lambda self: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        Lesson("hashing").lab("avalanche")


def test_running_a_cell_again_stops_the_old_labs_job_and_leaks_nothing():
    async def run_twice():
        old = open_lab(Lesson("hashing"), "avalanche")
        old.start(iter(lambda: None, "never"))
        Lesson("hashing").lab("avalanche")
        assert not old.running
        await old.finished()

    asyncio.run(run_twice())
    before = len(_instances)
    Lesson("hashing").lab("avalanche")
    assert len(_instances) - before < 10


@pytest.mark.parametrize("part", ['"fingerprint"', '"no-such-part"', '""'])
def test_a_question_shows_once_wherever_a_teacher_puts_it(questions, part):
    edit(questions, '"avalanche"', part)
    lesson = Lesson("hashing")
    outline = lesson._outline
    parts = [*map(lesson.lab, outline.labs), *map(lesson.ask, outline.asks), lesson.exit_ticket()]
    on_show = [each.question.id for part in parts for each in (*part.predictions, *part.checks)]
    assert sorted(on_show) == sorted(question.id for question in lesson.questions)


def test_questions_that_a_teacher_removes_vanish(questions):
    questions.write_text("format = 1")
    lesson = Lesson("hashing")
    assert shown(lesson.ask("avalanche")) == ""
    assert shown(lesson.lab("avalanche")) == "The secret"
    assert labels(lesson.exit_ticket()) == ["Hand in"]


def test_a_teachers_wrong_file_is_told_plainly_and_the_lesson_goes_on(questions, capsys):
    edit(questions, "prompt =", "promt =")
    assert len(Lesson("hashing").exit_ticket().checks) == 3
    assert 'question 1 ("flipped-bits"): "promt" is not a key here' in capsys.readouterr().out


def test_a_passed_exercise_is_saved_and_an_unknown_one_is_explained(workspace, capsys):
    lesson = Lesson("hashing")
    lesson.check(solutions("hashing")["rotr"])
    lesson.check(7)
    assert progress.progress_in(workspace).work.exercises == {"02-hashing": {"rotr"}}
    passed, unknown = capsys.readouterr().out.splitlines()
    assert passed.startswith("✓ rotr works")
    assert "lesson.check(rotr)" in unknown


def test_a_misspelt_lesson_is_named_with_the_nearest():
    with pytest.raises(BadInput, match='Did you mean "hashing"'):
        Lesson("hasing")


def test_the_old_lab_is_retired_though_the_notebook_has_changed_its_folder(tmp_path, monkeypatch):
    monkeypatch.delenv("BLOCKPLAY_CLASS")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    old = Lesson("hashing").lab("avalanche")
    (tmp_path / "below").mkdir()
    monkeypatch.chdir("below")
    Lesson("hashing").lab("avalanche")
    assert shown(old) == "This part was opened again."


@pytest.mark.parametrize(
    ("lesson", "cell", "told"),
    [
        ("hashing", "ch = lambda x, y, z: x & y | ~x & z\nlesson.check(ch)", "✓ ch works"),
        ("mining", "from blockplay.chain import find_nonce as mine\nlesson.check(mine)", "✗ Not yet"),
    ],
)
def test_an_exercise_is_known_by_the_name_that_the_notebook_gives_it(capsys, lesson, cell, told):
    exec(cell, {"lesson": Lesson(lesson)})
    assert told in capsys.readouterr().out
