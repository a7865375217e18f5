"""Tell a teacher of their unused changes, on standard error so that JSON and CSV stay clean."""

import sys
from collections.abc import Iterable
from contextlib import suppress

from blockplay.base.errors import BadInput
from blockplay.base.language import _
from blockplay.base.places import Workspace
from blockplay.base.unused import Note, outdated_copies, unused_edits
from blockplay.course.unused_languages import language_faults


def tell_after_a_command() -> None:
    with suppress(BadInput):  # The current folder is gone, and the command did not need it.
        _tell(_notes(Workspace.find()))


def tell_before_a_lesson(workspace: Workspace) -> None:
    _tell(_notes(workspace) + outdated_copies(workspace))


def _notes(workspace: Workspace) -> list[Note]:
    with suppress(BadInput):
        if workspace.class_folder():  # Only then is the reader of questions worth its import.
            from blockplay.widgets.edits import notes_for_teacher

            return notes_for_teacher(workspace)
    return unused_edits(workspace) + language_faults(workspace)


def _tell(notes: Iterable[Note]) -> None:
    sys.stdout.flush()
    for note in notes:
        print(_("Note: {note}", note=note), file=sys.stderr)
