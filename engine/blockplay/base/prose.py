"""Markdown in the language that is spoken. Each paragraph, heading, item and table row is one message."""

import re
from copy import deepcopy
from typing import Any

from blockplay.base.language import ENGLISH, pgettext, spoken
from blockplay.base.text import FENCE

CONTEXT = "text"

_ITEM = r" *(?:[-*]|\d+\.) +"
_GOES_ON = rf"(?:\n(?!{_ITEM}| *[|#]| *```) *\S.*)*"
_PASSAGE = re.compile(
    rf"{FENCE}|^(?P<hashes>#+ +)(?P<heading>.+)|^(?P<row>\|.*)"
    rf"|^(?P<start>{_ITEM}| *)(?P<text>\S.*{_GOES_ON})",
    re.MULTILINE,
)
_CODE = re.compile("`[^`]*`")
_WORD = re.compile(r"[^\W\d_]{2}")


def passages_in(markdown: str) -> list[str]:
    return list(filter(None, map(_message, _PASSAGE.finditer(markdown))))


def translated(markdown: str) -> str:
    """A passage that has no translation, and every block of code, stays just as it is."""
    return markdown if spoken() is ENGLISH else _PASSAGE.sub(_translation, markdown)


def translated_notebook(notebook: Any) -> Any:
    """A copy with other text, and the same code, ids and locks."""
    notebook = deepcopy(notebook)
    for cell in notebook["cells"]:
        if cell["cell_type"] == "markdown":
            cell["source"] = translated("".join(cell["source"])).splitlines(keepends=True)
    if "title" in notebook["metadata"]:
        notebook["metadata"]["title"] = translated(notebook["metadata"]["title"])
    return notebook


def _message(found: re.Match[str]) -> str:
    """Where a line breaks means nothing, so wrapping it anew loses no translation."""
    written = found["heading"] or found["row"] or found["text"] or ""
    return re.sub(r" *\n *", " ", written).strip() if _WORD.search(_CODE.sub("", written)) else ""


def _translation(found: re.Match[str]) -> str:
    english = _message(found)
    new = pgettext(CONTEXT, english)
    return found[0] if new == english else f"{found['hashes'] or found['start'] or ''}{new}"
