"""The cells that a learner has changed, each known by its notebook and a key.

On the page each is a file in `my-work/code/<notebook>/`. In JupyterLab they are in the learner's notebooks.
"""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import TypeAlias
from zlib import crc32

from blockplay.base.fields import Fields
from blockplay.base.reading import text_from
from blockplay.base.text import quoted

CODE_FOLDER = "code"
PLAIN_NAME = re.compile(r"[a-z0-9_-]{1,50}")
"""A notebook's name or a key. They become parts of paths, and ids of cells."""

Cells: TypeAlias = dict[str, str]
"""One notebook's, from key to code."""


def cell_key(first_version: str) -> str:
    """An exercise's name, which outlives a rewording of its cell. Any other cell has only its checksum."""
    checked = re.search(r"^lesson\.check\(([a-z0-9_]+)\)", first_version, re.MULTILINE)
    return checked[1] if checked else checksum(first_version)


def checksum(text: str) -> str:
    return f"{crc32(text.strip().encode(errors='backslashreplace')):08x}"


def main_key(key: str) -> str:
    """That of the cell beside which this one stands."""
    return key.partition("-")[0][:40]


def additions(present: Cells, offered: Iterable[tuple[str, str]]) -> Cells:
    """The code that is not there yet. Where its key is taken, it gets one beside that."""
    added: Cells = {}
    known = {"", *map(str.strip, present.values())}
    for wanted, code in offered:
        if code.strip() not in known:
            key = wanted
            while key in present or key in added:
                key = f"{main_key(key)}-{checksum(key + code)}"
            added[key] = code
            known.add(code.strip())
    return added


def code_file(saved_work: Path, notebook: str, key: str) -> Path:
    return saved_work / CODE_FOLDER / notebook / f"{key}.py"


def cells_from_data(data: object, where: str) -> dict[str, Cells]:
    notebooks = Fields(data, where, None)
    found: dict[str, Cells] = {}
    for notebook in notebooks:
        table = notebooks.table(notebook, None)
        cells = found.setdefault(_plain_name(notebooks, notebook), {})
        for key in table:
            as_saved = text_from(table.text(key).encode(errors="backslashreplace"), where)
            cells |= additions(cells, [(_plain_name(table, key), as_saved)])
    return found


def _plain_name(table: Fields, typed: str) -> str:
    if not PLAIN_NAME.fullmatch(name := typed.strip().casefold()):
        table.refuse(f"{quoted(typed)} should be up to 50 letters, digits, hyphens and underscores.")
    return name
