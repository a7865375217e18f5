"""Where each question shows in a lesson's notebook, wherever a teacher has put it."""

import ast
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from blockplay.base.errors import BadFile
from blockplay.base.reading import read_json
from blockplay.course.questions.question import Question
from blockplay.course.topic import Topic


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
        """A part's checks, after its predictions if there is no lab for those to stand before."""
        if part in self.asks and part not in self.labs:
            return self._of(part, "predict") + self._of(part, "check")
        return self._of(part, "check")

    def at_the_end(self) -> list[Question]:
        """Questions of no part that the notebook has, then the exit ticket."""
        parts = {*self.labs, *self.asks}
        homeless = [each for each in self.questions if each.role != "exit" and each.part not in parts]
        return homeless + [each for each in self.questions if each.role == "exit"]

    def _of(self, part: str, role: str) -> list[Question]:
        return [each for each in self.questions if (each.part, each.role) == (part, role)]


def outline(topic: Topic, questions: Sequence[Question]) -> Outline:
    calls = [call for cell in _code_cells(topic) for call in lesson_calls(cell)]
    return Outline(
        questions,
        labs=[part for method, part in calls if method == "lab"],
        asks=[part for method, part in calls if method == "ask"],
    )


def lesson_calls(cell: str) -> Iterator[tuple[str, str]]:
    """Each `lesson.method("part")` in a cell, as it is written. A cell that is not Python has none."""
    # IPython's own lines, such as %time, may stand beside the calls.
    python = "\n".join(line for line in cell.split("\n") if not line.startswith(("%", "!")))
    try:
        calls = [node for node in ast.walk(ast.parse(python)) if isinstance(node, ast.Call)]
    except (SyntaxError, ValueError):
        return
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        match call.func, [*call.args, *(keyword.value for keyword in call.keywords)]:
            case ast.Attribute(value=ast.Name(id="lesson"), attr=method), [ast.Constant(value=str(part))]:
                yield method, part


def _code_cells(topic: Topic) -> list[str]:
    try:
        cells = read_json(topic.notebook)["cells"]
    except BadFile:  # In a clone, the kit's notebook is one that people open and can break.
        return []
    return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
