"""A teacher's notebook, however it was saved, in the shape of the kit's. Tidying it again changes nothing."""

import json
import re
from binascii import b2a_base64
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

from blockplay.base.class_names import OPENING_CODE
from blockplay.base.errors import BadFile
from blockplay.base.language import _
from blockplay.base.locks import lock
from blockplay.base.reading import read_bytes, read_json, within_limit
from blockplay.base.text import FENCE, one_line, quoted
from blockplay.base.writing import json_text

MAX_TITLE = 80
MAX_QUESTION = 160

_TITLE = re.compile(rf"{FENCE}|^# +(\S.*)\n?", re.MULTILINE)
_NUMBER_AND_MARKS = re.compile(r"^\d+\. +|[*`]| #+$")
_COMMENT = re.compile(rf"({FENCE}|`[^`\n]+`)|<!--(?s:.*?)(?:-->|\Z)", re.MULTILINE)
_PICTURE = re.compile(r"!\[([^\[\]]*)\]\(<?([^\n\"<>()]+(?:\(\d+\)[^\n\"<>()]*)?)>?(?:\"[^\n\"]*\")?\)")
_PICTURE_TYPES = {"png": "png", "jpg": "jpeg", "jpeg": "jpeg", "gif": "gif", "webp": "webp"}
_OPENS = re.compile(r"^(lesson *= *[\w.]*Lesson\(\s*(?:name *= *)?)([\"']).*?\2", re.MULTILINE)
_EXIT = re.compile(r"^[^#\n]*\blesson\.exit_ticket\(", re.MULTILINE)
_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")
# Not translated: it is a name.
_KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}

_Cell = dict[str, Any]


class Tidied(NamedTuple):
    title: str
    leading_question: str
    text: str


def tidied(path: Path, key: str, untitled: str) -> Tidied:
    """It has a title, opens the lesson `key`, has an exit ticket, holds its pictures, and is locked.

    Outputs, empty cells, raw cells and comments are left out, since they may give answers away.
    """
    cells = list(_cells(path))
    title = _shortened(_cut_title(cells) or untitled, MAX_TITLE)
    cells = [new_cell("markdown", f"# {title}", "title"), *(each for each in cells if each["source"].strip())]
    code = [each for each in cells if each["cell_type"] == "code"]
    for cell in code:
        cell["source"] = _OPENS.sub(rf'\1"{key}"', cell["source"])
    if not any(_OPENS.search(each["source"]) for each in code):
        if any(re.search(r"\bLesson\(", each["source"]) for each in code):
            raise BadFile(
                _(
                    '{path}: the line that opens the lesson should be: lesson = Lesson("{key}")',
                    path=path,
                    key=key,
                )
            )
        cells.insert(1, new_cell("code", OPENING_CODE.format(key=key), "opening"))
    # Not translated: it is translated with the rest of the notebook.
    if not any(_EXIT.search(each["source"]) for each in code):
        if not cells[-1]["source"].strip().casefold().endswith("## exit ticket"):
            cells.append(new_cell("markdown", "## Exit ticket", "exit-heading"))
        cells.append(new_cell("code", "lesson.exit_ticket()", "exit-ticket"))
    lock(cells)
    text = notebook_text(cells)
    within_limit(text.encode(errors="backslashreplace"), _("{path}, with its pictures", path=path))
    return Tidied(title, _leading_question(cells[1:]), text)


def new_cell(kind: str, source: str, name: str = "") -> _Cell:
    never_run: _Cell = {"execution_count": None, "outputs": []} if kind == "code" else {}
    return {"cell_type": kind, "id": name, "metadata": {}, "source": source, **never_run}


