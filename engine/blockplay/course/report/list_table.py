"""Finding the table in a class list's file: its separator or its sheet, and its header."""

import csv
import io
import re
from typing import NamedTuple

from blockplay.base.errors import BadFile
from blockplay.base.language import _
from blockplay.base.reading import text_from
from blockplay.base.slips import document_kind
from blockplay.course.report.archives import SIGNATURES
from blockplay.course.report.bare_columns import EMAIL, are_emails, headed_by_contents
from blockplay.course.report.headings import Role, is_a_header, is_about_another, role_of
from blockplay.course.report.workbooks import MAX_COLUMNS, Rows, sheets_in

MAX_ROWS = 5000

_MOST_TITLES, _LONGEST_CELL = 30, 300
_COMMA_IN_A_NAME = re.compile(r",(?= [^\W\d_][^,@\d\n]{0,80}(?:,|$))", re.MULTILINE)
_TYPED_LINE = re.compile(rf"(?:\d+[.)] |[-*•] )?(.*?)(?:[ ,:–-]+[<(]?({EMAIL})[>)]?[,;]?)?", re.DOTALL)
_ROWS_IN_A_CELL = re.compile(r"[,;\t|].*\n.*[,;\t|]|\n.*\n")
# Unicode keeps these out of every text.
_KEPT_COMMA, _END = "\ufdd0", "\ufdd1"


class Table(NamedTuple):
    headings: list[str]
    roles: list[Role | None]
    rows: Rows
    """Those below the header, if there is one."""

    def column(self, at: int) -> list[str]:
        return [row[at] for row in self.rows if at < len(row)]


def table_in(content: bytes, where: str) -> Table:
    if not content.startswith(SIGNATURES):
        return _in_text(_text(content, where), where)
    sheets = [_tidied(rows, where) for rows in sheets_in(content, where)]
    headed = list(filter(None, map(_under_a_header, sheets)))
    if len(headed) > 1:
        raise BadFile(
            _(
                "{where}: {sheets} sheets have a list of names. Save the class's sheet as CSV.",
                where=where,
                sheets=len(headed),
            )
        )
    return headed[0] if headed else _without_a_header(next(filter(None, sheets), []))


def save_again(fault: str) -> BadFile:
    return BadFile(" ".join([fault, _('Open it in a spreadsheet, and save it as .xlsx or as "CSV UTF-8".')]))


def _text(content: bytes, where: str) -> str:
    if kind := document_kind(content):
        if content.startswith(b"\xd0\xcf"):
            raise save_again(_("{where}: this is an old .xls or .doc file, or has a password.", where=where))
        raise save_again(_("{where}: this is {kind}.", where=where, kind=kind))
    unreadable = save_again(
        _("{where}: this is not text, or its letters are in an old encoding.", where=where)
    )
    try:
        text = text_from(content, where).rstrip("\x1a")
    except BadFile:
        raise unreadable from None
    if re.search("[\0-\x08]", text):
        raise unreadable
    if re.match(r'\s*[{[]\s*["{]', text):
        raise BadFile(_("{where}: this looks like JSON, and a class list is a table of names.", where=where))
    if text.count("\n") > 20 * MAX_ROWS:  # Blank ones count here.
        raise _too_long(where)
    return text


def _in_text(text: str, where: str) -> Table:
    """The separator is the one that gives the best header, or else the likeliest."""
    try:
        splits = [
            list(csv.reader(io.StringIO(f"{way}\n{_END}"), delimiter=separator, skipinitialspace=True))
            for way, separator in _ways_to_split(text)
        ]
    except (csv.Error, ValueError):
        raise save_again(_("{where}: this cannot be read as a table.", where=where)) from None
    readings = [(rows, _under_a_header(_tidied(rows[:-1], where))) for rows in splits]
    rows, table = max(readings, key=lambda reading: _fit(reading[1]) if reading[1] else (0, 0))
    table = table or _without_a_header(_tidied(rows[:-1], where))
    cells = (cell for at, role in enumerate(table.roles) if role for cell in table.column(at))
    if rows[-1] != [_END] or any(_ROWS_IN_A_CELL.search(cell) for cell in cells):
        raise BadFile(_('{where}: a quotation mark (") is never closed, so rows run together.', where=where))
    return table


def _ways_to_split(text: str) -> list[tuple[str, str]]:
    if stated := re.match(r'"?sep=(.)"?[,;\t]*\n', text, re.IGNORECASE):
        return [(text[stated.end() :], stated[1])]
    lines = [line for line in text.split("\n") if line.strip()]
    if len(lines) == 1 and (people := _pasted_in_one_line(lines[0])):
        return [("\n".join(people), "\t")]
    common = [each for each in "\t;|" if 2 * sum(each in line for line in lines) > len(lines)]
    others = [each for each in ",\t;|" if each in text and each not in common]
    # Typed by hand, "Lovelace, Ada" has no quotation marks round it.
    typed = (_COMMA_IN_A_NAME.sub(_KEPT_COMMA, text), ",")
    return [*((text, each) for each in common), typed, *((text, each) for each in others)]


def _pasted_in_one_line(line: str) -> list[str]:
    pieces = list(filter(None, map(str.strip, line.split(";" if ";" in line else ","))))
    are_names = all(" " in each for each in pieces) or (len(pieces) > 2 and not re.search(r"[@\d]", line))
    return (
        pieces if are_names and "\t" not in line and not is_a_header(pieces[:MAX_COLUMNS], above=[]) else []
    )


def _tidied(rows: Rows, where: str) -> Rows:
    filled = [row for row in rows if any(map(str.strip, row))]
    if len(filled) > MAX_ROWS:
        raise _too_long(where)
    return [list(map(_bare, row[:MAX_COLUMNS])) for row in filled]


def _too_long(where: str) -> BadFile:
    return BadFile(_("{where}: this has more than the limit of {most:,} rows.", where=where, most=MAX_ROWS))


def _bare(cell: str) -> str:
    """Platforms write ="007", so that Excel keeps the zeros."""
    text = cell.strip()[:_LONGEST_CELL].replace(_KEPT_COMMA, ",")
    return text[2:-1] if text.startswith('="') and text.endswith('"') else text


def _under_a_header(rows: Rows) -> Table | None:
    """A title may have a heading in it too, so the row with the most is the header."""
    tables = (
        Table(row, list(map(role_of, row)), rows[at + 1 :])
        for at, row in enumerate(rows[:_MOST_TITLES])
        if is_a_header(row, above=rows[:at])
    )
    table = max(tables, key=_fit, default=None)
    if table:
        emails = [at for at in range(len(table.roles)) if are_emails(table.column(at))]
        own = [at for at in emails if not is_about_another(table.headings[at])]
        if own and not any(table.roles[at] for at in own):
            table.roles[own[0]] = "id"
    return table


def _fit(table: Table) -> tuple[int, int]:
    return sum(map(bool, table.roles)), sum(len(row) == len(table.headings) for row in table.rows)


def _without_a_header(rows: Rows) -> Table:
    if not any(cell for row in rows for cell in row[1:]):
        rows = [list(line.groups("")) for row in rows if (line := _TYPED_LINE.fullmatch(row[0]))]
    return Table(*headed_by_contents(rows))
