"""A teacher's own lesson, from the class folder to each place that shows it."""

import csv
import io
import json
import re
import shutil
import subprocess
import sys

import nbformat
import pytest

from blockplay.base.class_names import own_key
from blockplay.base.errors import BadInput
from blockplay.base.places import Workspace, class_files
from blockplay.base.tidying import tidied
from blockplay.cli import main
from blockplay.course.parts import Cell, notebook_of
from blockplay.course.progress.cells import PLAIN_NAME
from blockplay.course.progress.own_code import OwnCode
from blockplay.course.progress.saving import progress_in
from blockplay.course.questions.loading import load_questions
from blockplay.jupyter.readiness import class_folder as findings
from blockplay.site.building import teachers_files
from blockplay.site.screens import screens as templates
from blockplay.topics.catalogue import TOPICS, topic_named, topics_in
from blockplay.widgets import Lesson, Start
from blockplay.widgets.edits import notes_for_teacher
from support.classroom import edit
from support.driving import fill, markup, press
from support.lessons import answer, card, good_answer, open_lab
from support.own_lesson import OPENING, QUESTIONS, cells, code, png, text, write_lesson

HASHING = topic_named("hashing")


def own(workspace):
    return topics_in(workspace)[len(TOPICS) :]


def notes(workspace):
    return "\n".join(map(str, notes_for_teacher(workspace)))


def screens(workspace):
    page = templates(topics_in(workspace))
    return dict(re.findall(r'<template data-address="(.*?)"(.*?)</template>', page, re.DOTALL))


def marks(folder, capsys):
    capsys.readouterr()
    assert main(["report", str(folder), "--csv"]) == 0
    return list(csv.DictReader(io.StringIO(capsys.readouterr().out.lstrip("\ufeff"))))


@pytest.fixture
def fees(class_folder):
    return write_lesson(class_folder / "14 Fees")


# Names and places


def test_a_key_never_changes_and_suits_a_file_name():
    for name in ("fees", "09-fees", "2 Fees (1)", "own-fees", "Fées - Copy", "14_own_fees"):
        assert own_key(name) == "own-fees"
    assert [own_key(name) for name in ("Week 2", "14", "手数料")] == ["own-week-2", "own-14", "own-ae6e783d"]
    keys = {own_key(name) for name in ("плата", "сбор", "a" * 60, "a" * 61, "fee ø", "fee æ", "!")}
    assert len(keys) == 7 and all(map(PLAIN_NAME.fullmatch, keys))


@pytest.mark.parametrize(
    "place", ["02-fees", "09-fees", "10-fees", "my-hashing", "own-hashing", "lessons/Fees", "03-hashing"]
)
def test_it_is_found_beside_the_kits_and_is_no_unused_edit(class_folder, workspace, place):
    path = write_lesson(class_folder / place)
    [topic] = own(workspace)
    assert (topic.notebook, topic.folder) == (path, own_key(path.parent.name))
    assert (topic.title, topic.leading_question) == ("Fees & <tips>", "Who else is paid?")
    assert [each.id for each in load_questions(topic, workspace)] == ["guess", "who"]
    assert not any(map(workspace.class_file, class_files())) and notes(workspace) == ""


def test_the_notebook_may_lie_beside_its_folder_and_the_questions_have_notepads_name(fees, workspace):
    fees.rename(fees.parent.with_name("14 Fees.ipynb"))
    fees.with_name("questions.toml").rename(fees.with_name("Questions.toml.txt"))
    assert (len(own(workspace)), notes(workspace)) == (1, "")


@pytest.mark.parametrize("place", ["02-hashing", "Lesson 2", "hasing"])
def test_a_kit_lessons_folder_stays_that_and_its_notebook_is_named(class_folder, workspace, place):
    path = write_lesson(class_folder / place)
    assert own(workspace) == () and len(load_questions(HASHING, workspace)) == 2
    assert f"{path} is not used" in notes(workspace) and f'"{own_key(place)}"' in notes(workspace)


