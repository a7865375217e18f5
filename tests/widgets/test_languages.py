"""The start page and its forms in other languages."""

import json

import pytest

from blockplay.base.copies import copy_notebooks
from blockplay.base.language import ENGLISH, speaking
from blockplay.base.language_folders import language_of, remember_language
from blockplay.base.places import START_NOTEBOOK
from blockplay.course.progress.hand_in import prepare_hand_in
from blockplay.course.progress.saving import progress_in
from blockplay.course.questions.loading import kit_questions
from blockplay.topics.catalogue import LESSONS, TOPICS
from blockplay.widgets import OwnPace, Start
from blockplay.widgets.carrying import CarryForm
from blockplay.widgets.hand_in import HandInForm
from support.carrying import upload
from support.driving import buttons, click, field, labels, press, shown
from support.exploring import all_shown, explore
from support.made_up import made_up_language, untranslated


@pytest.fixture
def made_up(monkeypatch):
    monkeypatch.setattr("blockplay.base.language_folders.language_of", lambda _: made_up_language())
    with speaking(made_up_language()):
        yield


def do_some_work(workspace):
    """One lesson is done, one is finished with slips, one is begun, and so is a project."""
    progress = progress_in(workspace)
    for topic, most, is_right in zip(LESSONS, [99, 99, 1], [True, False, True], strict=False):
        for question in [each for each in kit_questions(topic) if each.is_scored][:most]:
            progress.answer(topic, question, question.answer if is_right else "12345")
    for topic in (LESSONS[2], TOPICS[-1]):
        progress.check(topic, topic.exercises[0], "pass", passed=True)


def test_the_start_page_has_no_english(made_up, workspace):
    copy_notebooks(workspace.folder)
    start = Start()
    screens = [all_shown(start)]
    do_some_work(workspace)
    field(start).value = "Ada"
    for button in buttons(start)[-2:]:  # Hand in, and a fresh copy.
        click(button)
    assert untranslated("\n".join([*screens, all_shown(start)]), allowed=["glossary", "weekend"]) == set()


def test_handing_in_and_choosing_ones_pace_have_no_english(made_up, workspace):
    progress_in(workspace).hand_in_as("Ada")
    form, screens = HandInForm(workspace), list(explore(OwnPace(), presses=2))
    for name, reply in [("", 0), ("Ben", 2), ("Ben", 1)]:
        field(form).value = name
        click(buttons(form)[0])
        screens.append(all_shown(form))
        click(buttons(form)[reply])
        screens.append(all_shown(form))
    assert untranslated("\n".join(screens)) == set()


def test_carrying_has_no_english(made_up, workspace):
    do_some_work(workspace)
    file = json.loads(prepare_hand_in(progress_in(workspace).work, workspace).text)
    others = file | {"learner": "0" * 12, "name": "Ben", "changed_cells": {"02-hashing": {"ch": "1"}}}
    form, screens = CarryForm(workspace, open_apart=lambda _: None), []
    for content in (b"", b"%PDF-", b"[]", json.dumps(others).encode()):
        upload(form, content)
        screens.append(all_shown(form))
    click(buttons(form)[0])
    assert untranslated("\n".join([*screens, all_shown(form)])) == set()


def test_a_hand_in_is_the_same_in_every_language(workspace, spanish):
    do_some_work(workspace)
    work = progress_in(workspace).work
    copy_notebooks(workspace.folder)
    english = prepare_hand_in(work, workspace)
    press(Start(), spanish.name)
    with speaking(spanish):
        assert prepare_hand_in(work, workspace) == english


def test_in_a_plain_jupyterlab_the_switch_translates_the_files_and_says_what_to_do(workspace, spanish):
    copy_notebooks(workspace.folder)
    copy = workspace.folder / START_NOTEBOOK
    english, start = copy.read_text("utf-8"), Start()
    assert spanish.note not in shown(start)
    press(start, "Español")
    assert "Ahora recarga esta página" in shown(start) and "bienvenida" in copy.read_text("utf-8")
    again = Start()
    assert "¿Cómo funciona Bitcoin?" in shown(again) and spanish.note in shown(again)
    press(again, "English")
    assert language_of(workspace) is ENGLISH and copy.read_text("utf-8") == english


def test_with_one_language_there_is_no_switch(workspace, spanish, tmp_path, monkeypatch):
    remember_language(workspace.folder, spanish)
    monkeypatch.setattr("blockplay.base.language_folders.KIT_LANGUAGES", tmp_path)
    assert not any("English" in label for label in labels(Start()))
