"""Where each question shows in a lesson's notebook, wherever a teacher has put it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from blockplay.base.errors import BadFile
from blockplay.base.reading import read_json
from blockplay.course.questions import Question
from blockplay.course.syllabus import Topic

_CALL = re.compile(r"""^[^#\n]*?\blesson\.(lab|ask)\(\s*["']([\w-]+)["']""", re.MULTILINE)


class Outline(NamedTuple):
    """A lesson's questions, and the parts for which its notebook calls `lesson.lab` and `lesson.ask`."""

    questions: Sequence[Question]
    labs: Sequence[str]
    asks: Sequence[str]

    def before_lab(self, part: str) -> list[Question]:
        return self._of(part, "predict")

    def after_lab(self, part: str) -> list[Question]:
        """Checks whose part has a lab, but no cell that asks."""
        return self._of(part, "check") if part in self.labs and part not in self.asks else []

    def asked(self, part: str) -> list[Question]:
        has_no_lab = part in self.asks and part not in self.labs
        return (self._of(part, "predict") if has_no_lab else []) + self._of(part, "check")

    def at_the_end(self) -> list[Question]:
        """Questions of no part that the notebook has, then the exit ticket."""
        parts = {*self.labs, *self.asks}
        homeless = [each for each in self.questions if each.role != "exit" and each.part not in parts]
        return homeless + [each for each in self.questions if each.role == "exit"]

    def _of(self, part: str, role: str) -> list[Question]:
        return [each for each in self.questions if (each.part, each.role) == (part, role)]


def outline(topic: Topic, questions: Sequence[Question]) -> Outline:
    calls = _CALL.findall(_code(topic))
    labs, asks = ([part for call, part in calls if call == wanted] for wanted in ("lab", "ask"))
    return Outline(questions, labs, asks)


def _code(topic: Topic) -> str:
    try:
        cells = read_json(topic.notebook)["cells"]
    except BadFile:  # In a clone, the kit's notebook is one that people open and can break.
        return ""
    return "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
