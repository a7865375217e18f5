"""How a lesson declares itself."""

import json
from pathlib import Path
from typing import Any, Literal, NamedTuple

from blockplay.base.class_names import QUESTIONS
from blockplay.base.language import _
from blockplay.base.own_lessons import OwnLesson
from blockplay.base.places import kit_folder
from blockplay.base.reading import read_json


class Topic(NamedTuple):
    """Its parts are given by name, so that listing lessons or marking a class loads none of their code."""

    number: int
    name: str
    english_title: str
    english_question: str
    labs: tuple[str, ...] = ()
    """The lab "hash-steps" is the class `HashSteps` in the topic's labs/hash_steps.py."""
    exercises: tuple[str, ...] = ()
    """The function `rotr` is marked by `ROTR` in its exercises.py."""
    paper_tasks: tuple[str, ...] = ()
    """On a worksheet, the lab "hash-steps" gives way to `hash_steps_task()` in its paper.py."""
    steps: tuple[str, ...] = ()
    """Those of a payment's journey that it explains, from toolkit/journey.py."""
    kind: Literal["lesson", "test", "project", "own"] = "lesson"
    """Only a lesson shows its number."""
    own: OwnLesson | None = None
    """Only for a lesson that a teacher has written."""

    @property
    def title(self) -> str:
        return _(self.english_title)

    @property
    def leading_question(self) -> str:
        return _(self.english_question)

    @property
    def folder(self) -> str:
        """The name of its folder and its notebook, and its key in saved files: "02-hashing"."""
        return self.own.key if self.own else f"{self.number:02}-{self.name}"

    @property
    def notebook(self) -> Path:
        """The kit's own copy, or the teacher's."""
        return self.own.path if self.own else kit_folder("notebooks") / f"{self.folder}.ipynb"

    @property
    def questions_file(self) -> str:
        """Its name in a class folder."""
        return f"{self.own.place if self.own else self.folder}/{QUESTIONS}"

    def notebook_data(self) -> Any:
        """The notebook as pupils get it, in English."""
        return json.loads(self.own.text) if self.own else read_json(self.notebook)

    @property
    def label(self) -> str:
        """To start a sentence: "Lesson 2", or "Final test"."""
        return _("Lesson {number}", number=self.number) if self.kind == "lesson" else self.title

    @property
    def called(self) -> str:
        """Inside a sentence."""
        return _("lesson {number}", number=self.number) if self.kind == "lesson" else f"“{self.title}”"

    @property
    def heading(self) -> str:
        return f"{self.label}: {self.title}" if self.kind == "lesson" else self.title

    @property
    def tab(self) -> str:
        return f"{self.number} {self.title}" if self.kind == "lesson" else self.title
