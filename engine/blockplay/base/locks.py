"""What keeps a stray key out of a notebook's text and labs: metadata that JupyterLab obeys."""

import json
import re
from difflib import ndiff
from typing import Any

from blockplay.base.writing import json_text

# Not translated: it is looked for in the English.
OWN_PART = "Go deeper.*|Build it"
"""The headings from which on the code is the learner's: in a lesson, and in a project."""
MOST_STRAY_KEYS = 3
_ONLY_SHOWS = re.compile(r'lesson\.((lab|ask)\("[^"]*"|exit_ticket\()\)')

_Cell = dict[str, Any]


def lock(cells: list[_Cell]) -> None:
    """None of the kit's cells can be deleted, and only the learner's own code can be edited."""
    is_own_part = False
    for cell in cells:
        is_own_part = is_own_part or starts_own_part(cell)
        cell.setdefault("metadata", {})["deletable"] = False
        if not (is_own_part and cell["cell_type"] == "code") or _ONLY_SHOWS.fullmatch(source_of(cell)):
            cell["metadata"]["editable"] = False


def starts_own_part(cell: _Cell) -> bool:
    return bool(re.search(rf"^## (?:{OWN_PART}) *$", source_of(cell), re.MULTILINE))


def with_locks(theirs: str, original: str) -> str:
    """A copy from a kit that had no locks gets them. A cell that has had its lock is left as it is."""
    try:
        notebook, first = json.loads(theirs), json.loads(original)["cells"]
        lock(first)
        kits = {cell["id"]: cell for cell in first}
        due = [
            cell
            for cell in notebook["cells"]
            if cell.get("id") in kits and "deletable" not in cell["metadata"]
        ]
        for cell in due:
            _lock_like(kits[cell["id"]], cell)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):  # It is no notebook.
        return theirs
    return json_text(notebook) if due else theirs


def was_only_run(theirs: str, original: str) -> bool:
    """JupyterLab saves a notebook by itself, with nothing of its owner's in it."""
    try:
        return _written_in(theirs) == _written_in(original)
    except (ValueError, LookupError, TypeError, RecursionError):
        return False


def _lock_like(kits: _Cell, cell: _Cell) -> None:
    cell["metadata"] |= kits["metadata"]
    if "code" in (kits["cell_type"], cell["cell_type"]) and "editable" in kits["metadata"]:
        if _are_a_slip_apart(source_of(kits), source_of(cell)):
            cell["source"] = kits["source"]
        else:  # Its owner's code, which they must be able to mend.
            del cell["metadata"]["editable"]


def _are_a_slip_apart(first: str, second: str) -> bool:
    if second.count("#") > first.count("#"):  # A line that was made a comment is switched off on purpose.
        return False
    is_as_long = abs(len(first) - len(second)) <= MOST_STRAY_KEYS
    return is_as_long and sum(step[0] in "+-" for step in ndiff(first, second)) <= MOST_STRAY_KEYS


def _written_in(notebook: str) -> list[str]:
    return [source for source in map(source_of, json.loads(notebook)["cells"]) if source.strip()]


def source_of(cell: _Cell) -> str:
    return "".join(cell["source"])
