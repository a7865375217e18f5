import json
import re

import pytest

from blockplay.course.progress.saving import progress_in
from blockplay.course.report.finding import find_work
from blockplay.course.report.pupils import pupils_in
from blockplay.games import GAMES
from blockplay.play.saved_games import SavedGames
from blockplay.widgets import Lesson, Start
from blockplay.widgets.carrying import CarryForm
from support.carrying import LESSON, Jupyter, Page, saved_file, upload
from support.classroom import save_a_game
from support.driving import field, fill, labels, markup, press, shown


@pytest.fixture
def elsewhere(tmp_path):
    page = Page(tmp_path / "elsewhere", "<Ada>")
    page.answer("one")
    page.type_code("ch", "print('brought')")
    return page


@pytest.mark.parametrize("kind", [Page, Jupyter])
def test_the_download_needs_no_name_and_follows_answers_games_and_code(work_folder, workspace, kind):
    here, form = kind(work_folder), CarryForm(workspace)
    here.answer("one")
    save_a_game(work_folder)
    here.type_code("ch", "print('typed')")
    progress_in(workspace)
    file = json.loads(saved_file(form))
    assert (file["name"], len(file["games"])) == ("", 1)
    assert file["changed_cells"] == {LESSON: {"ch": "print('typed')"}}
    assert "one" in file["lessons"][LESSON]["answers"]
    assert not (work_folder / "hand-in").exists()


def test_the_download_is_the_file_that_is_handed_in(work_folder):
    here, start = Jupyter(work_folder), Start()
    fill(start, "Your name", "Ada", enter=True)
    here.type_code("ch", "print('later')")
    [file] = (here.progress.hand_in.file.path.parent).iterdir()
    assert saved_file(start) == file.read_bytes()
    assert b"later" in file.read_bytes()


def test_the_start_page_takes_a_file_in_and_says_what_was_new(work_folder, elsewhere):
    Jupyter(work_folder)
    start = Start()
    upload(start, elsewhere.file())
    assert f"It added 1 answer and 1 piece of code.\nThe code is in {LESSON}." in shown(start)
    assert "Hello, <Ada>!" in shown(start)
    assert field(start, "Your name").value == "<Ada>"
    upload(start, elsewhere.file())
    assert "It had nothing new." in shown(start)


def test_a_fresh_copy_stays_fresh_and_the_old_one_has_the_code(work_folder, elsewhere):
    here = Jupyter(work_folder)
    here.bring_in(elsewhere.file())
    start = Start()
    fill(start, "Notebook", f"{LESSON}.ipynb")
    press(start, "Get a fresh copy")
    Start()
    assert here.code() == {}
    assert "brought" in (work_folder / f"{LESSON}-old.ipynb").read_text("utf-8")


def test_another_pupils_file_is_asked_about(work_folder, workspace, elsewhere):
    here, form = Page(work_folder, "Eve"), CarryForm(workspace)
    upload(form, elsewhere.file())
    assert "That is <Ada>’s file, and this is Eve’s work" in shown(form)
    assert labels(form) == ["It is mine. Add it", "Not mine. Add a copy", "Leave it"]
    press(form, "Leave it")
    assert not (here.progress.work.started or here.code())
    upload(form, elsewhere.file())
    press(form, "Add it")
    assert (here.progress.work.name, here.progress.work.started) == ("Eve", {LESSON})


@pytest.mark.parametrize(("reply", "rows"), [("It is mine", 1), ("Not mine", 2)])
@pytest.mark.parametrize(
    ("mine", "theirs", "question"),
    [
        ("", "Ben", "That is Ben’s file, and the work here has no name yet."),
        ("Cy", "", "That file has no name in it, and this is Cy’s work."),
        ("", "", "That file has no name in it, and the work here has no name yet."),
        ("Ben Smith", "Ben", "That is Ben’s file, and this is Ben Smith’s work."),
        ("Samira", "Sam", "That is Sam’s file, and this is Samira’s work."),
        ("Mario", "Maria", "That is Maria’s file, and this is Mario’s work."),
    ],
)
def test_the_learner_says_whether_it_is_one_pupil_or_two(tmp_path, mine, theirs, question, reply, rows):
    here, there = Page(tmp_path / "class" / "here", mine), Page(tmp_path / "class" / "there", theirs)
    here.answer("one")
    there.answer("two")
    form = CarryForm(here.workspace)
    upload(form, there.file())
    assert question in shown(form) and len(here.progress.work.answers[LESSON]) == 1
    press(form, reply)
    assert len(here.progress.work.answers[LESSON]) == 2
    here.progress.hand_in_as(here.progress.work.name or "Ada")
    assert len(pupils_in(find_work(tmp_path / "class", GAMES).files)[0]) == rows


@pytest.mark.parametrize(
    "do", [lambda here: save_a_game(here.folder), lambda here: here.type_code("ch", "1")]
)
def test_a_game_or_code_is_work_too_and_one_file_is_asked_about_once(work_folder, workspace, elsewhere, do):
    do(Page(work_folder))
    form = CarryForm(workspace)
    upload(form, elsewhere.file())
    press(form, "It is mine")
    upload(form, elsewhere.file())
    assert "It had nothing new." in shown(form)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"%PDF-1.7", "PDF"),
        (b'{"cells": []}', "not a file of someone"),
        (b'{"format": 99, "kind": "hand-in"}', "newer blockplay"),
        (b" " * 5_000_001, "5 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_used_changes_nothing(work_folder, workspace, content, cause):
    form = CarryForm(workspace)
    upload(form, content, "<b>.json")
    assert cause in shown(form) and "<b>.json" in shown(form)
    assert list(work_folder.iterdir()) == []


def test_the_page_speaks_of_no_notebook_and_no_folder(monkeypatch, work_folder, workspace, elsewhere, capsys):
    monkeypatch.setattr("blockplay.base.places.IS_THE_PAGE", True)
    lesson, form, said = Lesson("hashing"), CarryForm(workspace), []
    upload(form, elsewhere.file())
    part = lesson.exit_ticket()
    press(part, "Hand in")
    said += [shown(form), shown(part)]
    fill(part, "Your name", "Eve", enter=True)
    press(part, "I am not")
    assert 'href="#me"' in markup(part)
    ch = lambda x, y, z: None  # noqa: E731
    ch.__name__ = "ch"
    lesson.check(ch)
    said += [shown(part), capsys.readouterr().out]
    (workspace.saved_work / "games").mkdir()
    (workspace.saved_work / "games" / "survival-1.json").write_text("{")
    saved_games = SavedGames(GAMES["survival"], workspace)
    assert list(saved_games) == []
    said.append("".join(saved_games.problems))
    for damage in ("{", '{"format": 99}'):
        (workspace.saved_work / "progress.json").write_text(damage)
        said.append(progress_in(workspace).warning)
    assert all(said)
    assert re.findall(r"notebook|\bcell|folder|my-work|hand-in[/\\]", "\n".join(said)) == []
