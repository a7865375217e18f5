"""What a lesson's notebook calls."""

import pkgutil
from collections.abc import Sequence
from importlib import import_module

from ipywidgets import Widget

from blockplay.base.errors import BadFile, BadInput
from blockplay.base.text import listed, quoted, suggestion
from blockplay.course.exercises import mark
from blockplay.course.outline import outline
from blockplay.course.progress import own_progress
from blockplay.course.question_files import questions_or_the_kits
from blockplay.course.questions import Question
from blockplay.course.syllabus import Topic, topic_named
from blockplay.course.trial import Function
from blockplay.exercises import exercises_of
from blockplay.pictures.markup import paragraph
from blockplay.widgets import labs
from blockplay.widgets.course.hand_in import HandInForm
from blockplay.widgets.course.part import Part
from blockplay.widgets.layout import fixed
from blockplay.widgets.panel import Panel

# Kept outside any one Lesson, since Run All makes a new Lesson while the old one's labs still run.
_on_show: dict[tuple[Topic, str], Part] = {}


class Lesson:
    """One lesson's labs, questions and exercises: `lesson = Lesson("hashing")`."""

    def __init__(self, name: str) -> None:
        self.topic = topic_named(name)
        self.questions, problem = questions_or_the_kits(self.topic)
        if problem:
            print(f"⚠ {problem}")
        self._outline = outline(self.topic, self.questions)

    def __repr__(self) -> str:
        return f"<Lesson {self.topic.number}: {self.topic.title}>"

    def lab(self, name: str) -> Part:
        """A part's predictions, then its lab. The lab is built now, and shown once they are answered."""
        questions = self._outline.before_lab(name) + self._outline.after_lab(name)
        try:
            lab = lab_class(name)()
        except BadFile as error:  # A teacher's deck or board.
            return self._show(f"lab {name}", [], then=[fixed(paragraph(str(error), kind="bad"))])
        return self._show(f"lab {name}", questions, lab)

    def ask(self, part: str) -> Part:
        """A part's checks."""
        return self._show(f"ask {part}", self._outline.asked(part))

    def exit_ticket(self) -> Part:
        """The last questions, and the "Hand in" button."""
        return self._show("exit", self._outline.at_the_end(), then=[HandInForm(own_progress())])

    def check(self, function: Function) -> None:
        """Mark a "Go deeper" exercise, which is known by its function's name, and print how it went."""
        exercises = exercises_of(self.topic)
        name = getattr(function, "__name__", "")
        if not callable(function) or name not in exercises:
            calls = listed([f"lesson.check({known})" for known in exercises], "or")
            print(f"Give check one of this lesson's functions, by its name alone: {calls}.")
            return
        result = mark(exercises[name], function)
        print(result.message)
        if result.passed:
            progress = own_progress()
            progress.pass_exercise(self.topic, name)
            if progress.warning:
                print(f"⚠ {progress.warning}")

    def _show(
        self, place: str, questions: Sequence[Question], lab: Panel | None = None, then: Sequence[Widget] = ()
    ) -> Part:
        if old := _on_show.pop((self.topic, place), None):
            old.retire()
        part = _on_show[self.topic, place] = Part(own_progress(), self.topic, questions, lab, then)
        return part


def lab_class(name: str) -> type[Panel]:
    """The lab "hash-steps" is the class HashSteps in labs/hash_steps.py."""
    known = [module.name.replace("_", "-") for module in pkgutil.iter_modules(labs.__path__)]
    if name not in known:
        raise BadInput(f"There is no lab called {quoted(name)}. {suggestion(str(name), known)}")
    module = import_module(f"{labs.__name__}.{name.replace('-', '_')}")
    found: type[Panel] = getattr(module, name.title().replace("-", ""))
    return found