def test_numbers_give_the_order_and_two_folders_for_one_lesson_are_named(class_folder, workspace):
    for place in ("10 apples", "9 pears", "9 pears (1)"):
        write_lesson(class_folder / place)
    assert [topic.own.place for topic in own(workspace)] == ["9 pears", "10 apples"]
    assert '"9 pears (1)"' in notes(workspace)


def test_a_shared_drives_other_notebooks_are_no_lessons(class_folder, workspace):
    write_lesson(class_folder / "physics", [text("# Springs")], questions=None)
    main(["lab", str(class_folder / "ada"), "--copy-only"])
    assert (own(workspace), notes(workspace)) == ((), "")


def test_a_class_folder_with_a_lesson_wins_over_one_of_untouched_copies(tmp_path):
    main(["teach", "--class-folder", str(tmp_path / "a")])
    write_lesson(tmp_path / "b/blockplay-class/fees")
    assert own(
        Workspace(tmp_path, likely_classes=tuple(tmp_path / each / "blockplay-class" for each in "ab"))
    )


# Slips


@pytest.mark.parametrize(
    ("file", "content", "cause"),
    [
        ("lesson.ipynb", "{", "not valid JSON"),
        ("lesson.ipynb", '{"worksheets": []}', "not a notebook"),
        ("lesson.ipynb", [{"cell_type": "code", "source": 3}], "cell 1 is damaged"),
        ("lesson.ipynb", [code('lesson.lab("avalanch")')], 'Did you mean "avalanche"?'),
        ("lesson.ipynb", [code('mine = Lesson("fees")')], 'lesson = Lesson("own-fees")'),
        ("lesson.ipynb", [text("![](gone.png)")], "gone.png: there is no such file"),
        ("lesson.ipynb", [text("![](../deck.png)")], "kept in the notebook's folder"),
        ("other.ipynb", [], 'Call the one for pupils "14 Fees.ipynb"'),
        ("questions.toml", QUESTIONS.replace("kind", "knid"), "knid"),
        ("questions.toml", None, "a folder to itself with a questions.toml"),
    ],
)
def test_a_broken_lesson_is_named_and_stops_nothing(fees, workspace, tmp_path, file, content, cause):
    if content is None:
        fees.with_name(file).unlink()
    elif isinstance(content, str):
        fees.with_name(file).write_text(content)
    else:
        write_lesson(fees.parent, content, file)
    assert own(workspace) == () and teachers_files(workspace, topics_in(workspace)) == {}
    assert cause in notes(workspace) and str(fees.parent) in notes(workspace)
    assert any(cause in each.found for each in findings(workspace))
    assert "For your teacher" in markup(Start()) and Lesson("hashing").questions


def test_a_teacher_who_tries_a_lesson_is_told_of_its_slips(fees, capsys):
    lesson = Lesson("fees")
    edit(fees.with_name("questions.toml"), 'answer = "miner"', "answer = miner")
    assert not lesson.exit_ticket().checks and "asks no questions" in capsys.readouterr().out
    fees.write_text("{")
    with pytest.raises(BadInput, match="not valid JSON"):
        Lesson("own-fees")


# JupyterLab


def test_pupils_get_a_sound_notebook_with_no_secrets_and_keep_their_code(fees, work_folder, workspace):
    main(["lab", "--copy-only"])
    copy = work_folder / "own-fees.ipynb"
    nbformat.validate(json.loads(handed := copy.read_text("utf-8")))
    assert "secret" not in handed and "lesson.exit_ticket()" in handed and "data:image/png" in handed
    assert tidied(copy, "own-fees", "").text == handed

    edit(fees, "differs", "is new")
    assert 'href="own-fees.ipynb"' in markup(Start()) and "is new" in copy.read_text("utf-8")
    edit(copy, "size): ...", "size): return 2")
    edit(fees, "is new", "is newer")
    start = Start()
    assert list(OwnCode(workspace).cells["own-fees"].values()) == ["def fee(size): return 2"]

    fill(start, "Notebook", "own-fees.ipynb")
    press(start, "Get a fresh copy")
    assert "is newer" in copy.read_text("utf-8")
    assert "return 2" in copy.with_stem("own-fees-old").read_text("utf-8")