def notebook_text(cells: list[_Cell]) -> str:
    """A cell keeps its id if it can, since a pupil's code is known by it."""
    taken: set[str] = set()
    for number, cell in enumerate(cells):
        while cell["id"] in taken or not _ID.fullmatch(cell["id"]):
            cell["id"], number = f"cell-{number}", number + len(cells)
        taken.add(cell["id"])
    metadata = {"kernelspec": _KERNEL, "language_info": {"name": "python"}}
    return json_text({"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5})


def without_pictures(text: str) -> str:
    return re.sub(r"\(data:image/\w+;base64,[\w+/=]*\)", "(data:,)", text)


def unlocked(text: str) -> str:
    """A notebook in which every cell can be changed. It is the same text if there was no lock."""
    notebook = json.loads(text)
    tables = [cell["metadata"] for cell in notebook["cells"] if isinstance(cell.get("metadata"), dict)]
    locks = [table.pop(name, True) for table in tables for name in ("editable", "deletable")]
    return text if all(locks) else json_text(notebook)


def _cells(path: Path) -> Iterator[_Cell]:
    notebook = read_json(path)
    if not (isinstance(notebook, dict) and isinstance(notebook.get("cells"), list)):
        raise BadFile(
            _("{path}: this is not a notebook, or a very old one. Save it again from JupyterLab.", path=path)
        )
    for number, cell in enumerate(notebook["cells"], 1):
        try:
            kind, source = cell["cell_type"], "".join(cell["source"]).replace("\r\n", "\n")
            source = source.encode(errors="replace").decode()  # Half an emoji cannot be written.
            if kind == "markdown":
                source = _with_pictures(_COMMENT.sub(r"\1", source), cell.get("attachments") or {}, path)
            elif kind not in ("code", "raw"):
                raise ValueError
        except BadFile as error:
            raise BadFile(
                _("{file}, cell {number}: {reason}", file=path, number=number, reason=error)
            ) from None
        except (LookupError, TypeError, AttributeError, ValueError):
            raise BadFile(
                _(
                    "{path}: cell {number} is damaged. Save it again from JupyterLab.",
                    path=path,
                    number=number,
                )
            ) from None
        if kind != "raw":
            yield new_cell(kind, source, str(cell.get("id", "")))


def _with_pictures(markdown: str, attachments: dict[str, Any], notebook: Path) -> str:
    def held(found: re.Match[str]) -> str:
        place = unquote(found[2].strip())
        if re.match("(?i)https?:|data:", place):
            return found[0]
        name = place.removeprefix("attachment:")
        kind = _PICTURE_TYPES.get(name.rpartition(".")[2].casefold())
        if name == place and kind and not (Path(name).anchor or ".." in Path(name).parts):
            content = b2a_base64(read_bytes(notebook.parent / name)).decode()
        else:
            attached = {unquote(each): forms for each, forms in attachments.items()}.get(name, {})
            kind = next((each for each in _PICTURE_TYPES.values() if f"image/{each}" in attached), None)
            if kind is None:
                raise BadFile(
                    _(
                        "the picture {name} should be a PNG, JPEG, GIF or WebP, pasted into the cell or "
                        "kept in the notebook's folder.",
                        name=quoted(name),
                    )
                )
            content = "".join(attached[f"image/{kind}"])
        return f"![{found[1]}](data:image/{kind};base64,{re.sub('[^A-Za-z0-9+/=]', '', content)})"

    pieces = re.split(rf"(?m)({FENCE}|`[^`\n]+`)", markdown)
    return "".join(each if is_code % 2 else _PICTURE.sub(held, each) for is_code, each in enumerate(pieces))


def _cut_title(cells: list[_Cell]) -> str:
    for cell in (each for each in cells if each["cell_type"] == "markdown"):
        source = cell["source"]
        if found := next((each for each in _TITLE.finditer(source) if each[1]), None):
            cell["source"] = source[: found.start()] + source[found.end() :]
            return _NUMBER_AND_MARKS.sub("", found[1].strip()).strip()
    return ""


def _leading_question(cells: list[_Cell]) -> str:
    """The first question above the first part."""
    opening = "\n\n".join(each["source"] for each in cells if each["cell_type"] == "markdown")
    text = re.sub(r"\]\([^()]*\)|!?\[|[*`]", "", re.split(r"(?m)^##? ", opening)[0])
    sentences = re.split(r"(?<=[.!?？])\s+|\n\n", text)
    return _shortened(
        next((each for each in sentences if each.strip().endswith(("?", "？"))), ""), MAX_QUESTION
    )


def _shortened(text: str, most: int) -> str:
    line = one_line(" ".join(text.split()))
    return line if len(line) <= most else f"{line[: most - 1]}…"
