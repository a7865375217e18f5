"""The cells that a learner has changed, each known by its notebook and a key.

On the page each is a file in `my-work/code/<notebook>/`. In JupyterLab they are in the learner's notebooks.
"""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import TypeAlias
from zlib import crc32

CODE_FOLDER = "code"
PLAIN_NAME = re.compile(r"[a-z0-9_-]{1,50}")
"""A notebook's name or a key. They become parts of paths, and ids of cells."""
PLACE = re.compile(r"^(\d+)_(\d+)_")
"""An added cell's key starts with the number of the kit's cell above it, and how far below that it is."""

Cells: TypeAlias = dict[str, str]
"""One notebook's, from key to code."""


def cell_key(first_version: str) -> str:
    """An exercise's name, which outlives a rewording of its cell. Any other cell has only its checksum."""
    checked = re.search(r"^lesson\.check\(([a-z0-9_]+)\)", first_version, re.MULTILINE)
    return checked[1] if checked else code_checksum(first_version)


def code_checksum(text: str) -> str:
    return f"{crc32(text.strip().encode(errors='backslashreplace')):08x}"


def main_key(key: str) -> str:
    """The same for every version of one cell, wherever it stands."""
    return PLACE.sub("", key).partition("-")[0][:40]


def additions(present: Cells, offered: Iterable[tuple[str, str]]) -> Cells:
    """The code that is not there yet. Where its key is taken, it gets one beside that."""
    added: Cells = {}
    known = {"", *map(str.strip, present.values())}
    for wanted, code in offered:
        if code.strip() not in known:
            key = wanted
            while key in present or key in added:
                key = f"{main_key(key)}-{code_checksum(key + code)}"
            added[key] = code
            known.add(code.strip())
    return added


def code_file(saved_work: Path, notebook: str, key: str) -> Path:
    return saved_work / CODE_FOLDER / notebook / f"{key}.py"
