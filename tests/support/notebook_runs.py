"""A pytest plug-in: nbval runs each notebook as a new learner. Fixtures do not reach its kernels."""

import os
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

FOLDERS = ("BLOCKPLAY_WORK", "BLOCKPLAY_CLASS", "IPYTHONDIR")


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    if item.path.suffix == ".ipynb":
        os.environ.update(_empty_folders(item.parent))


@cache
def _empty_folders(notebook):
    parent = TemporaryDirectory(ignore_cleanup_errors=True)
    notebook.config.add_cleanup(parent.cleanup)
    for name in FOLDERS:
        Path(parent.name, name).mkdir()
    return {name: str(Path(parent.name, name)) for name in FOLDERS}
