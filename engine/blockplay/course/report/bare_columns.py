"""What a class list's columns hold, going by their cells: it has no header, or one in another language.

Not translated: the headings that it gives go into a gradebook's file.
"""

import re
from collections.abc import Sequence
from itertools import dropwhile, zip_longest
from typing import Literal

from blockplay.base.text import words_of_name
from blockplay.course.report.headings import Role, is_about_another
from blockplay.course.report.workbooks import Rows

EMAIL = r"[^\s@<>,;()]{1,64}@[^\s@<>,;()]{1,255}"

Column = Sequence[str]


def headed_by_contents(rows: Rows) -> tuple[list[str], list[Role | None], Rows]:
    """Headings, roles, and the rows of pupils."""
    wide = [row for row in rows if not _is_one_cell(row)]
    columns = list(zip_longest(*(wide if 2 * len(wide) >= len(rows) else rows), fillvalue=""))
    headings: list[str] = list(map(_kind_of, columns))
    ids = [at for at, kind in enumerate(headings) if kind in ("Email", "ID")]
    names = _name_columns(columns, [at for at, kind in enumerate(headings) if kind == "Name"])
    if len(names) > 1 or len(ids) > 1:
        rows = list(dropwhile(_is_one_cell, rows))
    # A header has words where the pupils have ids.
    for number, row in enumerate(rows, 1):
        cells = [row[at] for at in ids if at < len(row)]
        if any(re.search(r"[@\d]", cell) for cell in cells):
            break
        if cells and all(cells):
            headings, rows = row + headings[len(row) :], rows[number:]
            break
    roles: dict[int, Role] = {at: "id" for at in ids if not is_about_another(headings[at])}
    for at in names:
        roles[at] = "name" if at == names[0] else "family"
    return headings, [roles.get(at) for at in range(len(headings))], rows


def are_emails(column: Column) -> bool:
    cells = list(filter(None, column))
    return _mostly(cells, f"^{EMAIL}$") and 2 * len(set(cells)) > len(cells)


def _is_one_cell(row: list[str]) -> bool:
    return sum(map(bool, row)) == 1


def _kind_of(column: Column) -> Literal["Email", "ID", "Name", ""]:
    cells = list(filter(None, column))
    if are_emails(cells):
        return "Email"
    if 2 * len(cells) <= len(column) or (len(cells) > 3 and len(set(cells)) <= 2):
        return ""
    if _mostly(cells, r"^(?=.*\d)[\w-]{3,}$") and not _mostly(cells, r"^\d+-\d+-\d+$"):
        return "" if _repeats(cells) else "ID"
    return "Name" if _mostly(cells, r"[^\W\d_]{2}|[^\0-\u02ff]") else ""


def _name_columns(columns: Sequence[Column], wordy: list[int]) -> list[int]:
    """One of whole names, or two side by side with the given names first. A house or a form repeats."""
    if len(wordy) < 2 or wordy[1] > wordy[0] + 1:
        return wordy[:1]
    left, right = columns[wordy[0]], columns[wordy[1]]
    if _mostly(left, " ") and _repeats(right):
        return wordy[:1]
    emails = next(filter(are_emails, columns), ())
    return (
        [wordy[1], wordy[0]] if _as_given_names(right, emails) > _as_given_names(left, emails) else wordy[:2]
    )


def _as_given_names(column: Column, emails: Column) -> int:
    """An e-mail tends to start as the given name does, and family names may be in capitals."""
    alike = sum(_initial(name) == _initial(email) for name, email in zip(column, emails, strict=False))
    return alike - 2 * sum(map(str.isupper, column))


def _initial(text: str) -> str:
    return "".join(words_of_name(text))[:1]


def _mostly(cells: Column, pattern: str) -> bool:
    return 2 * sum(bool(re.search(pattern, cell)) for cell in cells) > len(cells)


def _repeats(cells: Column) -> bool:
    return 4 * len(set(cells)) <= 3 * len(cells)
