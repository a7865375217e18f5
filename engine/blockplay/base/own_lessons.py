"""The lessons that a teacher has written: each is a folder with a notebook and its questions."""

from pathlib import Path
from typing import NamedTuple

from blockplay.base import class_names as names
from blockplay.base.class_folder import ClassFolder
from blockplay.base.errors import BadFile, BadInput
from blockplay.base.language import N_, _
from blockplay.base.places import Workspace, class_files
from blockplay.base.text import listed
from blockplay.base.unused import Note

LEFT_OUT = N_("Until that is mended, this lesson is left out.")
MAX_NAME_BYTES = 100


class OwnLesson(NamedTuple):
    """As it was when it was read."""

    key: str
    place: str
    """Its folder, from the class folder."""
    folder: Path
    path: Path
    """The teacher's notebook."""
    title: str
    leading_question: str
    text: str
    """The notebook as pupils get it."""


def own_lessons(workspace: Workspace) -> tuple[list[OwnLesson], list[Note]]:
    """Those whose notebooks can be read, and what is wrong with the others."""
    try:
        path = workspace.class_folder()
        if path is None:
            return [], []
        found = ClassFolder(path, class_files()).own_lessons
    except BadInput:  # `unused_edits` tells of it.
        return [], []
    lessons: dict[str, OwnLesson] = {}
    notes = []
    for parts, notebooks in found.items():
        key, place = names.own_key(parts[-1]), "/".join(parts)
        try:
            if key in lessons:
                first, second = lessons[key].place, place
                raise BadFile(
                    _(
                        'The folders "{first}" and "{second}" in {path} name the same lesson, for a '
                        "number in front or the mark of a copy does not count. Rename the second.",
                        first=first,
                        second=second,
                        path=path,
                    )
                )
            lessons[key] = _read(key, place, path / place, notebooks)
        except BadFile as error:
            notes.append(Note(place, str(error), _(LEFT_OUT), replaces=f"{place}/{names.QUESTIONS}"))
    return list(lessons.values()), notes


def _read(key: str, place: str, folder: Path, notebooks: list[Path]) -> OwnLesson:
    from blockplay.base.tidying import tidied  # A class with no lesson of its own starts without it.

    name = folder.name
    if len(name.encode(errors="replace")) > MAX_NAME_BYTES:
        raise BadFile(_("{folder}: the folder's name is too long. Use a few words.", folder=folder))
    if len(notebooks) > 1:
        files = listed([each.name for each in notebooks])
        raise BadFile(
            _(
                '{folder} has the notebooks {files}. Call the one for pupils "{name}.ipynb".',
                folder=folder,
                files=files,
                name=name,
            )
        )
    return OwnLesson(
        key, place, folder, notebooks[0], *tidied(notebooks[0], key, names.own_title(name) or name)
    )
