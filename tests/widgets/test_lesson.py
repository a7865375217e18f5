import asyncio
import errno
import os
import shutil
from base64 import b64decode

import pytest
from ipywidgets.widgets.widget import _instances

from blockplay import BadInput
from blockplay.course.progress import saving as progress
from blockplay.toolkit.layout import fixed
from blockplay.toolkit.panel import Panel
from blockplay.widgets import Lesson
from blockplay.widgets import lesson as lesson_module
from support.driving import field, fill, labels, markup, press, shown
from support.lessons import answer, card, open_lab, solutions


class Secret(Panel):
    def __init__(self):
        super().__init__()
        self.show(fixed("The secret"))


@pytest.fixture(autouse=True)
def questions(fixtures, class_folder, monkeypatch):
    monkeypatch.setattr(lesson_module, "new_lab", lambda name, workspace: Secret())
    (class_folder / "02-hashing").mkdir()
    return shutil.copy(fixtures / "questions.toml", class_folder / "02-hashing" / "questions.toml")


def edit(path, old, new):
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def new_kernel():
    progress._progress_at.cache_clear()
    return Lesson("hashing")


def ticket(name):
    return card(Lesson("hashing").exit_ticket(), name)


def in_the_page(widget):
    return [widget, *(each for child in getattr(widget, "children", ()) for each in in_the_page(child))]


def test_a_lab_is_built_at_once_but_stays_out_of_the_page_until_the_guess():
    part = Lesson("hashing").lab("avalanche")
    assert part.lab not in in_the_page(part)
    answer(part.predictions[0], "many")
    assert part.lab not in in_the_page(part)
    answer(part.predictions[0], "1")
    assert "The secret" in shown(part)
    assert "The secret" in shown(new_kernel().lab("avalanche"))


def test_a_guess_is_marked_only_when_the_learner_asks():
    part = Lesson("hashing").lab("avalanche")
    answer(part.predictions[0], "1")
    assert "Your guess: 1 bit\n" in shown(part)
    assert "128" not in shown(part)
    press(part, "Was I right?")
    assert "The answer: 128 bits." in shown(part)
    assert "stirred into every bit" in shown(part)


def test_a_broken_lab_fails_its_cell(monkeypatch):
    monkeypatch.setattr(Secret, "render", lambda self: 1 / 0)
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


def test_an_answer_comes_back_with_a_new_kernel():
    answer(ticket("chance"), "5/6")
    steps = card(Lesson("hashing").ask("avalanche"), "steps")
    answer(steps)
    restored = card(new_kernel().exit_ticket(), "chance")
    assert field(restored).value == "5/6"
    assert "A 2 is not more than 2." in shown(restored)
    assert "2. Pad the bytes" in labels(card(new_kernel().ask("avalanche"), "steps"))


def test_an_unclear_answer_is_asked_about_and_is_no_try():
    chance = ticket("chance")
    fill(chance, "Your answer", "67", enter=True)
    assert "Do you mean 67%" in shown(chance)
    assert chance.record is None
    press(chance, "I mean 67%")
    assert "Right!" in shown(chance)
    assert chance.record[:3] == ("67%", "67%", 1)


def test_a_curious_learner_keeps_their_right_answer():
    chance = ticket("chance")
    answer(chance)
    answer(chance, "5/6")
    assert "A 2 is not more than 2." in shown(chance)
    assert chance.record[:3] == ("2/3", "2/3", 1)


def test_a_mark_never_stands_beside_an_answer_that_it_is_not_about():
    choice = card(Lesson("hashing").ask("avalanche"), "same-text")
    press(choice, "Check")
    assert "Pick an answer first" in shown(choice)
    press(choice, "The same hash")
    assert "Pick an answer first" not in shown(choice)
    press(choice, "Check")
    press(choice, "Two different")
    assert "Right!" not in shown(choice)


def test_a_question_that_has_changed_says_so(questions):
    answer(card(Lesson("hashing").ask("avalanche"), "same-text"))
    edit(questions, "The same hash twice", "One hash")
    changed = card(new_kernel().ask("avalanche"), "same-text")
    assert "has changed since" in shown(changed)
    answer(changed)
    assert "has changed" not in shown(changed)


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


def test_a_teachers_text_stays_text(questions):
    edit(questions, "What do we call", "<img src=x> **Now** `<b>` what do we call")
    assert "&lt;img src=x&gt; <strong>Now</strong> <code>&lt;b&gt;</code>" in markup(ticket("word"))


def test_handing_in_needs_a_name_and_says_where_the_file_is(work_folder):
    part = Lesson("hashing").exit_ticket()
    press(part, "Hand in")
    assert "Type your name first" in shown(part)
    answer(card(part, "chance"))
    fill(part, "Your name", "Ada", enter=True)
    press(part, "Hand in")
    [file] = (work_folder / "hand-in").iterdir()
    assert f"1 answer and 0 games. Give it to your teacher. It is here:\n{file}" in shown(part)
    assert field(new_kernel().exit_ticket(), "Your name").value == "Ada"


def test_on_a_full_disk_the_lesson_goes_on_and_the_work_can_be_downloaded(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    part = Lesson("hashing").exit_ticket()
    answer(card(part, "word"))
    assert "Right!" in shown(part)
    assert "No space left" in shown(part)
    fill(part, "Your name", "Ada", enter=True)
    assert b'"collision"' in b64decode(markup(part).split("base64,")[1].split('"')[0])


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
