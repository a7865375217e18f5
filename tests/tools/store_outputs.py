"""Run notebooks and store the text that nbval compares: python tests/tools/store_outputs.py NOTEBOOK…

A cell that shows a widget keeps nothing, since a stored widget opens as an error. The kit's own
notebooks also get their locks.
"""

import os
import sys
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from blockplay.base.locks import lock
from blockplay.base.places import kit_folder

WIDGET = "application/vnd.jupyter.widget-view+json"
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def store_outputs(path):
    notebook = nbformat.read(path, as_version=4)
    notebook.metadata.update(nbformat.from_dict(METADATA))
    with tempfile.TemporaryDirectory() as work, tempfile.TemporaryDirectory() as empty_class:
        os.environ.update(BLOCKPLAY_WORK=work, BLOCKPLAY_CLASS=empty_class)
        options = {"store_widget_state": False, "record_timing": False, "coalesce_streams": True}
        NotebookClient(notebook, timeout=600, **options).execute(cwd=str(path.parent))
    notebook.metadata.update(nbformat.from_dict(METADATA))
    for number, cell in enumerate(notebook.cells, 1):
        cell.id = f"cell-{number}"
        if cell.cell_type == "code" and not _is_plain_text(cell.outputs):
            cell.outputs, cell.execution_count = [], None
    if path.resolve().parent == kit_folder("notebooks"):
        lock(notebook.cells)
    nbformat.write(notebook, path)


def _is_plain_text(outputs):
    return bool(outputs) and not any(WIDGET in output.get("data", {}) for output in outputs)


if __name__ == "__main__":
    for name in sys.argv[1:] or sys.exit(__doc__):
        store_outputs(Path(name))
