import pytest

from blockplay.toolkit.layout import fixed
from blockplay.toolkit.panel import Panel
from blockplay.widgets import lesson
from support.classroom import use_sample_questions


class Secret(Panel):
    def __init__(self):
        super().__init__()
        self.show(fixed("The secret"))


@pytest.fixture
def stand_in_lab(monkeypatch):
    """The class of every lab that a lesson opens."""
    monkeypatch.setattr(lesson, "new_lab", lambda name, workspace: Secret())
    return Secret


@pytest.fixture
def questions(fixtures, class_folder):
    return use_sample_questions(fixtures, class_folder)
