"""A task that stands in for a lab on a worksheet: a table to read or to fill in."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from blockplay.pictures.markup import Markup, paragraph, tag
from blockplay.pictures.paper.pages import block


class Blank(NamedTuple):
    """A cell for the pupil to fill. Only the answer key shows what belongs there."""

    answer: str | int


Cell: TypeAlias = str | int | Blank


class Task(NamedTuple):
    instruction: str
    headings: Sequence[str | int]
    rows: Sequence[Sequence[Cell]]
    picture: Markup | None = None

    @property
    def has_blanks(self) -> bool:
        return any(isinstance(cell, Blank) for row in self.rows for cell in row)


def code(text: str) -> Markup:
    return tag("code", text)


def task_box(task: Task, *, is_solved: bool) -> Markup:
    def cell(content: Cell) -> Markup:
        if isinstance(content, Blank):
            return tag("td", content.answer if is_solved else None, class_="blank")
        return tag("td", content)

    headings = tag("tr", (tag("th", heading, scope="col") for heading in task.headings))
    return block(
        "task",
        paragraph(tag("span", "Paper lab ", class_="role"), task.instruction),
        None if is_solved else task.picture,
        tag("table", headings, (tag("tr", map(cell, row)) for row in task.rows)),
    )
