"""The cells of an .xlsx or .ods file, as text."""

import io
import re
from collections.abc import Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from blockplay.base.errors import BadFile
from blockplay.base.language import _
from blockplay.course.report.archives import Allowance, Archive

MAX_UNPACKED_BYTES = 10_000_000
MAX_COLUMNS = 100
"""Those further right hold marks, and are not read."""

Rows = list[list[str]]

_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


def sheets_in(content: bytes, where: str) -> list[Rows]:
    book = _Book(content, where)
    try:
        if "xl/workbook.xml" in book.parts:
            return list(_xlsx_sheets(book))
        tables = book.xml("content.xml").iterfind(".//{*}spreadsheet/{*}table")
        sheets = [[_ods_row(row) for row in table.iter(f"{_ODS}table-row")] for table in tables]
    except BadFile:
        raise
    except (ElementTree.ParseError, LookupError, ValueError):
        raise BadFile(
            _("{where}: this spreadsheet is damaged. Save it again, as .xlsx or as CSV.", where=where)
        ) from None
    if not sheets:
        raise BadFile(
            _(
                "{where}: this is a ZIP or a document, and no .xlsx or .ods spreadsheet. "
                "Export the list as CSV or for Excel.",
                where=where,
            )
        )
    return sheets


class _Book:
    def __init__(self, content: bytes, where: str) -> None:
        self._archive, self._where = Archive(io.BytesIO(content), where, Allowance()), where
        self._room = MAX_UNPACKED_BYTES
        self.parts = {"/".join(parts): entry for parts, entry in self._archive.files()}

    def xml(self, name: str) -> Element:
        """A part that is missing is empty."""
        if name not in self.parts:
            return Element("missing")
        content = self._archive.read(self.parts[name], self._where, self._room + 1)
        self._room -= len(content)
        if self._room < 0:
            raise BadFile(
                _(
                    "{where}: this spreadsheet unpacks past the limit of {most} MB. "
                    "Save the class's sheet as CSV.",
                    where=self._where,
                    most=MAX_UNPACKED_BYTES // 1000000,
                )
            )
        if b"<!DOCTYPE" in content.replace(b"\0", b""):  # Its entities could grow without end.
            raise ValueError(name)
        return ElementTree.fromstring(content)


def _xlsx_sheets(book: _Book) -> Iterator[Rows]:
    strings = list(map(_xlsx_text, book.xml("xl/sharedStrings.xml")))
    digits = _least_digits(book.xml("xl/styles.xml"))
    # Not translated: it is the file's own word.
    targets = {link.get("Id"): link.get("Target", "") for link in book.xml("xl/_rels/workbook.xml.rels")}
    for sheet in book.xml("xl/workbook.xml").iterfind(".//{*}sheet"):
        if sheet.get("state", "visible") == "visible":
            [link] = (value for key, value in sheet.items() if key.endswith("}id"))
            part = book.xml("xl/" + targets[link].removeprefix("/xl/"))
            yield [_xlsx_row(row, strings, digits) for row in part.iterfind(".//{*}row[{*}c]")]


def _xlsx_row(row: Element, strings: list[str], digits: dict[str, int]) -> list[str]:
    cells: list[str] = []
    for cell in row.iterfind("{*}c"):
        column = 0
        for letter in cell.get("r", "").rstrip("0123456789")[:3]:
            column = 26 * column + ord(letter) - ord("A") + 1
        if column > MAX_COLUMNS:
            break
        kind, value = cell.get("t", "n"), cell.findtext("{*}v", "")
        if kind == "s" and value:
            value = strings[int(value)]
        elif kind == "inlineStr":
            value = "".join(map(_xlsx_text, cell.iterfind("{*}is")))
        elif kind == "n" and value:
            whole = value if value.isdigit() or not float(value).is_integer() else f"{float(value):.0f}"
            value = whole.zfill(digits.get(cell.get("s", ""), 0))
        if value:
            cells += [""] * (column - 1 - len(cells))
        if value or not column:
            cells.append(value)
    return cells


def _xlsx_text(string: Element) -> str:
    """Without the guide to pronunciation that Japanese names carry."""
    return "".join(each.text or "" for each in [*string.iterfind("{*}t"), *string.iterfind("{*}r/{*}t")])


def _least_digits(styles: Element) -> dict[str, int]:
    """By style. An id that shows as 00123 may be the number 123, in the format 00000."""
    codes = {each.get("numFmtId"): each.get("formatCode", "") for each in styles.iterfind(".//{*}numFmt")}
    used = (codes.get(each.get("numFmtId"), "") for each in styles.iterfind("{*}cellXfs/{*}xf"))
    return {str(style): len(code) for style, code in enumerate(used) if re.fullmatch("0{1,30}", code)}


def _ods_row(row: Element) -> list[str]:
    cells: list[str] = []
    for cell in row:
        for space in cell.iterfind(".//{*}s"):
            space.text = " "
        text = " ".join("".join(line.itertext()) for line in cell.iterfind("{*}p"))
        cells += [text] * min(int(cell.get(f"{_ODS}number-columns-repeated", 1)), MAX_COLUMNS - len(cells))
    return cells if any(cells) else []
