import asyncio

import pytest


@pytest.fixture
def page(tmp_path, workspace):
    """The teacher's page of an empty class."""
    pytest.importorskip("mistune")
    pytest.importorskip("segno")
    from support.teachers_page import TeachersPage

    with asyncio.Runner() as runner:
        page = TeachersPage(tmp_path / "class", workspace, runner)
        yield page
        page.close()


@pytest.fixture
def lesson(page, class_folder):
    """The first lesson, chosen, with one question of each kind in place of the kit's."""
    topic = next(iter(page.laptop.edition.questions))
    (class_folder / topic.folder).mkdir()
    (class_folder / topic.folder / "questions.toml").write_text(QUESTIONS, encoding="utf-8")
    page.load_questions(topic)
    page.room.choose_lesson(topic.folder)
    return topic


QUESTIONS = """
format = 2

[[question]]
id = "guess"
part = "anywhere"
role = "predict"
kind = "choice"
prompt = "Which wins?"
choices = ["Hare", "Snail", "Tortoise"]
answer = "Tortoise"
explain = "Slow and steady."

[[question]]
id = "number"
role = "exit"
kind = "number"
prompt = "What is the chance of heads?"
answer = "1/2"
explain = "A coin has two sides."
hint = "Count the sides."

[[question]]
id = "word"
role = "exit"
kind = "text"
prompt = "What ends a branch?"
answer = "leaf"
explain = "It is green."
hint = "Look up."
wrong = [{ answer = "root", hint = "That is the other end." }]
"""