def test_a_copy_of_a_kit_notebook_is_a_lesson_of_its_own(class_folder, work_folder, monkeypatch, capsys):
    folder = write_lesson(class_folder / "prints", name=HASHING.notebook.name).parent
    shutil.copy(HASHING.notebook, folder)
    Start()
    assert 'Lesson(\\"own-prints\\")' in (work_folder / "own-prints.ipynb").read_text("utf-8")
    assert Lesson("hashing").topic == HASHING
    monkeypatch.chdir(folder)
    lesson = Lesson("hashing")
    assert [each.id for each in lesson.questions] == ["guess", "who"]
    lesson.check(len)
    assert "no exercises that mark themselves" in capsys.readouterr().out

    assert main(["teach", "--own-lesson", "Prints", "--copy-only"]) == 0
    assert '"editable"' not in (folder / HASHING.notebook.name).read_text("utf-8")


@pytest.mark.parametrize(("name", "title"), [("Our fees", "Our fees"), ("hashing", HASHING.leading_question)])
def test_a_new_lesson_works_as_it_is_and_is_never_written_over(workspace, capsys, name, title):
    assert main(["teach", "--own-lesson", name, "--copy-only"]) == 0
    said = capsys.readouterr().out
    assert all(lab in said for topic in TOPICS for lab in topic.labs)
    [topic] = own(workspace)
    assert (topic.title, notes(workspace)) == (title, "")
    nbformat.validate(json.loads(topic.notebook.read_bytes()))
    assert open_lab(Lesson(topic.folder), "avalanche")
    assert any(each.verdict == "ok" and title in each.found for each in findings(workspace))
    edit(topic.notebook, f"# {title}", "# Mine")
    main(["teach", "--own-lesson", name, "--copy-only"])
    assert own(workspace)[0].title == "Mine"


@pytest.mark.parametrize("name", ["", "..", "old coins"])
def test_a_name_that_would_not_be_found_is_refused(class_folder, name):
    assert main(["teach", "--own-lesson", name, "--copy-only"]) == 2
    assert not list(class_folder.iterdir())


# Marks and paper


@pytest.mark.parametrize(
    ("title", "heading"), [("=1+1", "'=1+1: final"), ("Hashing", "Hashing (own-fees): final")]
)
def test_its_marks_have_headings_of_their_own(class_folder, work_folder, capsys, title, heading):
    write_lesson(class_folder / "fees", cells(title))
    answer(card(Lesson("fees").exit_ticket(), "who"))
    assert marks(work_folder, capsys)[0][heading] == "1"


def test_work_outlives_the_lesson_and_its_number(fees, class_folder, work_folder, capsys):
    main(["lab", "--copy-only"])
    answer(card(Lesson("fees").exit_ticket(), "who"))
    renamed = fees.parent.rename(class_folder / "tips")
    answer(Lesson("hashing").exit_ticket().checks[0])
    main(["report", str(work_folder)])
    said = capsys.readouterr().out
    assert 'no lesson "own-fees"' in said and "is kept" in said and "own-fees.ipynb" not in said
    renamed.rename(class_folder / "02-fees")
    assert marks(work_folder, capsys)[0]["Fees & <tips>: final"] == "1"


def test_it_has_a_worksheet_and_a_key(fees, tmp_path):
    assert main(["print", str(tmp_path)]) == 0
    sheet = (tmp_path / "own-fees-worksheet.html").read_text("utf-8")
    assert all(each in sheet for each in ("Fees &amp; &lt;tips&gt;", "Who gets the fee?", "On paper"))
    assert "secret" not in sheet and "miner" in (tmp_path / "own-fees-answers.html").read_text("utf-8")


# The page


