"""Finding the table in a class list's file: its separator or its sheet, its header, and its columns."""

import csv
import io
import re
from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from blockplay.base.errors import BadFile
from blockplay.base.reading import text_from
from blockplay.base.slips import document_kind
from blockplay.base.text import words_of_name
from blockplay.course.report.archives import SIGNATURES
from blockplay.course.report.headings import Role, role_of
from blockplay.course.report.workbooks import MAX_COLUMNS, Rows, sheets_in

MAX_ROWS = 5000
SAVE_AGAIN = 'Open it in a spreadsheet, and save it as .xlsx or as "CSV UTF-8".'

_MOST_TITLES = 30
_EMAIL = r"[^\s@<>,;()]{1,64}@[^\s@<>,;()]{1,255}"
_COMMA_IN_A_NAME = re.compile(r",(?= [^\W\d_][^,@\d\n]{0,80}(?:,|$))", re.MULTILINE)
_KEPT_COMMA = "\ufdd0"  # Unicode keeps this one out of every text.
_TYPED_LINE = re.compile(rf"(?:\d+[.)] |[-*•] )?(.*?)(?:[ ,:–-]+[<(]?({_EMAIL})[>)]?[,;]?)?", re.DOTALL)
_LONGEST_CELL = 300


class Table(NamedTuple):
    headings: list[str]
    roles: list[Role | None]
    rows: Rows
    """Those below the header, if there is one."""


def table_in(content: bytes, where: str) -> Table:
    is_a_workbook = content.startswith(SIGNATURES)
    sheets = sheets_in(content, where) if is_a_workbook else _splits(_text(content, where), where)
    readings = [_tidied(rows, where) for rows in sheets]
    headed = list(filter(None, map(_under_a_header, readings)))
    if is_a_workbook and len(headed) > 1:
        raise BadFile(f"{where}: {len(headed)} sheets have a list of names. Save the class's sheet as CSV.")
    return max(headed, key=_fit) if headed else _by_contents(next(filter(None, readings), []))


def _text(content: bytes, where: str) -> str:
    if kind := document_kind(content):
        kind = "an old .xls or .doc file, or has a password" if content.startswith(b"\xd0\xcf") else kind
        raise BadFile(f"{where}: this is {kind}. {SAVE_AGAIN}")
    try:
        text = text_from(content, where).rstrip("\x1a")
    except BadFile:
        text = "\0"
    if re.search("[\0-\x08]", text):
        raise BadFile(f"{where}: this is not text, or its letters are in an old encoding. {SAVE_AGAIN}")
    if text.lstrip().startswith(("{", "[")):
        raise BadFile(f"{where}: this looks like JSON, and a class list is a table of names.")
    return text


def _splits(text: str, where: str) -> list[Rows]:
    """Each way to read it, the likeliest first."""
    if stated := re.match(r'"?sep=(.)"?[,;\t]*\n', text, re.IGNORECASE):
        ways = [(text[stated.end() :], stated[1])]
    else:
        lines = [line for line in text.split("\n", MAX_ROWS) if line.strip()]
        common = [each for each in "\t;|" if 2 * sum(each in line for line in lines) > len(lines)]
        # Typed by hand, "Lovelace, Ada" has no quotation marks round it.
        ways = [(text, each) for each in common] + [(_COMMA_IN_A_NAME.sub(_KEPT_COMMA, text), ",")]
        ways += [(text, each) for each in ",\t;|" if each in text and each not in common]
    if text.count("\n") > 20 * MAX_ROWS:
        raise _too_long(where)
    try:
        return [
            list(csv.reader(io.StringIO(way), delimiter=mark, skipinitialspace=True)) for way, mark in ways
        ]
    except (csv.Error, ValueError):
        raise BadFile(f"{where}: this cannot be read as a table. {SAVE_AGAIN}") from None


def _tidied(rows: Rows, where: str) -> Rows:
    filled = [row for row in rows if any(map(str.strip, row))]
    if len(filled) > MAX_ROWS:
        raise _too_long(where)
    return [list(map(_bare, row[:MAX_COLUMNS])) for row in filled]


