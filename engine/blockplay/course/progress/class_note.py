"""What the teacher's laptop last told a pupil's page. It is a file, so it holds when the Wi-Fi drops."""

from contextlib import suppress
from typing import NamedTuple

from blockplay.base.errors import BadFile
from blockplay.base.fields import MAX_KEYS, Fields
from blockplay.base.places import Workspace
from blockplay.base.reading import read_json

FORMAT = 1
FILE_NAME = "from-class.json"


class ClassNote(NamedTuple):
    key: str
    lesson: str
    """The one that the teacher has chosen, if any."""
    one_try: tuple[str, ...]
    """The lessons whose exit ticket takes one try, and gives no hint."""


def class_note(workspace: Workspace) -> ClassNote | None:
    """None, unless the work is in a class."""
    path = workspace.saved_work / FILE_NAME
    with suppress(BadFile):
        fields = Fields(read_json(path), str(path), ["format", *ClassNote._fields], version=FORMAT)
        return ClassNote(fields.text("key"), fields.text("lesson"), tuple(fields.texts("one_try", MAX_KEYS)))
    return None


def is_one_try(workspace: Workspace, lesson: str) -> bool:
    note = class_note(workspace)
    return note is not None and lesson in note.one_try


def spaced(key: str) -> str:
    return f"{key[:3]} {key[3:]}"