def test_the_page_has_its_parts_and_python_there_finds_the_same_lesson(fees, workspace, tmp_path):
    shown = screens(workspace)
    mine = {address: html for address, html in shown.items() if address.startswith("own-fees")}
    assert list(mine) == ["own-fees/mix-it", "own-fees/go-deeper", "own-fees/exit-ticket"]
    first = mine["own-fees/mix-it"]
    assert 'href="#own-fees"' in shown[""] and "<tips>" not in shown[""] + first
    assert 'class="word"' in first and '<img src="data:image/png;base64,iVBOR' in first
    assert 'href="#own-fees/exit-ticket" class="button next"' in first

    for name, content in teachers_files(workspace, topics_in(workspace)).items():
        assert b"secret" not in content and b"iVBOR" not in content
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(content)
    [there] = own(Workspace(tmp_path, named_class=tmp_path))
    assert (there.folder, there.title) == ("own-fees", "Fees & <tips>")
    assert [part.address for part in notebook_of(there).parts] == list(mine)


@pytest.mark.parametrize(
    ("made", "addresses"),
    [
        ([], ["exit-ticket"]),
        ([code('lesson.lab("avalanche")')], ["to-begin", "exit-ticket"]),
        ([code(f'{OPENING}\nlesson.lab("avalanche")\nlesson.exit_ticket()')], ["to-begin"]),
        ([text("## Go deeper"), code(OPENING), code("lesson.exit_ticket()")], ["go-deeper"]),
        ([text("## A\n```\n# no\n```\n## A\n## Да\n## Exit ticket")], ["a", "a-2", "part", "exit-ticket"]),
    ],
)
def test_a_notebook_of_any_shape_has_parts_that_open_alone(class_folder, workspace, made, addresses):
    write_lesson(class_folder / "fees", made)
    notebook = notebook_of(own(workspace)[0])
    assert notebook.title == "Fees"
    assert [part.address for part in notebook.parts] == [f"own-fees/{each}" for each in addresses]
    [opening] = (block.source for block in notebook.opening if isinstance(block, Cell))
    assert opening.endswith('Lesson("own-fees")')
    assert notebook.parts[0].address in screens(workspace)


def test_a_teachers_text_stays_text(class_folder, workspace):
    markdown = """## <b onclick="x()">Hi
</template><script>x()</script>

H<sub>2</sub>O <img src=x onerror="x()"> [a](javascript:x()) [b](https://example.org/a.ipynb)
![c](https://example.org/c.png) ![d" onload="x()](beside.png) `![e](no.png)`"""
    write_lesson(class_folder / "fees", [text(markdown)]).with_name("beside.png").write_bytes(png())
    [html] = (html for address, html in screens(workspace).items() if re.match("own-.*hi$", address))
    assert "H<sub>2</sub>O" in html and "&lt;script&gt;" in html and "![e](no.png)" in html
    assert not re.search(r'<script|<[^<>]* on\w+="|javascript:', html)
    assert re.findall('<img src="(.{10})', html) == ["data:image"]
    assert re.findall('href="(http.*?)"', html) == [
        "https://example.org/a.ipynb",
        "https://example.org/c.png",
    ]


def test_with_no_lesson_of_its_own_a_class_loads_nothing_to_read_one():
    program = (
        "import sys, blockplay.site.home; from blockplay.topics.catalogue import *; "
        "topics_in(Workspace.find()); sys.exit('blockplay.base.tidying' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)


def test_a_notebook_that_only_calls_the_lesson_is_named_in_a_kit_lessons_folder(class_folder, workspace):
    path = write_lesson(class_folder / "test")
    path.write_text(json.dumps({"cells": [code("lesson.exit_ticket()")], "nbformat": 4}))
    assert f"{path} is not used" in notes(workspace)


def test_it_does_not_send_a_class_back_to_the_first_lesson(fees, workspace):
    for lesson in map(Lesson, ("hashing", "fees")):
        for question in lesson.questions:
            progress_in(workspace).answer(lesson.topic, question, good_answer(question))
    assert "Lesson 3: Blocks" in markup(Start())
