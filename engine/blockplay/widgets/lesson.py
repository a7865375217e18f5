"""What a lesson's notebook calls."""

import os
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from ipywidgets import Widget

from blockplay.base.errors import BadFile, BadInput
from blockplay.base.language import _
from blockplay.base.language_folders import speak_for
from blockplay.base.own_lessons import own_lessons
from blockplay.base.places import Workspace, worded
from blockplay.base.reading import read_text
from blockplay.base.text import listed
from blockplay.base.unused import unused_edits
from blockplay.course.marking.exercises import exercise_for, mark
from blockplay.course.marking.trial import Function
from blockplay.course.own_topics import as_topic
from blockplay.course.progress.class_note import class_note, is_one_try
from blockplay.course.progress.own_pace import may_skip_guesses
from blockplay.course.progress.saving import progress_in
from blockplay.course.questions.loading import questions_or_the_kits
from blockplay.course.questions.outline import missing_from, outline
from blockplay.course.questions.question import Question
from blockplay.course.topic import Topic
from blockplay.toolkit.journey import journey_picture
from blockplay.toolkit.layout import fixed
from blockplay.toolkit.markup import paragraph
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.teachers_note import in_short
from blockplay.topics.catalogue import exercises_of, new_lab, topic_named
from blockplay.widgets.hand_in import HandInForm
from blockplay.widgets.part import Part

MOST_NOTES_IN_FULL = 2

# Kept outside any one Lesson, since Run All makes a new Lesson while the old one's labs still run.
_on_show: dict[tuple[Path, str, str], Part] = {}


class Lesson:
    """One lesson's labs, questions and exercises: `lesson = Lesson("hashing")`."""

    def __init__(self, name: str, *, workspace: Workspace | None = None) -> None:
        self._workspace = speak_for(workspace or Workspace.find())
        being_written = None if workspace else _own_topic_here(self._workspace)
        self.topic = being_written or topic_named(name, self._workspace)
        self._file = self.topic.questions_file
        self._read_questions()
        self._tell_of_unused_edits()

    def __repr__(self) -> str:
        return f"<{self.topic.heading}>"

    def journey(self) -> Part:
        """The steps of a payment, with this lesson's lit up."""
        return self._show("journey", [], then=[fixed(journey_picture(self.topic.steps))])

    def lab(self, name: str) -> Part:
        """A part's predictions, then its lab. The lab is built now, and shown once they are answered."""
        self._follow_edits()
        questions = self._outline.before_lab(name) + self._outline.after_lab(name)
        try:
            lab = new_lab(name, self._workspace)
        except BadFile as error:  # A teacher's deck or board.
            return self._show(f"lab:{name}", [], then=[fixed(paragraph(str(error), kind="bad"))])
        return self._show(f"lab:{name}", questions, lab)

    def ask(self, part: str) -> Part:
        """A part's checks."""
        self._follow_edits()
        return self._show(f"ask:{part}", self._outline.asked(part))

    def exit_ticket(self) -> Part:
        """The last questions, and the "Hand in" button. In a class there is nothing to hand in."""
        self._follow_edits()
        copy = self._workspace.folder / f"{self.topic.folder}.ipynb"
        questions = missing_from(copy, self._outline) + self._outline.at_the_end()
        if not class_note(self._workspace):
            return self._show("exit", questions, then=[HandInForm(self._workspace)])
        told = fixed(
            paragraph(_("There is nothing to hand in. Your teacher gets your work as you go."), kind="quiet")
        )
        rule = partial(is_one_try, self._workspace, self.topic.folder)
        return self._show("exit", questions, then=[told], one_try=rule)

    def check(self, function: Function) -> None:
        """Mark a "Go deeper" exercise, which is known by its name in the notebook, and print how it went."""
        exercises = exercises_of(self.topic)
        if not exercises:
            print(_("This lesson has no exercises that mark themselves. Try your function on some examples."))
            return
        exercise = exercise_for(function, exercises, names=sys._getframe(1).f_globals)
        if exercise is None:
            calls = listed([f"lesson.check({known})" for known in exercises], "or")
            print(_("Give check one of this lesson's functions, by its name alone: {calls}.", calls=calls))
            return
        result = mark(exercise, function)
        print(result.message)
        if result.passed or result.code:
            progress = progress_in(self._workspace)
            progress.check(self.topic, exercise.name, result.code, passed=result.passed)
            if progress.warning:
                print(f"⚠ {progress.warning}")

    def _read_questions(self) -> None:
        self._as_read = self._teachers_text()
        self.questions, problem = questions_or_the_kits(self.topic, self._workspace)
        if problem:
            print(f"⚠ {problem}")
        self._outline = outline(self.topic, self.questions)

    def _follow_edits(self) -> None:
        if self._teachers_text() != self._as_read:
            self._read_questions()

    def _teachers_text(self) -> str | None:
        try:
            path = self._workspace.class_file(self._file)
            return read_text(path) if path else None
        except BadInput as error:
            return str(error)

    def _tell_of_unused_edits(self) -> None:
        """In full only for this lesson's own questions, since it is mostly pupils who read this."""
        notes = [note for note in unused_edits(self._workspace) if note.reason != self._as_read]
        own = [note for note in notes if note.replaces in (self._file, None)][:MOST_NOTES_IN_FULL]
        for note in own:
            print(_("For your teacher: {note}", note=note))
        if others := [note for note in notes if note not in own]:
            more = worded(
                _("The start page says why, and what to do."),
                on_the_page=_("For your teacher: “blockplay check” says why, and what to do."),
            )
            print(in_short(others), more)

    def _show(
        self,
        place: str,
        questions: Sequence[Question],
        lab: Panel | None = None,
        then: Sequence[Widget] = (),
        one_try: Callable[[], bool] | None = None,
    ) -> Part:
        key = self._workspace.folder, self.topic.folder, place
        if old := _on_show.pop(key, None):
            old.retire()
        as_shown = self._as_read
        part = _on_show[key] = Part(
            progress_in(self._workspace),
            self.topic,
            questions,
            lab,
            then,
            is_outdated=lambda: self._teachers_text() != as_shown,
            is_one_try=one_try,
            may_skip=may_skip_guesses(self._workspace),
        )
        return part


def _own_topic_here(workspace: Workspace) -> Topic | None:
    """A notebook that runs in a lesson's folder is that lesson, even a copy that still names another."""
    here = Path(os.path.realpath(os.curdir))
    lessons = [] if here == workspace.folder else own_lessons(workspace)[0]
    return next((as_topic(each) for each in lessons if each.folder.resolve() == here), None)
