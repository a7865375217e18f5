"""A class's marks beside its list, for a gradebook to import."""

from collections.abc import Iterator

from blockplay.base.language import ngettext
from blockplay.course.report.class_list import ClassList, Listed
from blockplay.course.report.matching import match_names
from blockplay.course.report.results import Report
from blockplay.course.report.spreadsheet import Cell, csv_of, csv_rows, name_cell

_TOTALS = ("Total", "Total out of", "Percentage")  # Not translated: a gradebook maps them by name.
_NO_LIST = ClassList((), ())
_STARTS_OF_A_FORMULA = tuple("=+-@＝＋－＠")


def gradebook_csv(report: Report, class_list: ClassList | None) -> str:
    """The columns of `as_csv`, then the list's own, then the total. The rows are in the list's order.

    Pupils who are not on it come first: further down, Moodle may give their marks to the pupil above.
    """
    class_list = class_list or _NO_LIST
    sure = match_names([pupil.name for pupil in report.pupils], class_list).sure
    headings, *rows = csv_rows(report)
    out_of = sum(lesson.out_of for lesson in report.lessons)

    def row(person: Listed, at: int | None) -> list[Cell]:
        marks = [name_cell(person.name), *[None] * len(headings[1:])] if at is None else rows[at]
        total = None if at is None else _total(report, at)
        return [*marks, *map(_inert, person.given), total, out_of or None, _percentage(total, out_of)]

    nobody = Listed("", ("",) * len(class_list.headings))
    places = {person: at for at, person in sure.items()}
    return csv_of(
        [
            [*headings, *map(_inert, class_list.headings), *_TOTALS],
            *(row(nobody, at) for at in range(len(rows)) if at not in sure),
            *(row(person, places.get(person)) for person in class_list.people),
        ]
    )


def on_percentages(report: Report) -> Iterator[str]:
    for lesson in report.lessons:
        started = sum(score.is_started for score in lesson.scores)
        if lesson.out_of and 2 * started < len(report.pupils):
            yield ngettext(
                "Only {count:,} pupil started {lesson}, but everyone's percentage counts it.",
                "Only {count:,} pupils started {lesson}, but everyone's percentage counts it.",
                started,
                lesson=lesson.topic.called,
            )


def _total(report: Report, at: int) -> int | None:
    has_started = any(lesson.scores[at].is_started for lesson in report.lessons)
    return sum(lesson.marks(at) for lesson in report.lessons) if has_started else None


def _percentage(total: int | None, out_of: int) -> int | None:
    """Whole, because where decimals have commas a spreadsheet reads 12.5 as a date. A half goes up."""
    return (200 * total + out_of) // (2 * out_of) if total is not None and out_of else None


def _inert(text: str) -> str:
    return f"'{text}" if text.startswith(_STARTS_OF_A_FORMULA) else text
