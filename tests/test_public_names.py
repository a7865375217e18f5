"""The public names are those that docs/api.md lists. tests/released/ holds later releases to them."""

import re
from importlib import import_module

import pytest

from support.sources import PACKAGE, ROOT, imports

ROWS = re.findall(r"^\| `(blockplay[\w.]*)` \|(.*)", (ROOT / "docs/api.md").read_text("utf-8"), re.MULTILINE)
PUBLIC = {(module, name) for module, row in ROWS for name in re.findall(r"`(\w+)", row)}


def test_the_names_in_all_are_just_those_in_the_manual():
    listed = set()
    for path in PACKAGE.rglob("*.py"):
        if "__all__" in path.read_text(encoding="utf-8"):
            name = ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")
            listed |= {(name, each) for each in import_module(name).__all__}
    assert listed == PUBLIC


def test_every_public_name_is_there():
    assert [(module, name) for module, name in PUBLIC if not hasattr(import_module(module), name)] == []


@pytest.mark.parametrize("pattern", ["notebooks/*.ipynb", "lessons/*/solutions.py"])
def test_the_files_that_users_keep_import_only_public_names(pattern):
    ours = [each for path in ROOT.glob(pattern) for each in imports(path) if each[0].startswith("blockplay")]
    assert ours
    assert {(module, name) for module, names in ours for name in names or [""]} <= PUBLIC
