"""People's own copies of the kit's files. Nothing that they have written is ever overwritten."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path

from blockplay.base import places
from blockplay.base.class_names import OWN
from blockplay.base.errors import BadInput, CannotSave
from blockplay.base.language import _
from blockplay.base.locks import was_only_run, with_locks
from blockplay.base.originals import original_path, text_or_none
from blockplay.base.own_lessons import own_lessons
from blockplay.base.reading import read_text
from blockplay.base.text import quoted, suggestion
from blockplay.base.translated_copies import holds_the_kits_own, in_english, translated_text
from blockplay.base.writing import rename, unused_path, write_text

TEACHERS_PREFIX = "teacher"


def notebook_names() -> list[str]:
    """The notebooks that a learner gets."""
    names = (path.name for path in places.kit_folder("notebooks").glob("*.ipynb"))
    return sorted(name for name in names if not name.startswith(TEACHERS_PREFIX))


def own_notebooks(workspace: places.Workspace) -> dict[str, str]:
    """The text of each of the class's own lessons, by its name in a work folder."""
    return {f"{lesson.key}.ipynb": lesson.text for lesson in own_lessons(workspace)[0]}


def names_handed_out(folder: Path) -> list[str]:
    """The kit's notebooks, and each of a teacher's that this folder was ever given."""
    pattern = original_path(folder, f"{OWN}*.ipynb")
    return notebook_names() + sorted(path.stem for path in pattern.parent.glob(pattern.name))


def copy_notebooks(folder: Path) -> list[str]:
    """Give a learner the kit's notebooks, as `copy_files` does."""
    return copy_files({name: places.kit_folder("notebooks") / name for name in notebook_names()}, folder)


def copy_own_notebooks(workspace: places.Workspace) -> list[str]:
    """In a clone, people open the kit's own notebooks, and nothing is added to those."""
    folder = workspace.saved_work.parent
    return [] if holds_the_kits_own(folder) else _copy_texts(own_notebooks(workspace), folder)


def copy_files(
    sources: Mapping[str, Path], folder: Path, read: Callable[[Path], str] = read_text
) -> list[str]:
    """Add the text files that a folder lacks, and renew those that are just as they were handed out.

    `sources` goes from a name in the folder to the kit's file.
    Returns the names of the changed files that are kept although the kit has newer ones.
    """
    return _copy_texts({name: read(source) for name, source in sources.items()}, folder)


def _copy_texts(texts: Mapping[str, str], folder: Path) -> list[str]:
    outdated = []
    for name, newest in texts.items():
        theirs = text_or_none(folder / name)
        original = text_or_none(original_path(folder, name))
        if theirs == newest:
            if original not in (None, newest):
                write_text(original_path(folder, name), newest)
        elif not os.path.lexists(folder / name) or (original is not None and theirs == original):
            _hand_out(newest, folder, name)
        elif original not in (None, newest) and not _catch_up(newest, folder, name):
            outdated.append(name)
    return outdated


def fresh_copy(name: str, folder: Path, own: Mapping[str, str] | None = None) -> Path | None:
    """Put the kit's notebook, or one of `own`, in place of the learner's. Returns where theirs is kept."""
    own = own or {}
    names = [*notebook_names(), *own]
    if name not in names:
        raise BadInput(
            _(
                "The kit has no notebook called {name}. {suggestion}",
                name=quoted(name),
                suggestion=suggestion(name, names),
            )
        )
    newest = own.get(name) or read_text(places.kit_folder("notebooks") / name)
    path = folder / name
    if not os.path.lexists(path):
        _hand_out(newest, folder, name)
        return None
    kept = unused_path(path.with_stem(f"{path.stem}-old"))
    rename(path, kept)
    try:
        _hand_out(newest, folder, name)
    except CannotSave:
        rename(kept, path)
        raise
    return kept


def _catch_up(newest: str, folder: Path, name: str) -> bool:
    """Renew a notebook that was only run, and lock any other. Says whether it is now the newest."""
    theirs, original = text_or_none(folder / name), text_or_none(original_path(folder, name))
    if not (name.endswith(".ipynb") and theirs and original):
        return False
    locked = with_locks(theirs, original)
    if was_only_run(in_english(locked, original), original):
        _hand_out(newest, folder, name)
        return True
    if locked != theirs:
        write_text(folder / name, locked)
    return False


def _hand_out(text: str, folder: Path, name: str) -> None:
    write_text(original_path(folder, name), text)
    write_text(folder / name, translated_text(text, text) if name.endswith(".ipynb") else text)
