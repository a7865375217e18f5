"""A class's results for a spreadsheet.

Not translated: formulas and gradebooks find a column by its heading. Only the reasons why code failed,
which are for the teacher to read, are in their language.
"""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator

from blockplay.base.language import ENGLISH, speaking
from blockplay.course.marking.scores import Score
from blockplay.course.report.results import LessonResults, Report
from blockplay.course.report.text import failures_in

Cell = str | int | None

_CSV_FIGURES: dict[str, Callable[[Score], int]] = {
    "answered": lambda score: score.answered,
    "first try": lambda score: score.first,
    "final": lambda score: score.final,
    "extras right": lambda score: score.extras,
    "exercises passed": lambda score: score.exercises,
    "exit ticket at first try": lambda score: score.exit_ticket,
    "changed questions": lambda score: sum(each.has_changed for each in score.marked),
}
# A spreadsheet reads a formula, a number, a date or a truth value into such text.
_NOT_LEFT_ALONE = re.compile(r"[\W\d_]|(?:true|false)$|[a-z]{3,9}[ ./-]*\d+$", re.IGNORECASE)


def as_csv(report: Report) -> str:
    return csv_of(csv_rows(report))


def csv_rows(report: Report) -> Iterator[list[Cell]]:
    """The headings, and then one row for each pupil."""
    with speaking(ENGLISH):
        headings = [f"{each.topic.title}: {column}" for each in report.lessons for column in _cells(each, 0)]
    yield ["Name", *map(name_cell, headings), "Games played", "Games finished"]
    for index, pupil in enumerate(report.pupils):
        cells = (cell for lesson in report.lessons for cell in _cells(lesson, index).values())
        yield [name_cell(pupil.name), *cells, pupil.games_played, pupil.games_finished]


def name_cell(name: str) -> str:
    return f"'{name}" if _NOT_LEFT_ALONE.match(name) else name


def csv_of(rows: Iterable[list[Cell]]) -> str:
    """The byte-order mark is what makes Excel read accents rightly."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return f"\ufeff{text.getvalue()}"


def _cells(lesson: LessonResults, at: int) -> dict[str, Cell]:
    """By their columns. A lesson that was never started is left blank: it is no score of 0."""
    score = lesson.scores[at]
    columns = ["exercises passed"] if lesson.is_project else _CSV_FIGURES
    cells: dict[str, Cell] = {column: _CSV_FIGURES[column](score) for column in columns}
    if lesson.reruns and lesson.topic.exercises:
        cells["exercises passed again"] = lesson.passed_again(at)
        # It starts with an exercise's name, so no spreadsheet takes it for a formula.
        cells["exercises not passed again"] = " ".join(map(str.strip, failures_in(lesson.reruns[at])))
    return {"out of": lesson.out_of} | (cells if score.is_started else dict.fromkeys(cells))
