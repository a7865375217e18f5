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
    """Gives the report on `tmp_path`, or on something in it, as text with single spaces."""

    def run(name=""):
        text = as_text(class_report(tmp_path / name, GAMES, TOPICS, workspace))
        return "\n".join(" ".join(line.split()) for line in text.splitlines())

    return run


@pytest.fixture
def marks(tmp_path, workspace):
    """Gives each pupil's count of right answers, by name."""

    def run(name=""):
        report = class_report(tmp_path / name, GAMES, TOPICS, workspace)
        return {
            pupil.name: sum(lesson.scores[index].final for lesson in report.lessons)
            for index, pupil in enumerate(report.pupils)
        }

    return run
