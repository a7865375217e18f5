"""A learner's own copies of the notebooks. Nothing that a learner has changed is ever overwritten."""

import os
from pathlib import Path

from blockplay.base import places
from blockplay.base.errors import BadFile, BadInput, CannotSave
from blockplay.base.reading import read_text
from blockplay.base.text import quoted, suggestion
from blockplay.base.writing import rename, unused_path, write_text

# Holds each notebook as it was handed out, which tells a learner's changes from a newer kit's.
_ORIGINALS = Path(".blockplay", "originals")


def notebook_names() -> list[str]:
    return sorted(path.name for path in places.kit_folder("notebooks").glob("*.ipynb"))


def copy_notebooks(folder: Path) -> list[str]:
    """Add the notebooks that are missing, and renew those that the learner has never saved.

    Returns the names of those that are kept although the kit has newer ones.
    """
    outdated = []
    for name in notebook_names():
        newest, theirs, original = _kit_text(name), _text(folder / name), _text(folder / _ORIGINALS / name)
        if theirs == newest:
            continue
        if not os.path.lexists(folder / name) or (original is not None and theirs == original):
            _hand_out(name, folder)
        elif original not in (None, newest):
            outdated.append(name)
    return outdated


def fresh_copy(name: str) -> Path | None:
    """Put the kit's notebook in place of the learner's. Returns where theirs is kept, if they had one."""
    names = notebook_names()
    if name not in names:
        raise BadInput(f"The kit has no notebook called {quoted(name)}. {suggestion(name, names)}")
    folder = places.work_folder()
    path = folder / name
    if not os.path.lexists(path):
        _hand_out(name, folder)
        return None
    kept = unused_path(path.with_stem(f"{path.stem}-old"))
    rename(path, kept)
    try:
        _hand_out(name, folder)
    except CannotSave:
        rename(kept, path)
        raise
    return kept


def _hand_out(name: str, folder: Path) -> None:
    for path in (folder / _ORIGINALS / name, folder / name):
        write_text(path, _kit_text(name))


def _kit_text(name: str) -> str:
    return read_text(places.kit_folder("notebooks") / name)


def _text(path: Path) -> str | None:
    try:
        return read_text(path)
    except BadFile:
        return None