def _too_long(where: str) -> BadFile:
    return BadFile(f"{where}: this has more than the limit of {MAX_ROWS:,} rows.")


def _bare(cell: str) -> str:
    """Platforms write ="007", so that Excel keeps the zeros."""
    text = cell[:_LONGEST_CELL].replace(_KEPT_COMMA, ",").strip()
    return text[2:-1] if text.startswith('="') and text.endswith('"') else text


def _under_a_header(rows: Rows) -> Table | None:
    """A title may have a heading in it too, so the row with the most is the header."""
    tables = (Table(row, list(map(role_of, row)), rows[at:]) for at, row in enumerate(rows[:_MOST_TITLES], 1))
    return max((each for each in tables if set(each.roles) - {None, "id"}), key=_fit, default=None)


def _fit(table: Table) -> tuple[int, int]:
    return sum(map(bool, table.roles)), sum(len(row) == len(table.headings) for row in table.rows)


def _by_contents(rows: Rows) -> Table:
    """For a list with no header, or with one in another language."""
    if not any(cell for row in rows for cell in row[1:]):
        rows = [list(line.groups("")) for row in rows if (line := _TYPED_LINE.fullmatch(row[0]))]
    columns = list(zip_longest(*rows, fillvalue=""))
    kinds = list(map(_kind_of, columns))
    ids = [at for at, kind in enumerate(kinds) if kind in ("Email", "ID")]
    names = [at for at, kind in enumerate(kinds) if kind == "Name"][:2]
    if names[1:] and (
        names[1] > names[0] + 1 or (_mostly(columns[names[0]], " ") and _repeats(columns[names[1]]))
    ):
        names.pop()
    roles: list[Role | None] = ["id" if at in ids else None for at in range(len(columns))]
    if len(names) == 2 and _is_family_first(*(columns[at] for at in names), rows):
        names.reverse()
    for at, role in zip(names, ("name", "family"), strict=False):
        roles[at] = role
    # Above the first pupil, a title lacks the other columns, and a header has words in place of ids.
    headings = kinds
    for at, row in enumerate(rows[:_MOST_TITLES]):
        cells = [row[each] for each in ids if each < len(row)]
        if any(re.search(r"[@\d]", cell) for cell in cells):
            break
        if cells and all(cells):
            headings, rows = row + kinds[len(row) :], rows[at + 1 :]
            break
    return Table(headings, roles, rows)


def _kind_of(column: tuple[str, ...]) -> str:
    cells = list(filter(None, column))
    if _mostly(cells, f"^{_EMAIL}$"):
        return "Email"
    if 2 * len(cells) <= len(column) or (len(cells) > 3 and len(set(cells)) <= 2):
        return ""
    if _mostly(cells, r"^(?=.*\d)[\w-]{3,}$") and not _mostly(cells, r"^\d+-\d+-\d+$"):
        return "" if _repeats(cells) else "ID"
    return "Name" if _mostly(cells, r"[^\W\d_]{2}|[^\0-\u02ff]") else ""


def _mostly(cells: Sequence[str], pattern: str) -> bool:
    return 2 * sum(bool(re.search(pattern, cell)) for cell in cells) > len(cells)


def _repeats(cells: Sequence[str]) -> bool:
    return 4 * len(set(cells)) <= 3 * len(cells)


def _is_family_first(left: tuple[str, ...], right: tuple[str, ...], rows: Rows) -> bool:
    """Family names may be in capitals, and an e-mail tends to start as the given name does."""
    votes: Counter[bool] = Counter()
    for one, other, row in zip(left, right, rows, strict=True):
        email = "".join(words_of_name(next((cell for cell in row if "@" in cell), "")))
        for is_second, name in ((False, one), (True, other)):
            votes[not is_second] += 2 * name.isupper()
            votes[is_second] += email[:1] == "".join(words_of_name(name))[:1]
    return votes[True] > votes[False]
