"""A class's marks beside its list, for a gradebook to import."""

from collections.abc import Collection

from blockplay.course.report.class_list import ClassList, Listed
from blockplay.course.report.matching import match_names
from blockplay.course.report.results import Report
from blockplay.course.report.text import Cell, csv_of, csv_rows, name_cell

_NO_LIST = ClassList((), ())
_STARTS_OF_A_FORMULA = tuple("=+-@＝＋－＠")


def gradebook_csv(report: Report, class_list: ClassList | None) -> str:
    """The columns of `as_csv`, then the list's own, then the total. Those with no work come last."""
    class_list = class_list or _NO_LIST
    sure = match_names([pupil.name for pupil in report.pupils], class_list).sure
    headings, *rows = csv_rows(report)
    out_of = sum(lesson.scores[0].out_of for lesson in report.lessons)
    nobody = Listed("", ("",) * len(class_list.headings))
    table = [[*headings, *map(_inert, class_list.headings), "Total", "Total out of", "Percentage"]]
    for at, row in enumerate(rows):
        scores = [lesson.scores[at] for lesson in report.lessons if lesson.scores[at].is_started]
        total = sum(score.final for score in scores) if scores else None
        given = map(_inert, sure.get(at, nobody).given)
        table.append([*row, *given, total, out_of, _percentage(total, out_of)])
    blanks = [None] * (len(headings) - 1)
    for person in _without(class_list, set(sure.values())):
        table.append([name_cell(person.name), *blanks, *map(_inert, person.given), None, out_of, None])
    return csv_of(table)


def _without(class_list: ClassList, people: Collection[Listed]) -> list[Listed]:
    return [person for person in class_list.people if person not in people]


def _percentage(total: int | None, out_of: int) -> Cell:
    """Whole, because where decimals have commas a spreadsheet reads 12.5 as a date. A half goes up."""
    return (200 * total + out_of) // (2 * out_of) if total is not None and out_of else None


def _inert(text: str) -> str:
    return f"'{text}" if text.startswith(_STARTS_OF_A_FORMULA) else text
