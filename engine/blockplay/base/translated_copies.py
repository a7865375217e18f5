"""A learner's copy of a notebook, in any language. Only text that is still the kit's ever changes.

The original that is kept of each copy is in English. A translated cell holds a checksum, which tells it from
one that its owner has changed, whatever has become of the catalogue since.
"""

import json
import os
from pathlib import Path
from typing import Any
from zlib import crc32

from blockplay.base.language import ENGLISH, speaking
from blockplay.base.locks import source_of
from blockplay.base.originals import original_path, text_or_none
from blockplay.base.places import kit_folder
from blockplay.base.prose import translated_notebook
from blockplay.base.writing import json_text, write_text

_MARK = "blockplay_translated"
_NO_NOTEBOOK = (ValueError, LookupError, TypeError, AttributeError, RecursionError)

_Cell = dict[str, Any]


def holds_the_kits_own(folder: Path) -> bool:
    """In a clone, people may open the very notebooks that everyone's copies are made from."""
    return os.path.realpath(folder) == os.path.realpath(kit_folder("notebooks"))


def translate_copies(folder: Path) -> None:
    """Put each notebook that was handed out into the language that is spoken."""
    for path in sorted(folder.glob("*.ipynb")):
        theirs = text_or_none(path)
        if theirs and (text := translated_text(theirs, english_of(path))) != theirs:
            write_text(path, text)


def english_of(copy: Path) -> str:
    """Empty for a notebook that is no copy."""
    if holds_the_kits_own(copy.parent):
        return ""
    original = text_or_none(original_path(copy.parent, copy.name))
    return original or text_or_none(kit_folder("notebooks") / copy.name) or ""


def translated_text(theirs: str, original: str) -> str:
    """The very same text, if there is nothing to translate or it is no notebook."""
    try:
        notebook = json.loads(theirs)
        new = _translated(notebook, json.loads(original))
    except _NO_NOTEBOOK:
        return theirs
    return theirs if new == notebook else json_text(new)


def in_english(theirs: str, original: str) -> str:
    with speaking(ENGLISH):
        return translated_text(theirs, original)


def _translated(theirs: Any, original: Any) -> Any:
    pairs = zip(original["cells"], translated_notebook(original)["cells"], strict=True)
    texts = {old["id"]: (old, new) for old, new in pairs if old["cell_type"] == "markdown" and "id" in old}
    cells = [_cell(each, *texts[each["id"]]) if each.get("id") in texts else each for each in theirs["cells"]]
    return theirs | {"cells": cells}


def _cell(theirs: _Cell, english: _Cell, wanted: _Cell) -> _Cell:
    metadata = dict(theirs["metadata"])
    is_the_kits = metadata.pop(_MARK, None) == _mark(english, theirs) or source_of(theirs) == source_of(
        english
    )
    if not is_the_kits or theirs["cell_type"] != "markdown" or source_of(theirs) == source_of(wanted):
        return theirs
    if source_of(wanted) == source_of(english):
        return theirs | {"metadata": metadata, "source": english["source"]}
    return theirs | {"metadata": metadata | {_MARK: _mark(english, wanted)}, "source": wanted["source"]}


def _mark(english: _Cell, translation: _Cell) -> str:
    return f"{crc32(ascii([source_of(english), source_of(translation)]).encode()):08x}"
