"""Cells run as a notebook runs them, but in this process."""

import ast
import linecache
from itertools import count

_NUMBERS = count()


def run_cells(*cells, names=None):
    """The names that these cells leave behind."""
    names = {"__name__": "__main__", "In": []} if names is None else names
    for cell in cells:
        filename = f"<cell {next(_NUMBERS)}>"
        linecache.cache[filename] = (len(cell), None, cell.splitlines(keepends=True), filename)
        names["In"].append(cell)
        for statement in ast.parse(cell).body:
            exec(compile(ast.Module([statement], []), filename, "exec"), names)
    return names
