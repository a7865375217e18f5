import pytest

from blockplay.course.report.results import class_report
from blockplay.course.report.text import as_text
from blockplay.games import GAMES
from blockplay.topics.catalogue import TOPICS
from support.classroom import use_sample_questions


@pytest.fixture(autouse=True)
def questions(fixtures, class_folder):
    return use_sample_questions(fixtures, class_folder)


@pytest.fixture
def report(tmp_path, workspace):
    """Gives the report on `tmp_path` as text, with single spaces."""

    def run():
        text = as_text(class_report(tmp_path, GAMES, TOPICS, workspace))
        return "\n".join(" ".join(line.split()) for line in text.splitlines())

    return run
