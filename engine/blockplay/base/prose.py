"""Markdown in the language that is spoken. Each paragraph, heading, item and table row is one message."""

import re
from copy import deepcopy
from typing import Any

from blockplay.base.language import ENGLISH, N_pgettext, pgettext, spoken
from blockplay.base.text import FENCE, without_accents

CONTEXT = "text"
MANUAL = ("docs/teachers.md", "lessons/README.md")
"""The pages of the manual that are translated."""
CALLS = {
    N_pgettext("text", "Try it."): "try",
    N_pgettext("text", "Think about it."): "think",
    N_pgettext("text", "What today added."): "think",
}
"""In bold, each starts a paragraph of its own kind. One to try speaks of the screen."""

_ITEM = r" *(?:[-*]|\d+\.) +"
_GOES_ON = rf"(?:\n(?!{_ITEM}| *[|#]| *```) *\S.*)*"
_PASSAGE = re.compile(
    rf"{FENCE}|^(?P<hashes>#+ +)(?P<heading>.+)|^(?P<row>\|.*)"
    rf"|^(?P<start>{_ITEM}| *)(?P<text>\S.*{_GOES_ON})",
    re.MULTILINE,
)
_LONG_TABLE = re.compile(r"(?<=-\|\n)(?:\|.*(?:\n|\Z)){50,}")
_HEADING = re.compile("^#+ +(.+)", re.MULTILINE)
_CODE = re.compile("`[^`]*`")
_WORD = re.compile(r"[^\W\d_]{2}")


def passages_in(markdown: str) -> list[str]:
    return list(filter(None, map(_message, _PASSAGE.finditer(markdown))))


def call_of(bold: str) -> str | None:
    """The kind of paragraph that starts with these words, translated or not."""
    return next((kind for call, kind in CALLS.items() if bold in (call, pgettext(CONTEXT, call))), None)


def translated(markdown: str) -> str:
    """A passage that has no translation, and every block of code, stays just as it is."""
    if spoken() is ENGLISH:
        return markdown
    text = _PASSAGE.sub(_translation, markdown)
    is_glossary = (table := _LONG_TABLE.search(markdown)) and table[0] == _in_alphabetical_order(table)
    return _LONG_TABLE.sub(_in_alphabetical_order, text) if is_glossary else text


def translated_notebook(notebook: Any) -> Any:
    """A copy with other text, and the same code, ids and locks."""
    notebook = deepcopy(notebook)
    cells = [cell for cell in notebook["cells"] if cell["cell_type"] == "markdown"]
    headings = [each for cell in cells for each in _HEADING.findall("".join(cell["source"]))]
    for cell in cells:
        text = translated("".join(cell["source"]))
        for heading in headings:
            text = text.replace(_link_to(heading), _link_to(pgettext(CONTEXT, heading)))
        cell["source"] = text.splitlines(keepends=True)
    if "title" in notebook["metadata"]:
        notebook["metadata"]["title"] = translated(notebook["metadata"]["title"])
    return notebook


def _link_to(heading: str) -> str:
    """A translation keeps its links in English, and JupyterLab names a section by what it shows."""
    return f"](#{heading.replace(' ', '-')})"


def _in_alphabetical_order(table: re.Match[str]) -> str:
    rows = sorted(
        table[0].splitlines(), key=lambda row: without_accents(row.split("|")[1]).casefold().strip()
    )
    return "\n".join(rows) + table[0][len(table[0].rstrip()) :]


def _message(found: re.Match[str]) -> str:
    """Where a line breaks means nothing, so wrapping it anew loses no translation."""
    written = found["heading"] or found["row"] or found["text"] or ""
    return re.sub(r" *\n *", " ", written).strip() if _WORD.search(_CODE.sub("", written)) else ""


def _translation(found: re.Match[str]) -> str:
    english = _message(found)
    new = pgettext(CONTEXT, english)
    return found[0] if new == english else f"{found['hashes'] or found['start'] or ''}{new}"
